// The plan as text and as JSON.
import { compact, sumBy } from "../../base/collections";
import { counted, joinTexts, t, verbatim, type Lang, type Text } from "../../base/text";
import type { Plan } from "./plan";
import { operandOf, type Hold, type Row } from "./row";

/** What `--fix` did. */
export interface Outcome {
  /** Its number in the journal. */
  run: number;
  /** What a second plan would still erase. */
  left: Row[];
}

export interface Commands {
  /** A command of deslop's, as the user would type it. */
  spell(...args: string[]): string;
  /** A path from the root, as the user would type it. */
  pathTo(path: string): string;
}

const JSON_VERSION = 1;
const MAX_SHOWN = 20;
const NO_EVIDENCE = t(
  "history shows no use of it by live code, so something may load it by convention",
  "历史中没有在用的代码使用过它，因此它可能是按约定加载的",
);

const firmHold = ({ holds }: Row): Hold | undefined => holds.find(({ isGuess }) => !isGuess);
const mainHold = (row: Row): Hold | undefined => firmHold(row) ?? row.holds.find(({ at }) => at) ?? row.holds[0];
const isCandidate = (row: Row): boolean => !row.evidence && !firmHold(row);
const reasonOf = ({ reason, evidence }: Row): Text => (evidence ? joinTexts(reason, evidence.reason) : reason);
const holdText = ({ at, reason }: Hold): Text =>
  at ? t(`${at.path}:${at.line} ${reason.en}`, `${at.path}:${at.line} ${reason.zh}`) : reason;

/** The command that erases a row which stays, if the person's word is enough. */
const commandFor = (row: Row, { spell, pathTo }: Commands): string | undefined =>
  firmHold(row) ? undefined : spell("erase", "--fix", pathTo(operandOf(row)));

function rowLines({ path, line, endLine, name, reason, evidence }: Row, ...more: (Text | false | undefined)[]): Text[] {
  const place = name === undefined ? path : `${path}:${line}-${endLine}`;
  return [verbatim(`  ${place}`), ...compact([reason, evidence?.reason, ...more]).map(({ en, zh }) => t(`    ${en}`, `    ${zh}`))];
}

function stayingLines(row: Row, commands: Commands): Text[] {
  const hold = mainHold(row);
  const why = hold && holdText(hold);
  const lead = isCandidate(row) ? t("Check first", "请先确认") : t("Kept", "保留原因");
  const command = commandFor(row, commands);
  return rowLines(
    row,
    why && t(`${lead.en}: ${why.en}.`, `${lead.zh}：${why.zh}。`),
    !!command && t(`If it is dead: ${command}`, `如果确已无用：${command}`),
  );
}

function amountOf(rows: readonly Row[]): Text {
  const functions = rows.filter(({ name }) => name !== undefined).length;
  const [files, lines] = [rows.length - functions, sumBy(rows, ({ line, endLine }) => endLine - line + 1)];
  return t(
    `${counted(files, "file")} and ${counted(functions, "function")} (${counted(lines, "line")})`,
    `${files} 个文件和 ${functions} 个函数（${lines} 行）`,
  );
}

function closingLines({ going }: Plan, outcome: Outcome | undefined, fix: string, undo: string): Text[] {
  if (going.length === 0) return [t("Nothing can be erased safely.", "没有可以安全删除的内容。")];
  const amount = amountOf(going);
  if (!outcome) return [t(`${amount.en} can go. To erase them: ${fix}`, `可以删除 ${amount.zh}。执行删除：${fix}`)];
  const left = amountOf(outcome.left);
  return [
    t(`Erased ${amount.en}. Nothing is staged. To take it back: ${undo}`, `已删除 ${amount.zh}，未暂存任何内容。撤销：${undo}`),
    ...(outcome.left.length > 0 ? [t(`A second plan finds that ${left.en} can now go too.`, `再次规划后，还可以删除 ${left.zh}。`)] : []),
  ];
}

interface TextOptions extends Commands {
  showsAll: boolean;
  /** The paths that the user gave. */
  operands: readonly string[];
}

export function planLines(plan: Plan, outcome: Outcome | undefined, options: TextOptions): Text[] {
  const { going, staying, refused, note } = plan;
  const { showsAll, operands, spell } = options;
  const section = (title: Text, lines: Text[]): Text[] => (lines.length > 0 ? [title, ...lines, verbatim("")] : []);
  function someOf(rows: readonly Row[]): Text[] {
    const rank = ({ evidence, name }: Row): number => (evidence ? 0 : name === undefined ? 1 : 2);
    const sorted = rows.toSorted((a, b) => rank(a) - rank(b));
    const shown = showsAll ? sorted : sorted.slice(0, MAX_SHOWN);
    const hidden = rows.length - shown.length;
    const more = hidden > 0 ? [t(`  … and ${hidden} more. --all lists them.`, `  ……另有 ${hidden} 项。--all 可全部列出。`)] : [];
    return [...shown.flatMap((row) => stayingLines(row, options)), ...more];
  }
  return [
    ...section(
      outcome ? t("Erased:", "已删除：") : t("Can go:", "可以删除："),
      going.flatMap((row) => rowLines(row)),
    ),
    ...section(t("Held back:", "予以保留："), someOf(staying.filter((row) => !isCandidate(row)))),
    ...section(
      t(
        "Candidates. History shows no use of these by live code, so something may load them by convention:",
        "候选项。历史中没有在用的代码使用过它们，因此它们可能是按约定加载的：",
      ),
      someOf(staying.filter(isCandidate)),
    ),
    ...refused.map((operand) =>
      t(
        `${operand} stays: it is in use, or is no tracked source file, function or twin page.`,
        `${operand} 予以保留：它仍在使用中，或不是被跟踪的源文件、函数或重复文档。`,
      ),
    ),
    ...(note ? [note] : []),
    ...closingLines(plan, outcome, spell("erase", "--fix", ...operands), spell("undo")),
  ];
}

export function toPlanJson({ going, staying, refused, note }: Plan, outcome: Outcome | undefined, lang: Lang, commands: Commands): object {
  const asRow = (row: Row): object => {
    const { kind, path, line, endLine, name, original, evidence } = row;
    return { kind, path, line, endLine, name, original, reason: reasonOf(row)[lang], commit: evidence?.commit };
  };
  const asHeld = (row: Row): object => {
    const hold = mainHold(row);
    return { ...asRow(row), heldBy: (hold ? holdText(hold) : NO_EVIDENCE)[lang], heldAt: hold?.at, command: commandFor(row, commands) };
  };
  const applied = outcome && { run: outcome.run, left: outcome.left.map(asRow) };
  return { version: JSON_VERSION, erase: going.map(asRow), held: staying.map(asHeld), refused, note: note?.[lang], applied };
}
