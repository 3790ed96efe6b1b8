// Finds the lines that a formatter only wrapped, joined or filled again.
import { groupBy, lastAtOrBefore } from "../../base/collections";
import { UNMATCHED } from "./match-lines";

/** A word or a sign. Commas, semicolons and backslashes are none, and nor are parentheses that hold something. */
const TOKEN = /\w+|\(\)|[^\s,;()\\]/g;
/** What each line of a comment or a quotation opens with. */
const MARGIN = /^\s*(\/\/[/!]?|(?:#|--|>)(?=\s|$))/;
const BLOCK_MARGIN = /^\s*\*(?=\s|$)/;
/** How many lost lines that open alike are tried, on each side of where a line would have stood. */
const REACH = 100;

/** One text of a change, and which of its lines the other text lacks. */
class Side {
  private readonly known = new Map<number, string[]>();

  constructor(
    readonly lines: readonly string[],
    readonly isChanged: Uint8Array,
  ) {}

  /** A diff may pair the first line of a wrapped statement with that of another, so a run can also open just above a change. */
  mayOpenRun(index: number): boolean {
    return (this.isChanged[index] === 1 || this.isChanged[index + 1] === 1) && this.tokensOf(index).length > 0;
  }

  /** The changed lines and the one above each run of them, in order. */
  nearChanges(): number[] {
    const lines: number[] = [];
    for (let at = this.isChanged.indexOf(1); at >= 0; at = this.isChanged.indexOf(1, at + 1)) {
      if (this.isChanged[at - 1] === 0) lines.push(at - 1);
      lines.push(at);
    }
    return lines;
  }

  /** A run holds a changed line, and does not stop short of a call's arguments. */
  mayEndRun(first: number, last: number): boolean {
    return (this.isChanged[first] === 1 || last > first) && !this.lines[last]!.endsWith("(");
  }

  /** Each token of a comment carries its margin, since commenting a line in or out makes it new. */
  tokensOf(index: number): string[] {
    return this.known.get(index) ?? this.known.set(index, this.split(index)).get(index)!;
  }

  private split(index: number): string[] {
    const line = this.lines[index]!;
    const opening = MARGIN.exec(line) ?? this.blockMargin(index);
    const margin = opening?.[1];
    const tokens = (opening ? line.slice(opening[0].length) : line).replace(/['`]/g, '"').match(TOKEN) ?? [];
    return margin ? tokens.map((token) => `${margin} ${token}`) : tokens;
  }

  /** A star opens a line of a block comment, and also the rest of a wrapped product. */
  private blockMargin(index: number): RegExpExecArray | null {
    return /^\s*\/?\*/.test(this.lines[index - 1] ?? "") ? BLOCK_MARGIN.exec(this.lines[index]!) : null;
  }

  /** Past the lines from `index` on that only close a wrapped statement. */
  pastClosers(index: number): number {
    let at = index;
    while (this.lines[at]?.trim() && this.tokensOf(at).length === 0) at++;
    return at;
  }
}

/** Reads on from a line of each text while the tokens agree. Gives the lines after the first changed ones that end together. */
function commonRun(olds: Side, oldStart: number, news: Side, newStart: number): [oldEnd: number, newEnd: number] | undefined {
  let oldLine = oldStart;
  let newLine = newStart;
  let oldAt = 0;
  let newAt = 0;
  while (oldLine < olds.lines.length && newLine < news.lines.length) {
    const oldToken = olds.tokensOf(oldLine)[oldAt];
    const newToken = news.tokensOf(newLine)[newAt];
    if (oldToken === undefined && newToken === undefined && olds.mayEndRun(oldStart, oldLine) && news.mayEndRun(newStart, newLine))
      return [olds.pastClosers(oldLine + 1), news.pastClosers(newLine + 1)];
    if (oldToken === undefined) {
      oldLine++;
      oldAt = 0;
    }
    if (newToken === undefined) {
      newLine++;
      newAt = 0;
    }
    if (oldToken === undefined || newToken === undefined) continue;
    if (oldToken !== newToken) return undefined;
    oldAt++;
    newAt++;
  }
  return undefined;
}

/**
 * Pairs runs of new lines with runs of lost ones that have the same tokens, and clears both from `isNew` and `isLost`.
 * `matches` has the old place of each line that stayed.
 */
export function clearRewrapped(
  { oldLines, lines, matches }: { oldLines: readonly string[]; lines: readonly string[]; matches: Int32Array },
  isLost: Uint8Array,
  isNew: Uint8Array,
): void {
  if (!isNew.includes(1) || !isLost.includes(1)) return;
  const [olds, news] = [new Side(oldLines, isLost), new Side(lines, isNew)];
  const lostByOpening = groupBy(
    olds.nearChanges().filter((line) => olds.mayOpenRun(line)),
    (index) => olds.tokensOf(index)[0],
  );
  let place = 0;
  for (const line of news.nearChanges()) {
    if (matches[line] !== UNMATCHED) place = matches[line]!;
    const alike = news.mayOpenRun(line) ? lostByOpening.get(news.tokensOf(line)[0]) : undefined;
    if (!alike) continue;
    const next = lastAtOrBefore(alike, place - 1, (index) => index) + 1;
    for (const start of [...alike.slice(next, next + REACH), ...alike.slice(Math.max(0, next - REACH), next)]) {
      const ends = olds.mayOpenRun(start) ? commonRun(olds, start, news, line) : undefined;
      if (!ends) continue;
      isLost.fill(0, start, ends[0]);
      isNew.fill(0, line, ends[1]);
      place = ends[0];
      break;
    }
  }
}
