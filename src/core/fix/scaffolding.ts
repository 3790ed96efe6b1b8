// What only served removed statements: the loop or test around them, and their locals, imports and comments.
import { t, type Text } from "../../base/text";
import { wordsOf } from "../../base/words";
import type { Document } from "../facts/document";
import { effectOf } from "../facts/effects";
import { formOf, statementsIn } from "../facts/expressions";
import { importsOf, isStandardImport, readsOfImport } from "../facts/imports";
import { onlyValueOf, scopesOf } from "../facts/scopes";
import type { Import } from "../languages/model/modules";
import type { Binding, Read } from "../languages/model/structure";
import { standsFirstOnLine } from "../syntax/passages";
import { lineEndAfter, type Region, type Span } from "../syntax/region";
import type { Node } from "../syntax/tree";
import type { Edit, Statements } from "./edit";
import { Removed } from "./removed";

const NOTE_WORDS = "todo|fixme|xxx|temp|temporary|tmp|add|added|extra|for|just|only|this|me|line|a|output|statement|later|remove|delete";
const LOGGING_WORDS = "debug|debugging|log|logging|print";
const ONLY_A_NOTE = new RegExp(`^(?:(?:${NOTE_WORDS}|${LOGGING_WORDS})(?: |$)){1,5}$`);
const ABOUT_LOGGING = new RegExp(`^(?:(?:${NOTE_WORDS}) )*(?:debug|debugging|log|logging)\\b|\\bfor debug(?:ging)?(?: purposes)?$|^调试`);
const SAYS_MORE = /\b(?:because|since|so|but|and|then|must|never|not|don|todo|fixme|https?)\b|^log (?:in|out)\b/;
const MAX_WORDS_OF_A_NOTE = 12;

/** A comment after the statement that only says it is for debugging, and would be left with nothing to describe. */
export function noteAfter(document: Document, { end }: Span): Span | undefined {
  const rest = document.slice({ start: end, end: lineEndAfter(document.text, end) });
  const comment = rest.trim() ? document.regionAt(end + rest.search(/\S/)) : undefined;
  return comment?.kind === "comment" && ONLY_A_NOTE.test(wordsOf(document.slice(comment.body)).join(" ")) ? comment : undefined;
}

/** The comment that has the line above a statement to itself. */
export function commentAbove(document: Document, { start }: Span): Region | undefined {
  const line = document.lineOf(start) - 1;
  const lastCharacter = document.lineSpan(line).start + document.lineText(line).trimEnd().length - 1;
  const region = line > 0 && standsFirstOnLine(document.text, start) ? document.regionAt(lastCharacter) : undefined;
  return region?.kind === "comment" && standsFirstOnLine(document.text, region.start) ? region : undefined;
}

/** It is one short line, which says no more than that something is logged. */
export function isAboutLogging(document: Document, comment: Region): boolean {
  const words = wordsOf(document.slice(comment.body));
  const isOneLine = !document.slice(comment).includes("\n") && !commentAbove(document, comment);
  return isOneLine && words.length <= MAX_WORDS_OF_A_NOTE && ABOUT_LOGGING.test(words.join(" ")) && !SAYS_MORE.test(words.join(" "));
}

/** The statement that declares this local and does nothing else. */
export function disposableDeclaration(document: Document, binding: Binding): Node | undefined {
  const { hazards, statementLists } = document.structure;
  const { binder, scope } = binding;
  const statement = binder.parent!;
  const value = onlyValueOf(document, binding);
  if (!scope || !value || !hazards.locals?.includes(statement.kind) || !statementLists.includes(statement.parent!.kind)) return undefined;
  const isAlone = statement.parts.every((part) => part === binder || part.kind !== binder.kind);
  const isIdle = isAlone && !hazards.hidesUses?.test(scope.text) && !effectOf(document, statement, [value]);
  return isIdle && document.touches(statement) ? statement : undefined;
}

/** The outermost statement around a removal that does nothing once the removed statements are gone. */
export function emptiedAround(document: Document, removal: Statements, removed: Removed, mayGo: (span: Span) => boolean): Node | undefined {
  const isStatement = (node: Node): boolean => document.structure.statementLists.includes(node.parent?.kind ?? "");
  const explains = (region: Region): boolean => region.kind === "comment" && !removed.at(region.start) && !isAboutLogging(document, region);
  const allow = (node: Node): Node[] | undefined => (removed.holds(node) ? [] : undefined);
  let outermost: Node | undefined;
  const first = removal.nodes[0]!;
  for (const node of removal.mayEmptyBlock && isStatement(first) && standsFirstOnLine(document.text, first.start)
    ? first.ancestors()
    : []) {
    if (!isStatement(node)) continue;
    // A guard that is left without work may still be a test of whether something fails.
    const isGuard = document.structure.handlers?.guards.includes(node.kind);
    if (isGuard || !mayGo(node) || effectOf(document, node, [node], allow) || document.regionsIn(node).some(explains)) break;
    outermost = node;
  }
  return outermost;
}

/** Something that only `served` needed. With no edit it stays, and `message` tells of it. */
export interface Leftover extends Span {
  served: Statements[];
  edit?: Edit;
  message?: Text;
}

const unread = (name: string): Text =>
  t(
    `\`${name}\` served only debugging. Delete it too, and keep any work that the program needs.`,
    `\`${name}\` 只为调试代码服务。请一并删除，但保留程序需要的操作。`,
  );
