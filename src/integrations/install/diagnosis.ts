import type { Text } from "../../base/text";

/** One line of `deslop doctor`. A fault's text says the cure. */
export interface Diagnosis {
  ok: boolean;
  text: Text;
}

export const healthy = (text: Text): Diagnosis => ({ ok: true, text });
export const faulty = (text: Text): Diagnosis => ({ ok: false, text });
