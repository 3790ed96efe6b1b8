// New names that only stand for another: a function that forwards, and an alias for callers that never existed.
import { t } from "../../../base/text";
import type { Document } from "../../facts/document";
import { actionOf, meaningOf } from "../../facts/expressions";
import { routineAt, routineSpans, type Routine } from "../../facts/functions";
import { scopesOf } from "../../facts/scopes";
import type { Span } from "../../syntax/region";
import { addedPassages } from "../passages";
import type { Context, Hit } from "../rule";

const DOES_MORE = /\b(?:if|for|while|let|const|var|try|switch|match) |:=/;
const FOR_OLD_CALLERS = /backwards?[- ]?compat|back-?compat|(?:for|legacy) compatibility|(?:legacy|deprecated) (?:alias|name)|向后兼容/i;
const ALIAS = /^(?:(?:export|pub|const|type|var) )*(\w+) = [A-Za-z_][\w.]*;?$|^(?:export \{|pub use) [\w:]+ as (\w+)/;

/** The function of the same file or object to which it hands exactly its own parameters. */
function targetOf(document: Document, routine: Routine): string | undefined {
  const [only, next] = routine.implicitResult ? [routine.implicitResult, routine.body[1]] : routine.body;
  const form = only && meaningOf(document, only);
  const value = form?.is === "return" ? form.value : only;
  const call = value && !next ? meaningOf(document, actionOf(document, value)) : undefined;
  if (call?.is !== "call" || call.args.length === 0 || !/\)\s*;?$/.test(only!.text)) return undefined;
  const isNamesake = routine.isPrivate && call.method === routine.name.replace(/^_/, "");
  if (!isNamesake && !/^(?:(?:self|this)\.)?[a-z_]\w*$/.test(call.callee)) return undefined;
  const parameters = routine.parameters
    .replace(/\bself\b/, "")
    .split(/,(?![^[<]*[\]>])/)
    .filter((each) => /\w/.test(each));
  const isOwn = (at: number): boolean =>
    scopesOf(document).bindingOf(call.args[at]!)?.role === "parameter" &&
    !/=|^\W*[{*.]/.test(parameters[at]!) &&
    parameters[at]!.includes(call.args[at]!.text);
  return parameters.length === call.args.length && call.args.every((_, at) => isOwn(at)) ? call.callee : undefined;
}

/** A handler binds an event to an action, and a predicate gives a test another meaning. */
const NAMES_A_PURPOSE = /^_?(?:handle|on|is|has|can|should|needs|supports)(?:_|[A-Z])|^_{2}/;

/** One inside another function is a callback. A public one may be there for an interface, or to give outsiders a documented name. */
function mayGo(document: Document, { isPrivate, holder, start, block, name, node }: Routine): boolean {
  if (NAMES_A_PURPOSE.test(name) || node.parent?.closest(document.structure.functions)) return false;
  const above = document.lineSpan(Math.max(1, document.lineOf(start) - 1)).start;
  const isDocumented = document.regionsIn({ start: above, end: block!.start + 1 }).length > 0;
  const isPlain = holder
    ? !/\b(?:extends|implements|for)\b|\(/.test(holder.header)
    : /^(?:export|def|async|pub) /.test(document.lineTextAround(start));
  return isPrivate || (isPlain && !isDocumented && !/^[A-Z]/.test(name));
}

export function* indirectionsIn(document: Document, { files, scope }: Context): Generator<Hit> {
  const isNew = (name: string): boolean => !files.some(({ oldText }) => oldText?.includes(name));
  // Reading a function's tree costs far more than this search.
  const mayOnlyForward = (span: Span): boolean =>
    document.touches({ start: span.start, end: span.start }) && !DOES_MORE.test(document.codeIn(span));
  for (const span of routineSpans(document).filter(mayOnlyForward)) {
    const routine = routineAt(document, span.start);
    const target = routine?.name && routine.annotations.length === 0 && targetOf(document, routine);
    if (!target || !mayGo(document, routine) || !isNew(routine.name)) continue;
    const message = t(
      `${routine.name}() only hands its arguments to ${target}(). Call that directly.`,
      `${routine.name}() 只是把参数转交给 ${target}()。请直接调用后者。`,
    );
    yield { start: span.start, end: span.end, message, grade: "taste", label: t("forwarding function", "只做转发的函数") };
  }
  // A whole tree has no old side to tell what shipped.
  for (const comment of scope === "tree" ? [] : addedPassages(document, ["comment"], FOR_OLD_CALLERS)) {
    const [first, last] = document.linesOf(comment);
    const lines = [first, last + 1].map((line) => document.lineSpan(line));
    const line = lines.find((each) => /\w/.test(document.codeIn(each)));
    const [, name = "", exported = name] = (line && ALIAS.exec(document.codeIn(line).trimEnd())) ?? [];
    if (!exported || !isNew(exported)) continue;
    const message = t(
      `\`${exported}\` is kept for compatibility, but the changed files never had it. Use the real name, and drop the alias.`,
      `\`${exported}\` 是为兼容而保留的，但改动的文件中从未有过它。请使用真正的名称，并删除这个别名。`,
    );
    yield { ...line!, message, grade: "taste", label: t("needless alias", "多余的别名") };
  }
}
