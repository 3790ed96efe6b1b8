// Each of these costs milliseconds to load, and the code that needs them is synchronous, so they load on first call.

type AstGrep = typeof import("@ast-grep/napi");

export const childProcess = (): typeof import("node:child_process") => require("node:child_process");
export const commonmark = (): typeof import("commonmark") => require("commonmark");
export const crypto = (): typeof import("node:crypto") => require("node:crypto");
export const diff = (): typeof import("diff") => require("diff");
export const encodings = (): typeof import("@exodus/bytes/encoding-lite.js") => require("@exodus/bytes/encoding-lite.js");
export const ignore = (): typeof import("ignore") => require("ignore");
export const jsonc = (): typeof import("jsonc-parser") => require("jsonc-parser");
export const kleur = (): typeof import("kleur") => require("kleur");
export const levenshtein = (): typeof import("fastest-levenshtein") => require("fastest-levenshtein");
export const minimatch = (): typeof import("minimatch") => require("minimatch");
export const nodeModule = (): typeof import("node:module") => require("node:module");
export const os = (): typeof import("node:os") => require("node:os");
export const simpleGit = (): typeof import("simple-git").simpleGit => require("simple-git").simpleGit;
export const smolToml = (): typeof import("smol-toml") => require("smol-toml");
export const timers = (): typeof import("node:timers/promises") => require("node:timers/promises");
export const yamlLibrary = (): typeof import("yaml") => require("yaml");

let binding: AstGrep | undefined;

/** ast-grep's loader blames npm for every failure. Its causes list each binary that it tried, and most of those are just absent. */
function loadAstGrep(): AstGrep {
  try {
    return require("@ast-grep/napi") as AstGrep;
  } catch (error) {
    const tries: Error[] = [];
    for (let each = (error as Error).cause; each instanceof Error; each = each.cause) tries.push(each);
    if (tries.length === 0) throw error;
    const absent = `the optional dependency with ast-grep's binary for ${process.platform}-${process.arch} is not installed`;
    throw tries.find(({ message }) => !message.startsWith("Cannot find module")) ?? new Error(absent);
  }
}

/** The package's own loader takes milliseconds to pick a binary, so the likeliest one is tried first. */
export function astGrep(): AstGrep {
  const suffix = { linux: "-gnu", win32: "-msvc" }[process.platform as string] ?? "";
  try {
    return (binding ??= require(`@ast-grep/napi-${process.platform}-${process.arch}${suffix}`) as AstGrep);
  } catch {
    return (binding = loadAstGrep());
  }
}
