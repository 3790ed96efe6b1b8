import { oncePer } from "../../base/collections";
import { NOTEBOOK_PATH } from "../change/readable";
import { asNotebook, FILE_TYPES, notebook, type FileType } from "./file-types";
import type { Language } from "./language";
import type { Container } from "./model/container";

export { buildSettings, plainText, shell } from "./file-types";
export const commitMessage: Language = { name: "commit message", kind: "message", lexemes: [] };

const BY_EXTENSION = new Map(FILE_TYPES.flatMap((type) => type.extensions.map((extension) => [extension, type] as const)));

/** The marks of Databricks, jupytext and marimo. */
const SCRIPT_NOTEBOOK = /^(?:(?:#|\/\/|--)(?: Databricks notebook source| ?%%(?: |$)| +jupytext:)|app = marimo\.App\()/m;
/** All but the mark of a cell stand in a file's header. */
const MAX_HEADER = 5000;
const isScriptNotebook = (text: string): boolean => SCRIPT_NOTEBOOK.test(text.includes("%%") ? text : text.slice(0, MAX_HEADER));

const loaded = oncePer((type: FileType) => type.load());
const nameOf = (path: string): string => path.slice(path.lastIndexOf("/") + 1);

export const everyLanguage = (): Language[] => FILE_TYPES.map(loaded);

function typeOf(path: string, text: string): FileType | undefined {
  const name = nameOf(path);
  const dot = name.lastIndexOf(".");
  const byName =
    (dot >= 0 ? BY_EXTENSION.get(name.slice(dot + 1).toLowerCase()) : undefined) ??
    FILE_TYPES.find(({ fileNames }) => fileNames?.test(name));
  if (byName || dot >= 0 || !text.startsWith("#!")) return byName;
  const words = text
    .slice(0, 200)
    .split("\n")[0]!
    .split(/[\s/]+/);
  return FILE_TYPES.find(({ interpreters }) => words.some((word) => interpreters?.test(word)));
}

/** A file's language, by its name or, when the name has no ending, by the shebang of `text`. */
export function languageOf(path: string, text = ""): Language | undefined {
  const type = typeOf(path, text);
  const language = type && loaded(type);
  return language?.kind === "code" && isScriptNotebook(text) ? asNotebook(language) : language;
}

export const containerOf = (path: string): Container | undefined => (NOTEBOOK_PATH.test(path) ? notebook() : undefined);

/** Whether a file is worth loading, judged by its name alone. */
export function mayHaveLanguage(path: string): boolean {
  return !nameOf(path).includes(".") || typeOf(path, "") !== undefined;
}
