// The largest copies, each beside its original.
import { diff } from "../../../../base/libraries";
import { t, withoutMargin } from "../../../../base/text";
import type { AuditFinding } from "../../../../core/engine/analyse-tree";
import type { Mask } from "../../../../core/engine/masking";
import { nameOf } from "../../../../core/rules/repetition/hits";
import type { Lines } from "../../../../core/rules/rule";
import { many, whole } from "../../../../report/figures";
import { sourceLine } from "../../../../report/finding-lines";
import { markup, type Markup } from "../../../../report/page/markup";
import { pathCode, soft } from "../../../../report/page/parts";
import { copiesIn } from "../../file-health";
import type { Health } from "../../health";
import { worstFirst } from "../wording";

const MAX_PAIRS = 20;
const MAX_LINES = 120;

const overlap = (a: Lines, b: Lines): boolean => a.path === b.path && a.line <= b.endLine && b.line <= a.endLine;

/** Two rules may report one copy. It is shown once. */
function largestCopies(health: Health): AuditFinding[] {
  const shown: AuditFinding[] = [];
  const copies = health.findings.filter(({ original }) => original);
  for (const finding of worstFirst(copies, health)) {
    if (shown.length < MAX_PAIRS && !shown.flatMap(copiesIn).some((other) => overlap(other, finding))) shown.push(finding);
  }
  return shown;
}

/** Equal lines stand level, and the others are marked. */
function levelRows(sides: readonly { first: number; lines: string[] }[]): Markup[] {
  const changes = diff().diffArrays(sides[0]!.lines, sides[1]!.lines, { comparator: (a, b) => a.trim() === b.trim() });
  const columns = sides.map((): Markup[] => []);
  const next = [0, 0];
  for (const { added, removed, value } of changes) {
    const isSame = !added && !removed;
    const top = Math.max(...columns.map(({ length }) => length));
    sides.forEach(({ first, lines }, side) => {
      if (side === 0 ? added : removed) return;
      if (isSame) columns[side]!.length = top;
      for (const line of lines.slice(next[side], next[side]! + value.length))
        columns[side]!.push(markup`<td>${first + next[side]!++}</td><td class="${isSame ? "same" : "differs"}">${sourceLine(line)}</td>`);
    });
  }
  const length = Math.max(...columns.map((column) => column.length));
  return Array.from({ length }, (_, row) => markup`<tr>${columns.map((column) => column[row] ?? markup`<td></td><td></td>`)}</tr>\n`);
}

export function copyPairs(health: Health, mask: Mask): Markup[] {
  return largestCopies(health).map((finding, index) => {
    const places = [finding.original!, finding];
    const sides = places.map(({ path, line, endLine }) => {
      const lines = mask(health.audit.tree.read(path) ?? "").split("\n");
      return { first: line, lines: withoutMargin(lines.slice(line - 1, Math.min(endLine, line - 1 + MAX_LINES))) };
    });
    const [length, count] = [finding.endLine - finding.line + 1, copiesIn(finding).length + 1];
    const size = t(`${many(length, "line")}, in ${whole(count)} places`, `${whole(length)} 行，共 ${whole(count)} 处`);
    return markup`<details class="card"${index === 0 && markup` open`}><summary>${pathCode(nameOf(finding))} <span class="soft">${size}</span></summary>
${soft(finding.message)}
<div class="frame pair" role="group" aria-label="${nameOf(finding)}" tabindex="0"><table translate="no"><colgroup><col class="number"><col><col class="number"><col></colgroup>
<thead><tr>${places.map((place) => markup`<th colspan="2" scope="colgroup">${nameOf(place)}</th>`)}</tr></thead>
<tbody>${levelRows(sides)}${length > MAX_LINES && markup`<tr><td></td><td>…</td><td></td><td>…</td></tr>`}</tbody></table></div></details>\n`;
  });
}
