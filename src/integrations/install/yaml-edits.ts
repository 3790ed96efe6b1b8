// Adds lines to a YAML file and takes them out again. Printing a parsed document would change the user's other bytes.
import { isDeepStrictEqual } from "node:util";
import { isCollection, isMap, isNode, isScalar, isSeq, parseDocument, type Document, type Node, type Pair } from "yaml";
import { UserError } from "../../base/errors";
import { t } from "../../base/text";
import { editLines, MARK, withoutBom } from "./files";
import { HOOKS, type Hook } from "./site";

type Path = readonly (string | number)[];

/** On a key that only holds what deslop added. It stays if the user has put more under it since. */
const HOLDER_MARK = "# holds deslop's hooks";
/** On a line that was changed. The line as it was follows. */
const CHANGE_MARK = "# before deslop:";
const OPTIONS = { merge: true, uniqueKeys: false };

/** The file's layout, such as flow style or an alias, leaves no safe place for a line. */
export class LayoutError extends UserError {
  constructor() {
    super(
      t(
        "The hook manager's config has no safe place for a line. Write it as a block list, or add the hooks by hand as docs/install.md shows.",
        "无法安全地向钩子管理器的配置添加内容。请把它写成块状列表，或按 docs/install.md 手动添加钩子。",
      ),
    );
  }
}

const parse = (bytes: string): Document => parseDocument(withoutBom(bytes), OPTIONS);

export function readYaml(bytes: string, name: string): unknown {
  const document = parse(bytes);
  const cause = document.errors[0]?.message.split("\n")[0]!.replace(/:$/, "");
  if (cause) throw new UserError(t(`${name} is not valid YAML: ${cause}.`, `${name} 不是有效的 YAML：${cause}。`));
  return document.toJS({ maxAliasCount: -1 });
}

const lineAt = (bytes: string, offset: number): number => withoutBom(bytes).slice(0, offset).split("\n").length - 1;
const columnAt = (bytes: string, offset: number): number => offset - withoutBom(bytes).slice(0, offset).lastIndexOf("\n") - 1;
const indented = (lines: readonly string[], width: number): string[] => lines.map((line) => " ".repeat(width) + line);

/** Lines that `uninstall` takes out whole. */
export const entry = (first: string, ...under: string[]): string[] => [`${first} ${MARK}`, ...indented(under, 2)];
/** A line that `uninstall` takes out once nothing is left under it. */
export const holder = (first: string, under: readonly string[]): string[] => [`${first} ${HOLDER_MARK}`, ...indented(under, 2)];

function insertLines(bytes: string, at: number, added: readonly string[]): string {
  return editLines(bytes, (lines, eol) => lines.toSpliced(at, 0, ...added.map((line) => line + eol)));
}

function changeLine(bytes: string, at: number, change: (line: string) => string): string {
  return editLines(bytes, (lines) =>
    lines.with(
      at,
      lines[at]!.replace(/^[^\r\n]*/, (line) => change(line) + (line.includes(CHANGE_MARK) ? "" : ` ${CHANGE_MARK}${line}`)),
    ),
  );
}

function pairAt(document: Document, path: Path): Pair<Node, Node | null> | undefined {
  const parent = path.length === 1 ? document.contents : document.getIn(path.slice(0, -1), true);
  return isMap<Node, Node | null>(parent) ? parent.items.find(({ key }) => isScalar(key) && key.value === path.at(-1)) : undefined;
}

function insertUnder(bytes: string, path: Path, added: readonly string[]): string {
  const document = parse(bytes);
  if (path.length === 0) return insertLines(bytes, Infinity, added);
  const pair = pairAt(document, path);
  if (!pair) return insertUnder(bytes, path.slice(0, -1), holder(`${path.at(-1)}:`, added));
  const { key, value } = pair;
  const line = lineAt(bytes, key.range![0]);
  if (isCollection(value) && !value.flow) return insertLines(bytes, line + 1, indented(added, columnAt(bytes, value.range![0])));
  const opened =
    isCollection(value) && value.items.length === 0
      ? changeLine(bytes, line, (text) => text.replace(/[ \t]*(?:\[ *\]|\{ *\}).*/, ""))
      : bytes;
  return insertLines(opened, line + 1, indented(added, columnAt(bytes, key.range![0]) + 2));
}

