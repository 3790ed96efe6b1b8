import { c } from "./c";
import { dockerfile, json, toml } from "./config";
import type { Container } from "./model/container";
import { csharp } from "./csharp";
import { buildSettings } from "./gates";
import { go } from "./go";
import { haskell } from "./haskell";
import { java } from "./java";
import { javascript, tsx, typescript } from "./javascript";
import { kotlin } from "./kotlin";
import type { Language } from "./language";
import { markdown } from "./markdown";
import { notebook } from "./notebook";
import { php } from "./php";
import { python } from "./python";
import { ruby } from "./ruby";
import { rust } from "./rust";
import { shell } from "./shell";
import { sql } from "./sql";
import { swift } from "./swift";
import { css, html, scss, svelte } from "./web";
import { yaml } from "./yaml";

export { buildSettings, shell };
export const plainText: Language = { name: "plain text", kind: "text", extensions: ["txt"], lexemes: [] };
export const commitMessage: Language = { name: "commit message", kind: "message", extensions: [], lexemes: [] };

export const LANGUAGES: readonly Language[] = [
  javascript,
  typescript,
  tsx,
  python,
  rust,
  go,
  java,
  kotlin,
  c,
  csharp,
  swift,
  haskell,
  ruby,
  php,
  shell,
  sql,
  css,
  scss,
  html,
  svelte,
  yaml,
  toml,
  json,
  dockerfile,
  buildSettings,
  markdown,
  plainText,
];

const CONTAINERS: readonly Container[] = [notebook];

const BY_EXTENSION = new Map(LANGUAGES.flatMap((language) => language.extensions.map((extension) => [extension, language] as const)));

const nameOf = (path: string): string => path.slice(path.lastIndexOf("/") + 1);

/** A file's language, by its name or, when the name has no ending, by the shebang of `text`. */
export function languageOf(path: string, text = ""): Language | undefined {
  const name = nameOf(path);
  const dot = name.lastIndexOf(".");
  const byName =
    (dot >= 0 ? BY_EXTENSION.get(name.slice(dot + 1).toLowerCase()) : undefined) ??
    LANGUAGES.find(({ fileNames }) => fileNames?.test(name));
  if (byName || dot >= 0 || !text.startsWith("#!")) return byName;
  const words = text
    .slice(0, 200)
    .split("\n")[0]!
    .split(/[\s/]+/);
  return LANGUAGES.find(({ interpreters }) => words.some((word) => interpreters?.test(word)));
}

export function containerOf(path: string): Container | undefined {
  return CONTAINERS.find(({ extensions }) => extensions.some((extension) => path.toLowerCase().endsWith(`.${extension}`)));
}

/** Whether a file is worth loading, judged by its name alone. */
export function mayHaveLanguage(path: string): boolean {
  return !nameOf(path).includes(".") || languageOf(path) !== undefined;
}
