// Paths and words by which frameworks and tools load files, whatever their language.
import { anyOf } from "../../../base/patterns";

/** Any of these names as a folder of a path. */
export const folders = (...names: string[]): string => `(?:^|/)(?:${names.join("|")})/`;

/** Any of these names, with one ending, as the file of a path. */
export const files = (...names: string[]): string => `(?:^|/)(?:${names.join("|")})\\.\\w+$`;

/** Some framework or tool is known to load a script at such a path, though this project may not have it. */
export const MAY_BE_LOADED = anyOf(
  "",
  files("index|main|lib|app|App|server|entry[^/]*|__\\w+__|setup\\w*|manage|[aw]sgi|conf|config|settings|env"),
  files("urls|admin|apps|models|tasks|middleware|instrumentation|proxy|handler|hooks|lambda_function"),
  files("worker|sw|service-worker|preload|background|extension|sitecustomize|\\+[^/]*|\\[[^/]*\\]"),
  folders("pages|app|routes|api|functions|layouts|middleware|composables|plugins|extensions|tools|tasks|dags"),
  folders("migrations|versions|seeds|seeders|templatetags|management|public|static|assets|locales|stubs"),
);

/** With one of these, a manifest or a page of Sphinx loads whatever a folder holds. */
export const LOADS_FOLDERS = /\bauto(?:load|mod)\b|:glob:/;

/** The patterns in such a file say what to compile or leave out, and load nothing. */
export const SWEEPS = /tsconfig|ignore|package\.json/;
