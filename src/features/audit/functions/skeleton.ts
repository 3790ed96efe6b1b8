// The functions of a file and the nodes that steer their flow, from one search of its tree.
import { oncePer } from "../../../base/collections";
import type { Document } from "../../../core/facts/document";
import { flowOf } from "../../../core/languages/flows";
import type { Flow } from "../../../core/languages/model/flow";
import type { Mark } from "../../../core/syntax/marks";
import type { Span } from "../../../core/syntax/region";

const ERROR = "ERROR";
const MAX_NAME = 100;
const MAX_FUNCTIONS_ON_LINE = 8;
const MAX_SIGNATURE = 1000;
const LEADING_NAMES = /(?<=[(,{])\s*[.*]*(?:mut )?[\w$]+/g;

export interface Bone {
  mark: Mark;
  role: "class" | "function" | "structure" | "jump" | "logic";
  /** The nearest bone around it. */
  parent?: Bone;
  /** The nearest function around it. */
  owner?: Definition;
}

/** A function that has a body. */
export interface Definition extends Span {
  bone: Bone;
  body: Span;
  /** Its own name, or that of the variable or key that holds it. It is empty for a callback. */
  name: string;
  /** The type whose method it is. */
  holder?: string;
  /** What may stand before its name where it calls itself. */
  selves: readonly string[];
}

export interface Skeleton {
  flow: Flow;
  /** In order of position, outermost first. */
  bones: Bone[];
  definitions: Definition[];
}

const lastWord = (document: Document, span: Span | undefined): string =>
  span ? (/([\p{L}\p{N}_$#-]+)["']?$/u.exec(document.slice(span).slice(-MAX_NAME))?.[1] ?? "") : "";

/** A function's name, and the node that gives it. */
function namingOf(document: Document, flow: Flow, mark: Mark): { name: string; namer: Mark } {
  const own = mark.field("name");
  if (own) return { name: lastWord(document, own), namer: mark };
  const parent = mark.parent()!;
  const namer = flow.decoratingCall?.(parent, document)?.parent() ?? parent;
  const field = document.structure.definitions[namer.kind];
  const key = field === undefined ? undefined : namer.field(field);
  return { name: key && key.end <= mark.start ? lastWord(document, key) : "", namer };
}

function typeNameOf(document: Document, { mark }: Bone): string {
  const name = mark.field("name") ?? mark.field("type");
  return name ? document.slice(name).split("<")[0]!.slice(0, MAX_NAME) : "";
}

function define(document: Document, flow: Flow, bone: Bone): Definition | undefined {
  const { mark, parent } = bone;
  const body = mark.field("body");
  if (!body) return undefined;
  const receiver = flow.receiverOf?.(mark, document);
  const holder = receiver?.type ?? (parent?.role === "class" ? typeNameOf(document, parent) : undefined);
  const { name, namer } = namingOf(document, flow, mark);
  const isMember = holder !== undefined || flow.members?.includes(namer.kind);
  const selves = isMember ? (flow.selves ?? [`${receiver?.self}.`]) : [""];
  return { bone, start: mark.start, end: mark.end, body, name, holder, selves };
}

/** A bundle whose strings hold line breaks has no line long enough to be skipped for it. */
function isMinified(document: Document, definitions: readonly Definition[]): boolean {
  const lines = definitions.map(({ start }) => document.lineOf(start));
  return lines.some((line, index) => lines[index + MAX_FUNCTIONS_ON_LINE] === line);
}

function rolesIn({ structure: { classes, functions } }: Document, flow: Flow): Map<string, Bone["role"]> {
  return new Map([
    ...classes.map((kind) => [kind, "class"] as const),
    ...functions.map((kind) => [kind, "function"] as const),
    ...[...flow.loops, ...flow.branches, ...(flow.choice ? [flow.choice] : [])].map((kind) => [kind, "structure"] as const),
  ]);
}

/** A search visits every node, so this one also asks for the syntax errors. */
const marksOf = oncePer((document: Document): Mark[] => {
  const flow = flowOf(document.codeLanguage);
  if (!flow) return [];
  const logic = { kind: flow.logic.kind, has: { field: "operator", regex: `^(?:${flow.logic.operators})$` } };
  return document.tree!.marksOf([...[ERROR, ...rolesIn(document, flow).keys()].map((kind) => ({ kind })), logic, ...flow.jumps]);
});

/** Whether the parser skipped some text that it could not read. */
export const hasErrorNode = (document: Document): boolean => marksOf(document).some(({ kind }) => kind === ERROR);

/** There is none for a minified file, for a library's build, or for one whose language has no grammar. */
export const skeletonOf = oncePer((document: Document): Skeleton | undefined => {
  const flow = flowOf(document.codeLanguage);
  if (!flow) return undefined;
  const roles = rolesIn(document, flow);
  const skeleton: Skeleton = { flow, bones: [], definitions: [] };
  const open: { bone: Bone; inside?: Definition }[] = [];
  for (const mark of marksOf(document).filter(({ kind }) => kind !== ERROR)) {
    while (open.length > 0 && open.at(-1)!.bone.mark.end < mark.end) open.pop();
    const role = roles.get(mark.kind) ?? (mark.kind === flow.logic.kind ? "logic" : "jump");
    const bone: Bone = { mark, role, parent: open.at(-1)?.bone, owner: open.at(-1)?.inside };
    const definition = role === "function" ? define(document, flow, bone) : undefined;
    if (definition) skeleton.definitions.push(definition);
    skeleton.bones.push(bone);
    open.push({ bone, inside: definition ?? bone.owner });
  }
  return isMinified(document, skeleton.definitions) ? undefined : skeleton;
});

/** `Cart.total`, or nothing for a callback. */
export const fullNameOf = ({ holder, name }: Definition): string => (holder && name ? `${holder}.${name}` : name);

/** What tells a function from the others of its file, wherever it stands. A callback is known by the line that opens it. */
export function keyOf(document: Document, definition: Definition): string {
  const { start } = document.lineSpan(document.lineOf(definition.start));
  return fullNameOf(definition) || document.slice({ start: Math.max(start, definition.start - MAX_NAME), end: definition.start }).trim();
}

/** The words of a function's signature that are neither its name nor a parameter's. */
export function typesOf({ code }: Document, { parameterNames = LEADING_NAMES }: Flow, { start, body, name }: Definition): string[] {
  const signature = code.slice(start, Math.min(body.start, start + MAX_SIGNATURE));
  const afterName = signature.slice(Math.max(0, signature.indexOf(name))).replace(name, "");
  return afterName.replace(parameterNames, "").match(/[A-Za-z_]\w*/g) ?? [];
}