const EMPTIED = t("This block served only debugging. Delete it too.", "这个代码块只为调试代码服务。请一并删除。");

/** The removals that hold all of these reads, if some do. */
function removersOf(reads: readonly Read[], removed: Removed): Statements[] | undefined {
  const removers = reads.map(({ end }) => removed.at(end - 1));
  return reads.length > 0 && removers.every((each) => each !== undefined) ? removers : undefined;
}

/** For each removal, the rules' own removals that it serves. */
type Origins = Map<Statements, Statements[]>;

/** A local that goes takes its own reads along, so it joins `origins` and may leave another unread. */
function unreadLocals(document: Document, origins: Origins, mayGo: (span: Span) => boolean): Leftover[] {
  const scopes = scopesOf(document);
  const found = new Map<Binding, Leftover>();
  let removed = new Removed([...origins.keys()]);
  for (const removal of origins.keys()) {
    for (const read of removal.nodes.flatMap((node) => scopes.readsIn(node))) {
      const { binding } = read;
      // Markup, or another file, may read a name of the top level.
      const isPrivate =
        binding?.scope || (document.language.kind === "code" && document.structure.hazards.mayGoUnread?.(read, document) === false);
      if (binding?.role !== "variable" || !isPrivate || importsOf(document).some((imported) => imported.name === read.name)) continue;
      if (found.has(binding) || removed.holds(binding.name)) continue;
      const served = removersOf(scopes.twinsOf(read), removed)?.flatMap((each) => origins.get(each)!);
      if (!served || formOf(document, binding.binder)?.is !== "assignment") continue;
      const statement = disposableDeclaration(document, binding);
      const edit: Statements | undefined = statement && mayGo(statement) ? { kind: "statements", nodes: [statement] } : undefined;
      const { start, end } = edit ? statement! : binding.name;
      found.set(binding, { start, end, served, edit, message: unread(read.name) });
      if (edit) removed = new Removed([...origins.set(edit, served).keys()]);
    }
  }
  return [...found.values()];
}

/** An import can go if loading its module does nothing, or still happens, or was only for an agent's probe. */
function unreadImports(document: Document, removed: Removed, mayGo: (span: Span) => boolean): Leftover[] {
  const imports = importsOf(document).filter((imported) => document.touches(imported) && !removed.holds(imported));
  const old = imports.length > 0 && document.oldText !== undefined ? importsOf(document.withText(document.oldText)) : [];
  const count = (among: Import[], { name }: Import): number => among.filter((imported) => imported.name === name).length;
  const readers = new Map(imports.map((imported) => [imported, removersOf(readsOfImport(document, imported), removed)]));
  return imports.flatMap((imported): Leftover[] => {
    const served = readers.get(imported);
    if (!served || count(importsOf(document), imported) <= count(old, imported)) return [];
    const staysLoaded = importsOf(document).some((other) => other.statement.start === imported.statement.start && !readers.get(other));
    const isOffered = document.codeLanguage.modules!.imports!.reExporting?.test(document.path);
    const isIdle = isStandardImport(document, imported) || (!isOffered && (staysLoaded || served.every(({ isProbe }) => isProbe)));
    const edit: Edit | undefined = isIdle && mayGo(imported) ? { kind: "import", imported } : undefined;
    return [{ start: imported.start, end: imported.end, served, edit, message: unread(imported.name) }];
  });
}

/** The comment that announced a removal, unless more logging follows, and the block that it leaves empty. */
function leftAround(document: Document, removal: Statements, removed: Removed, mayGo: (span: Span) => boolean): Omit<Leftover, "served">[] {
  const first = removal.nodes[0]!;
  const comment = removal.isProbe ? undefined : commentAbove(document, first);
  const before = first.neighbour(-1);
  if (!comment && before && removed.holds(before)) return [];
  let next: Node | undefined = first;
  while (next && removed.holds(next)) next = next.neighbour(1);
  const goes = comment && isAboutLogging(document, comment) && mayGo(comment) && !/^[\w.]*(?:log|print)/i.test(next?.text ?? "");
  const statements = statementsIn(document, first.parent);
  const isEmptied = statements[0] === first && !next && first.parent !== document.tree!.root;
  return [
    ...(goes ? [{ start: comment.start, end: comment.end, edit: { kind: "text", span: comment, replacement: "" } as const }] : []),
    ...(isEmptied ? [{ start: first.parent!.parent!.start, end: first.parent!.parent!.start + 1, message: EMPTIED }] : []),
  ];
}

/** `mayGo` says whether the change added a span, and nothing has refused its removal. */
export function leftoversOf(document: Document, removals: readonly Statements[], mayGo: (span: Span) => boolean): Leftover[] {
  if (removals.length === 0) return [];
  const origins = new Map(removals.map((removal) => [removal, [removal]]));
  const locals = unreadLocals(document, origins, mayGo);
  const removed = new Removed([...origins.keys()]);
  const imports = unreadImports(document, removed, mayGo).map((each) => ({
    ...each,
    served: each.served.flatMap((one) => origins.get(one)!),
  }));
  const around = [...origins].flatMap(([removal, served]) =>
    leftAround(document, removal, removed, mayGo).map((each) => ({ ...each, served })),
  );
  return [...locals, ...imports, ...around];
}
