// The lines that go with a function, if cutting them leaves the rest of its file as it is.
import { posix } from "node:path";
import { groupBy } from "../../base/collections";
import { t, type Text } from "../../base/text";
import type { LineEdit } from "../../core/change/line-edits";
import type { Document } from "../../core/facts/document";
import { routineSpans } from "../../core/facts/functions";
import { importsOf, isStandardImport } from "../../core/facts/imports";
import { scopesOf } from "../../core/facts/scopes";
import type { Cut } from "../../core/fix/edit";
import { importCuts } from "../../core/fix/import-cuts";
import { applySplices, spanOfEdit, splicesOf, toLineEdits } from "../../core/fix/splices";
import { isOldLessTargets } from "../../core/fix/verify";
import type { Import } from "../../core/languages/model/modules";
import type { Graph, SourceFile } from "../../core/rules/audit/graph/graph";
import { withoutPlainWords } from "../../core/rules/audit/graph/plain-words";
import type { Declared } from "../../core/rules/audit/graph/summary";
import type { Span } from "../../core/syntax/region";
import { isGoing, type Row } from "./row";

/** All that a file loses so far: its functions' lines, and the imports that only those used. */
interface FileCut {
  spans: Span[];
  imports: Import[];
  edits: LineEdit[];
}

/** Each cut is checked with a parse of its file. */
const MAX_PER_FILE = 50;
const TOO_MANY = t(`one run tries only ${MAX_PER_FILE} functions of a file`, `每次运行对一个文件最多只尝试 ${MAX_PER_FILE} 个函数`);

