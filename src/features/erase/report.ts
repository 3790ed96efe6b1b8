// The plan as text and as JSON.
import { counted, t, verbatim, type Lang, type Text } from "../../base/text";
import type { Candidate } from "./candidate";
import type { Plan } from "./plan";

/** What `--fix` did. */
export interface Outcome {
  /** Its number in the journal. */
  run: number;
  /** What a second plan would still erase. */
  left: Candidate[];
}

const JSON_VERSION = 1;
const MAX_HELD_SHOWN = 20;

const placeOf = ({ path, line, endLine, name }: Candidate): string => (name === undefined ? path : `${path}:${line}-${endLine}`);

function rowLines(candidate: Candidate): Text[] {
  const { reason, heldBy } = candidate;
  const why = heldBy && t(`    Kept: ${heldBy.en}.`, `    保留原因：${heldBy.zh}。`);
  return [verbatim(`  ${placeOf(candidate)}`), t(`    ${reason.en}`, `    ${reason.zh}`), ...(why ? [why] : [])];
}

function amountOf(rows: readonly Candidate[]): Text {
  const functions = rows.filter(({ name }) => name !== undefined).length;
  const [files, lines] = [rows.length - functions, rows.reduce((sum, { line, endLine }) => sum + endLine - line + 1, 0)];
  return t(
    `${counted(files, "file")} and ${counted(functions, "function")} (${counted(lines, "line")})`,
    `${files} 个文件和 ${functions} 个函数（${lines} 行）`,
  );
}

function closingLines({ rows }: Plan, outcome: Outcome | undefined, command: (...args: string[]) => string): Text[] {
  if (rows.length === 0) return [t("Nothing can be erased safely.", "没有可以安全删除的内容。")];
  const amount = amountOf(rows);
  if (!outcome)
    return [
      t(
        `${amount.en} can go. To erase them: ${command("erase", "--fix")}`,
        `可以删除 ${amount.zh}。执行删除：${command("erase", "--fix")}`,
      ),
    ];
  const left = amountOf(outcome.left);
  return [
    t(
      `Erased ${amount.en}. Nothing is staged. To take it back: ${command("undo")}`,
      `已删除 ${amount.zh}，未暂存任何内容。撤销：${command("undo")}`,
    ),
    outcome.left.length === 0
      ? t("A second plan finds nothing left.", "再次规划后，没有剩余可删除的内容。")
      : t(`A second plan finds that ${left.en} can now go too.`, `再次规划后，还可以删除 ${left.zh}。`),
  ];
}

/** `command` spells a command of deslop's as the user would type it. */
export function planLines(plan: Plan, outcome: Outcome | undefined, showsAll: boolean, command: (...args: string[]) => string): Text[] {
  const { rows, held } = plan;
  const shown = showsAll ? held : held.slice(0, MAX_HELD_SHOWN);
  const hidden = held.length - shown.length;
  const more = hidden > 0 ? [t(`  … and ${hidden} more. --all lists them.`, `  ……另有 ${hidden} 项。--all 可全部列出。`)] : [];
  const section = (title: Text, lines: Text[]): Text[] => (lines.length > 0 ? [title, ...lines, verbatim("")] : []);
  return [
    ...section(t("Held back:", "予以保留："), [...shown.flatMap(rowLines), ...more]),
    ...section(outcome ? t("Erased:", "已删除：") : t("Can go:", "可以删除："), rows.flatMap(rowLines)),
    ...closingLines(plan, outcome, command),
  ];
}

export function toPlanJson({ rows, held }: Plan, outcome: Outcome | undefined, lang: Lang): object {
  const asRow = ({ kind, path, line, endLine, name, original, reason, heldBy }: Candidate): object => ({
    kind,
    path,
    line,
    endLine,
    name,
    original,
    reason: reason[lang],
    heldBy: heldBy?.[lang],
  });
  const applied = outcome && { run: outcome.run, left: outcome.left.map(asRow) };
  return { version: JSON_VERSION, erase: rows.map(asRow), held: held.map(asRow), applied };
}
