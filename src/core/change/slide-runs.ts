// When a new block ends like its neighbour, a diff may take the neighbour's lines for the new ones. Git slides such runs too.

export const UNMATCHED = -1;
const MAX_SLIDE = 100;
const MAX_BLANKS = 20;

/** How badly a block would start at a line: deep inside another, or at the bracket that closes one. */
function costOfCut(lines: readonly string[], at: number): number {
  const line = lines.slice(at, at + MAX_BLANKS).find((each) => /\S/.test(each)) ?? "x";
  const indent = line.search(/\S/);
  return 2 * indent + (")]}".includes(line[indent]!) ? 1 : 0);
}

/** Moves each run of unmatched lines, among the places that give the same text, to where it is most like a block of its own. */
export function slideRuns(lines: readonly string[], matches: Int32Array, otherLength: number): void {
  const matchAt = (index: number): number => (index < 0 ? -1 : index < lines.length ? matches[index]! : otherLength);
  for (let start = matches.indexOf(UNMATCHED); start >= 0; start = matches.indexOf(UNMATCHED, start + 1)) {
    let end = start;
    while (matches[end] === UNMATCHED) end++;
    const place = matchAt(end);
    // A run that replaces other lines is held in place by them.
    const isHeld = matchAt(start - 1) !== place - 1;
    let [up, down] = [0, 0];
    while (
      !isHeld &&
      up < MAX_SLIDE &&
      up < Math.min(start, place) &&
      matches[start - 1 - up] === place - 1 - up &&
      lines[start - 1 - up] === lines[end - 1 - up]
    )
      up++;
    while (!isHeld && down < MAX_SLIDE && matches[end + down] === place + down && lines[start + down] === lines[end + down]) down++;

    let best = { shift: 0, cost: Infinity };
    for (let shift = -up; shift <= down && up + down > 0; shift++) {
      const cost = costOfCut(lines, start + shift) + costOfCut(lines, end + shift);
      if (cost <= best.cost) best = { shift, cost };
    }
    for (let step = -up; step < down; step++) matches[start + step] = matches[end + step] = UNMATCHED;
    for (let step = -up; step < down; step++) matches[(step < best.shift ? start : end) + step] = place + step;
    start = end + best.shift - 1;
  }
}