function withAddition(data: unknown, [step, ...rest]: Path, addition: unknown): unknown {
  if (step === undefined)
    return Array.isArray(addition) ? [...addition, ...(Array.isArray(data) ? data : [])] : { ...(data as object), ...(addition as object) };
  const inner = withAddition((data as Record<string | number, unknown> | null | undefined)?.[step], rest, addition);
  return Array.isArray(data) ? data.with(step as number, inner) : { ...(data as object), [step]: inner };
}

/** The edited file must mean what the old one did, plus the addition. */
function verified(before: string, after: string, path: Path, added: readonly string[]): string {
  const document = parse(after);
  const expected = withAddition(readYaml(before, ""), path, readYaml(added.join("\n"), ""));
  if (document.errors.length > 0 || !isDeepStrictEqual(document.toJS({ maxAliasCount: -1 }), expected)) throw new LayoutError();
  return after;
}

/** Adds an `entry` or a `holder` at the start of the map or list at `path`. Missing keys on the way are made. */
export function addEntry(bytes: string, path: Path, added: readonly string[]): string {
  return verified(bytes, insertUnder(bytes, path, added), path, added);
}

/** Adds a top-level setting above the key `before`. */
export function addSetting(bytes: string, before: string, setting: string): string {
  const key = pairAt(parse(bytes), [before])?.key;
  return verified(bytes, insertLines(bytes, key ? lineAt(bytes, key.range![0]) : Infinity, entry(setting)), [], [setting]);
}

/** Adds a hook's name to the top-level list `key`, in either style. */
export function addHookName(bytes: string, key: string, word: Hook): string {
  const list = pairAt(parse(bytes), [key])?.value;
  if (!isSeq(list) || !list.flow || !isNode(list.items[0])) return addEntry(bytes, [key], entry(`- ${word}`));
  const start = list.items[0].range![0];
  const column = columnAt(bytes, start);
  return verified(
    bytes,
    changeLine(bytes, lineAt(bytes, start), (line) => `${line.slice(0, column)}${word}, ${line.slice(column)}`),
    [key],
    [`- ${word}`],
  );
}

const depthOf = (line: string): number => /^ */.exec(line)![0].length;
const isBlank = (line: string): boolean => /^[ \t]*(?:#|\r?\n)/.test(line);
const isItem = (line: string): boolean => /^ *-[ \r\n]/.test(line);

/** How many lines after `lines[at]` belong to it. A list may stand at the depth of its key. */
function countUnder(lines: readonly string[], at: number): number {
  const head = lines[at]!;
  let count = 0;
  for (const [index, line] of lines.slice(at + 1).entries()) {
    if (isBlank(line)) continue;
    if (depthOf(line) < depthOf(head) + (isItem(line) && !isItem(head) ? 0 : 1)) break;
    count = index + 1;
  }
  return count;
}

/** A line that the user has changed again is theirs, and only loses the mark. */
function unchanged(line: string, holdsLines: boolean): string {
  const [, now, was, eol] = new RegExp(`^(.*?) +${CHANGE_MARK}([^\r\n]*)(\r?\n)`, "s").exec(line)!;
  const words = (text: string): string[] => text.replace(/#.*/, "").match(/[\w-]+/g) ?? [];
  const isOurs = (word: string): boolean => HOOKS.includes(word as Hook) && !words(was!).includes(word);
  const isAsLeft = isDeepStrictEqual(
    words(now!).filter((word) => !isOurs(word)),
    words(was!),
  );
  return (isAsLeft && !holdsLines ? was! : now!) + eol!;
}

/** Takes out what the functions above added, and keeps what the user has added around it. */
export function removeAdditions(bytes: string): string {
  return editLines(bytes, (lines) => {
    for (let at = lines.length - 1; at >= 0; at--) {
      const line = lines[at]!;
      const under = /#.* deslop/.test(line) && !isBlank(line) ? countUnder(lines, at) : undefined;
      if (under === undefined) continue;
      if (line.includes(CHANGE_MARK)) lines[at] = unchanged(line, under > 0 && /^[^#[]*:[ \t]+#/.test(line));
      else if (line.includes(MARK) || (line.includes(HOLDER_MARK) && under === 0)) lines.splice(at, under + 1);
      else lines[at] = line.replace(` ${HOLDER_MARK}`, "");
    }
    return lines;
  });
}