/** Such a comment is not the function's own, or a tool reads it. */
const NOT_ITS_OWN = /copyright|licen[cs]e|coding[:=]|eslint|@ts-|@jsx|noqa|pylint|pragma|region\b|\/[/*]!|[-=*#]{5}/i;
const NOT_CLEAN = t("it cannot be cut out cleanly", "无法干净地删除它");

/** Its lines, with the comments right above it and the blank lines on one side. */
function linesOf(document: Document, { line, endLine }: Declared): [first: number, last: number] {
  const isBlank = (at: number): boolean => document.lineText(at).trim() === "";
  const isComment = (at: number): boolean => {
    const { start, end } = document.lineSpan(at);
    return !isBlank(at) && document.code.slice(start, end).trim() === "" && document.regionAt(end - 1)?.kind === "comment";
  };
  let [first, last] = [line, endLine];
  while (first > 1 && isComment(first - 1)) first--;
  if (first > 1 && isBlank(first - 1)) while (first > 1 && isBlank(first - 1)) first--;
  else while (last < document.lineCount && isBlank(last + 1)) last++;
  return [first, last];
}

function isWholeFunction(document: Document, { start, end }: Span): boolean {
  const routine = routineSpans(document).find((span) => span.start >= start);
  return routine !== undefined && routine.start < end && routine.end <= end && /^;?$/.test(document.slice({ start: routine.end, end }));
}

/** The names that only these lines use. An unused import or declaration fails some builds, and a dropped import no longer runs. */
function orphansOf(document: Document, span: Span, cuts: readonly Span[], declared: readonly Declared[]): string[] {
  const known = new Set([...importsOf(document), ...declared.filter(({ isExported }) => !isExported)].map(({ name }) => name));
  const scopes = scopesOf(document);
  const isCut = (offset: number): boolean => cuts.some(({ start, end }) => start <= offset && offset < end);
  // A Go import need not show the name that it binds, so any free name before a dot may be one.
  const hidesImports = document.path.endsWith(".go");
  return [...new Set(document.slice(span).match(/[A-Za-z_$][\w$]*/g))].filter((name) => {
    if (!known.has(name) && !hidesImports) return false;
    const free = [...scopes.readsOf(name)].filter(
      ([, { isMember, binding }]) => !isMember && (!binding?.scope || binding.role === "import" || binding.role === "definition"),
    );
    const inside = free.filter(([offset]) => span.start <= offset && offset < span.end);
    const matters = known.has(name) ? inside.length > 0 : inside.some(([, { end }]) => document.text[end] === ".");
    return matters && free.every(([offset]) => isCut(offset));
  });
}

/** Loading its module does nothing, and no code can use it without its name, as Rust does a trait. */
function isSafeToDrop(document: Document, imported: Import): boolean {
  const { path, codeLanguage } = document;
  if (path.endsWith(".rs") || codeLanguage.modules!.imports!.reExporting?.test(path)) return false;
  const isPlainGo = path.endsWith(".go") && /^(?!expvar|embed)\w+$/.test(imported.module);
  return isPlainGo || path.endsWith(".java") || isStandardImport(document, imported);
}

/** The cut, or why there is none. `declared` is all that the file declares, and `isTaken` tells whether another file may import a name from it. */
function cutFunction(
  document: Document,
  target: Declared,
  declared: readonly Declared[],
  earlier: FileCut,
  isTaken: (name: string) => boolean,
): FileCut | Text {
  if (!document.tree || document.tree.errorOffset !== undefined) return t("its file does not parse", "它所在的文件无法解析");
  const [first, last] = linesOf(document, target);
  const lines = document.lineSpan(first, last);
  const span = { start: lines.start, end: Math.min(document.text.length, lines.end + 1) };
  const around = [
    { start: span.start, end: target.start },
    { start: target.end, end: span.end },
  ];
  const code = withoutPlainWords(document);
  const rest = code.slice(0, span.start) + code.slice(span.end);
  if (new RegExp(`\\b${target.name}\\b`).test(rest)) return t("its own file mentions it elsewhere", "它所在文件的其他位置提到了它");
  if (around.some((part) => document.code.slice(part.start, part.end).trim() || NOT_ITS_OWN.test(document.slice(part)))) return NOT_CLEAN;
  if (!isWholeFunction(document, target) || earlier.spans.some(({ start, end }) => start < span.end && span.start <= end)) return NOT_CLEAN;

  const spans = [...earlier.spans, lines];
  const others = declared.filter((each) => each !== target);
  const imports = [...earlier.imports];
  for (const name of orphansOf(document, target, spans, others)) {
    const [imported, second] = importsOf(document).filter((each) => each.name === name);
    if (!imported || second || !isSafeToDrop(document, imported) || isTaken(name))
      return t(`its file would be left with no use of "${name}"`, `删除后，它所在的文件将不再使用 "${name}"`);
    imports.push(imported);
  }
  const isLeft = (imported: Import): boolean => !spans.some(({ start, end }) => start <= imported.start && imported.start < end);
  const ofImports = [...new Set(importCuts(document, imports.filter(isLeft)).values())].map((cut) => ({ ...cut, takesBlankLines: true }));
  const cuts: Cut[] = [...ofImports, ...spans.map((each): Cut => ({ kind: "code", span: each }))];
  const splices = splicesOf(
    document,
    cuts.sort((a, b) => spanOfEdit(a).start - spanOfEdit(b).start),
  );
  if (!isOldLessTargets(document, document.withText(applySplices(document.text, splices)), splices)) return NOT_CLEAN;
  return { spans, imports, edits: toLineEdits(document, splices) };
}

/** By path, the edits that cut the functions which are going. One that cannot be cut is held back. */
export function cutFunctions(rows: readonly Row[], { files, tree }: Graph): Map<string, LineEdit[]> {
  const edits = new Map<string, LineEdit[]>();
  const going = rows.filter((row) => row.name !== undefined && isGoing(row));
  for (const [path, own] of groupBy(going, (row) => row.path)) {
    const document = tree.document(path)!;
    const { declarations, importers, linkage } = files.get(path)!;
    const exported = new Set(declarations.filter(({ isExported }) => isExported));
    const takes = (importer: SourceFile, name: string): boolean =>
      importer.imports.some(
        (edge) => edge.path === path && (edge.takes || importer.uses.some((use) => use.start === edge.start && use.names?.includes(name))),
      ) || tree.read(importer.path)!.includes(`${posix.parse(path).name}.${name}`);
    // Python's imports are names of the module like any other.
    const isTaken = (name: string): boolean => path.endsWith(".py") && importers.some((each) => takes(each, name));
    let cuts: FileCut = { spans: [], imports: [], edits: [] };
    for (const [index, row] of own.entries()) {
      const declared = declarations.find(({ name, line }) => name === row.name && line === row.line)!;
      const isLastExport = exported.size === 1 && exported.has(declared) && linkage.runsOnImport;
      const obstacle = isLastExport ? t("it is all that its file exports", "它是所在文件唯一的导出") : index >= MAX_PER_FILE && TOO_MANY;
      const cut = obstacle || cutFunction(document, declared, declarations, cuts, isTaken);
      if (!("edits" in cut)) row.holds.push({ reason: cut });
      else {
        cuts = cut;
        exported.delete(declared);
        edits.set(path, cut.edits);
      }
    }
  }
  return edits;
}
