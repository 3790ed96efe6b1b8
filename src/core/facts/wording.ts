// What a call would show to a reader, from its arguments.
import type { Form } from "../languages/model/forms";
import type { Node } from "../syntax/tree";
import type { Document } from "./document";
import { formOf, unwrapped } from "./expressions";

export const HOLE = "{}";

export interface Wording {
  /** Its words, with HOLE for each value and a space for each escape. */
  shown: string;
  /** Its words as they are written, with their escapes and the formats of their values. */
  written: string;
  /** Each value's own text. */
  values: string[];
  /** Those values that are nodes. A name inside a format is none. */
  nodes: Node[];
  /** Its keyword arguments. */
  options: Map<string, string>;
}

const PLACEHOLDER = /\{\{|\}\}|%%|\{(\w*)[\w.[\]]{0,40}(?:![rsa])?(?::[^{}"']{0,40})?\}|%(?:\(\w+\))?[-+#\d.,*]{0,6}[sdivfegqrTtxXoOjpbw]/g;
const ESCAPE = /\\(?:x1b|033|u001b|u\{1b\}|e)\[[\d;]*m|\\[nrt]|%n\b/gi;
const MAX_TEXT = 2000;

export const withoutEscapes = (text: string): string => text.slice(0, MAX_TEXT).replace(ESCAPE, " ");

/** The nodes that one node strings together, if it does. */
function spliced(document: Document, form: Form | undefined): readonly Node[] | undefined {
  const isText = (node: Node | undefined): boolean => node !== undefined && formOf(document, node)?.is === "text";
  if (form?.is === "call") {
    if (form.method === "format" && isText(form.receiver)) return [form.receiver!, ...form.args];
    return document.structure.harmless.formatters?.test(form.callee) ? form.args : undefined;
  }
  if (form?.is !== "operation") return undefined;
  const [first, second] = form.operands;
  if (form.operator === "%" && isText(first)) {
    const filling = formOf(document, second!);
    return [first!, ...(filling?.is === "collection" ? filling.items : [second!])];
  }
  const quotes = form.operator === "+" && form.operands.some((operand) => /["'`]/.test(document.codeIn(operand)));
  return quotes ? form.operands : undefined;
}

export function wordingOf(document: Document, args: readonly Node[]): Wording {
  const wording: Wording = { shown: "", written: "", values: [], nodes: [], options: new Map() };
  let unfilled = 0;
  const addValue = (node: Node, isInPlace: boolean): void => {
    wording.values.push(node.text.slice(0, MAX_TEXT));
    wording.nodes.push(node);
    if (!isInPlace && unfilled > 0) unfilled--;
    else wording.shown += isInPlace ? HOLE : ` ${HOLE} `;
  };
  const addWords = (words: string): void => {
    wording.written += words;
    wording.shown += withoutEscapes(words).replace(PLACEHOLDER, (placeholder, name?: string) => {
      if (/^(.)\1$/.test(placeholder)) return placeholder[0]!;
      if (name && /^\D/.test(name)) wording.values.push(name);
      else unfilled++;
      return HOLE;
    });
  };

  const pending = args.toReversed();
  for (let next = pending.pop(); next; next = pending.pop()) {
    const node = unwrapped(document, next);
    const form = formOf(document, node);
    const inner = spliced(document, form);
    if (inner) pending.push(...inner.toReversed());
    else if (form?.is === "named") wording.options.set(form.name.text, form.value.text);
    else if (form?.is !== "text") addValue(node, false);
    else {
      for (const piece of form.pieces) {
        if (typeof piece === "string") addWords(piece);
        else {
          wording.written += piece.source;
          addValue(piece.value, true);
        }
      }
    }
  }
  if (wording.nodes.length === 0 && !document.codeLanguage.debugging?.formatsReadNames) {
    // With nothing to fill it, what looks like a format is shown as it stands.
    return { ...wording, values: [], shown: withoutEscapes(wording.written).replaceAll(HOLE, "{ }").trimEnd() };
  }
  wording.shown = wording.shown.replace(/ +(?=\{\} )| (?<=\{\} ) +/g, " ").trimEnd();
  return wording;
}
