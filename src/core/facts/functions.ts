import type { Span } from "../syntax/region";
import type { Node } from "../syntax/tree";
import type { Document } from "./document";
import { annotationsOf, formOf, meaningOf, statementsIn } from "./expressions";
import { outwardSearch } from "./outward-search";

const MAX_NAME = 100;

export interface Class {
  name: string;
  /** All that stands before its body. */
  header: string;
}

export class Routine implements Span {
  readonly start: number;
  readonly end: number;
  private knownName?: string;
  private knownFullName?: string;

  constructor(
    private readonly document: Document,
    readonly node: Node,
  ) {
    this.start = node.start;
    this.end = node.end;
  }

  /** The node that gives it its name, if it has one: its own, or the declaration, assignment or pair that holds it. */
  get namer(): Node {
    const { node } = this;
    if (node.field("name") || !node.parent) return node;
    return this.document.structure.decoratingCall?.(node.parent)?.parent ?? node.parent;
  }

  /** Its own name, or that of the variable or key that holds it. It is empty for a callback. */
  get name(): string {
    if (this.knownName !== undefined) return this.knownName;
    const { namer, document } = this;
    const field = namer === this.node ? "name" : document.structure.definitions[namer.kind];
    const form = field === undefined ? formOf(document, namer) : undefined;
    const key = field ? namer.field(field) : form?.is === "assignment" ? form.target : form?.is === "named" ? form.name : undefined;
    const spelled = key && (namer === this.node || key.end <= this.start) ? key.text.slice(-MAX_NAME) : "";
    return (this.knownName = /([\p{L}\p{N}_$#-]+)["']?$/u.exec(spelled)?.[1] ?? "");
  }

  /** The type whose method it is. A function inside a method has none. */
  get typeName(): string | undefined {
    const { receiverOf, classes, functions } = this.document.structure;
    const around = this.node.parent?.closest([...classes, ...functions]);
    return receiverOf?.(this.node)?.type ?? (around && classes.includes(around.kind) ? this.holder!.name.split("<")[0] : undefined);
  }

  /** `Cart.total`, or nothing for a callback. */
  get fullName(): string {
    return (this.knownFullName ??= this.name && [this.typeName, this.name].filter(Boolean).join("."));
  }

  /** What tells it from the other functions of its file, wherever it stands. A callback is known by the line that opens it. */
  get key(): string {
    const { document, start } = this;
    return this.fullName || document.text.slice(start - Math.min(document.columnOf(start), MAX_NAME), start).trim();
  }

  /** Absent where it is only declared. */
  get block(): Node | undefined {
    return this.node.field("body");
  }

  /** Its statements, less its docstring. */
  get body(): Node[] {
    const statements = statementsIn(this.document, this.block);
    const hasDocstring = statements[0] && this.document.regionAt(statements[0].start)?.kind === "docstring";
    return hasDocstring ? statements.slice(1) : statements;
  }

  get parameters(): string {
    return this.node.field("parameters")?.text ?? "";
  }

  get isPrivate(): boolean {
    const { document } = this;
    const named = this.node.field("name") ?? this;
    return document.codeLanguage.idioms?.privateHeads?.test(document.lineTextAround(named.start)) === true;
  }

  get annotations(): string[] {
    return annotationsOf(this.document, this.node);
  }

  get holder(): Class | undefined {
    const node = this.node.parent?.closest(this.document.structure.classes);
    if (!node) return undefined;
    const header = this.document.slice({ start: node.start, end: node.field("body")?.start ?? node.start });
    return { name: (node.field("name") ?? node.field("type"))?.text ?? "", header };
  }

  /** What it gives back without a `return`. */
  get implicitResult(): Node | undefined {
    return this.document.structure.implicitResult?.(this.node);
  }

  get givesResult(): boolean {
    return this.implicitResult !== undefined || /\b(?:return|yield)\b[ \t]*(?!(?:None|nil|null|undefined)\b)[^\s;}]/.test(this.code);
  }

  /** Its body, with comments and the insides of strings blanked. */
  get code(): string {
    return this.document.code.slice(this.block?.start ?? this.end, this.end);
  }

  /** Whether a statement ends the program or throws. */
  fails(statement: Node): boolean {
    const form = meaningOf(this.document, statement);
    return form?.is === "throw" || (form?.is === "call" && this.document.codeLanguage.idioms?.panics?.test(form.callee) === true);
  }
}

const functionAround = outwardSearch(({ structure }, around) => (structure.functions.includes(around.kind) ? around : undefined));

/** The functions around a node, innermost first. */
export function routinesAround(document: Document, node: Node): Routine[] {
  const routines: Routine[] = [];
  let each = document.structure.functions.includes(node.kind) ? node : functionAround(document, node);
  for (; each; each = functionAround(document, each)) routines.push(new Routine(document, each));
  return routines;
}

export const routineAt = (document: Document, offset: number): Routine | undefined =>
  routinesAround(document, document.tree!.at(offset))[0];

/** The function that is declared right after a comment, past any annotations. */
export function routineBelow(document: Document, comment: Span): Routine | undefined {
  let line = document.lineOf(comment.end - 1) + 1;
  const top = document.lineSpan(line).start;
  while (/^\s*(?:@|#\[)/.test(document.lineText(line))) line++;
  const bracket = document.lineCode(line).indexOf("(");
  const found = bracket < 0 ? undefined : routineAt(document, document.lineSpan(line).start + bracket);
  return found && found.start >= top ? found : undefined;
}

/** Every function of a file, in order. There are none where its language has no structure. */
export function routineSpans(document: Document): Span[] {
  const functions = document.codeLanguage.structure?.functions;
  return functions ? document.tree!.search(functions) : [];
}
