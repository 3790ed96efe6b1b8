import { isRecord } from "./json";
import { smolToml } from "./libraries";

/** Gives the lookup of a dotted key in a manifest of the user's project, or `undefined` if the text is no TOML. */
export function readToml(text: string): ((key: string) => unknown) | undefined {
  try {
    const table: unknown = smolToml().parse(text.replace(/^\uFEFF/, ""));
    return (key) => key.split(".").reduce((value, name) => (isRecord(value) ? value[name] : undefined), table);
  } catch {
    return undefined;
  }
}
