import { kleur } from "../base/libraries";

const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
let isDecided = false;

/** kleur, turned on only for a terminal that wants colour. NO_COLOR wins over FORCE_COLOR. */
export function colours(): ReturnType<typeof kleur> {
  if (!isDecided) kleur().enabled = !NO_COLOR && (FORCE_COLOR ? FORCE_COLOR !== "0" : TERM !== "dumb" && process.stdout.isTTY === true);
  isDecided = true;
  return kleur();
}
