// The parser's recovery from an error takes quadratic time while it finds nothing to resume at. No program has such a stretch,
// and its start is enough to show the error, so the rest is blanked. No quote or comment mark is touched.
import { blank } from "./region";

/** Operators with no operand, and angle brackets that only open. The group is what follows the first 400, which is more than any banner has. */
const RUNS = [/(?:[-+<>!=&|%^~?@:.,]\s*){400}([-+<>!=&|%^~?@:.,\s]+)/g, /(?:<[\w\s!.,?-]*){400}(<[<\w\s!.,?-]*)/g];

export function withoutHopelessRuns(source: string): string {
  return RUNS.reduce((text, run) => text.replace(run, (whole, rest: string) => whole.slice(0, -rest.length) + blank(rest)), source);
}
