// A matter of style is worth a word only where a change brings it in.
import type { Document } from "../facts/document";
import { alikeByNearness } from "../facts/neighbours";
import { surroundingsOf } from "../facts/project";
import type { Context } from "./rule";

const NEIGHBOURS = 20;
const NEIGHBOURS_THAT_MAKE_A_STYLE = 2;

/** The nearest files of the same kind, as they were before the change. In a check of whole files nothing is new. */
export async function neighboursOf(document: Document, { repository, files, scope }: Context): Promise<string[]> {
  const { path } = document;
  const changed = new Map(scope === "tree" ? [] : files.map((file) => [file.path, file.oldText]));
  const isOld = (other: string): boolean => !changed.has(other) || changed.get(other) !== undefined;
  const nearest: string[] = [];
  for (const other of await alikeByNearness(repository, path)) {
    if (other !== path && isOld(other) && !nearest.includes(other)) nearest.push(other);
    if (nearest.length === NEIGHBOURS) break;
  }
  return Promise.all(nearest.map(async (other) => changed.get(other) ?? (await surroundingsOf(repository, document).read(other)) ?? ""));
}

/** Whether a pattern is new to a file, and rare among its neighbours. */
export async function isNewStyle(style: RegExp, document: Document, context: Context): Promise<boolean> {
  if (style.test(document.oldText ?? "")) return false;
  return (await neighboursOf(document, context)).filter((text) => style.test(text)).length < NEIGHBOURS_THAT_MAKE_A_STYLE;
}
