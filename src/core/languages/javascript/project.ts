// What package.json and tsconfig.json say.
import { posix } from "node:path";
import { isRecord, parseManifest } from "../../../base/json";
import type { Commands, Surroundings } from "../model/project";
import type { Source } from "../model/source";

/** A path without its ending and its source or output folder, so that `dist/run.js` is `src/run.ts`. */
const stem = (path: string): string =>
  posix
    .normalize(path)
    .replace(/\.\w+$/, "")
    .replace(/(^|\/)(?:src|dist|lib|build|out)\//, "$1");

export async function commands({ path }: Source, tree: Surroundings): Promise<Commands> {
  const found = { any: false, isThisFile: false };
  for (const { folder, text } of await tree.around("package.json")) {
    const { bin, scripts } = parseManifest(text);
    const bins = (isRecord(bin) ? Object.values(bin) : [bin]).filter((target) => typeof target === "string");
    // `start` and `dev` run the application itself, which is no command.
    const tasks = Object.entries(isRecord(scripts) ? scripts : {}).filter(([name]) => !/start|dev|serve|watch|test|build/.test(name));
    const run = tasks.flatMap(([, script]) => /^(?:node|tsx|ts-node|bun) (?:-\S+ )*(\S+\.[cm]?[jt]s)\b/.exec(String(script))?.[1] ?? []);
    found.any ||= bins.length > 0;
    found.isThisFile ||= [...bins, ...run].some((target) => stem(posix.join(folder, target)) === stem(path));
  }
  return found;
}

const MAX_EXTENDS = 5;
/** A base from an installed package is not in the tree. One that calls itself strict is taken to turn these on. */
const STRICT_BASE = { noUnusedLocals: true, noUnusedParameters: true };

/** The file that a name such as `@repo/config/base.json` means, if a package of the workspace has that name. */
async function inWorkspace(tree: Surroundings, base: string): Promise<string | undefined> {
  const [, name, file] = /^((?:@[^/]+\/)?[^/]+)(?:\/(.+))?$/.exec(base) ?? [];
  for (const path of (await tree.list()).filter((each) => posix.basename(each) === "package.json")) {
    const manifest = parseManifest(await tree.read(path));
    if (manifest.name !== name) continue;
    const exported = isRecord(manifest.exports) ? manifest.exports[file ? `./${file}` : "."] : undefined;
    const target = [exported, file, manifest.tsconfig].find((each) => typeof each === "string");
    return posix.join(posix.dirname(path), target ?? "tsconfig.json");
  }
  return undefined;
}

/** The options of a tsconfig, and then those of the configs that it extends or refers to. */
async function optionsFrom(tree: Surroundings, path: string, depth = 0): Promise<Record<string, unknown>[]> {
  const { compilerOptions, extends: bases = [], references } = parseManifest(depth > MAX_EXTENDS ? undefined : await tree.read(path));
  const referenced = Array.isArray(references) ? references.map((reference) => (isRecord(reference) ? reference.path : undefined)) : [];
  const found = isRecord(compilerOptions) ? [compilerOptions] : [];
  for (const base of [bases, ...referenced].flat().filter((name) => typeof name === "string")) {
    const isPath = base.startsWith(".") || referenced.includes(base);
    const target = isPath ? posix.join(posix.dirname(path), base) : await inWorkspace(tree, base);
    if (target) found.push(...(await optionsFrom(tree, target.endsWith(".json") ? target : `${target}.json`, depth + 1)));
    else if (base.includes("strict")) found.push(STRICT_BASE);
  }
  return found;
}

async function compilerOptions(tree: Surroundings): Promise<Record<string, unknown>[]> {
  const [nearest] = await tree.around("tsconfig.json", "jsconfig.json");
  if (!nearest) return [];
  const path = posix.join(nearest.folder, "tsconfig.json");
  return optionsFrom(tree, (await tree.read(path)) === undefined ? posix.join(nearest.folder, "jsconfig.json") : path);
}

export async function compilerOption(tree: Surroundings, name: string): Promise<unknown> {
  return (await compilerOptions(tree)).find((options) => name in options)?.[name];
}

/** Of several referenced projects any may hold the file, so one that denies is enough, unless the file's own config allows. */
export async function deniesUnused(_source: Source, tree: Surroundings): Promise<boolean> {
  const all = await compilerOptions(tree);
  return Object.keys(STRICT_BASE).some((name) => all[0]?.[name] !== false && all.some((options) => options[name] === true));
}

/** The compiler reads plain JavaScript only where it is asked to. */
export async function deniesUnusedInScript(source: Source, tree: Surroundings): Promise<boolean> {
  const isChecked = source.text.includes("@ts-check") || (await tree.around("jsconfig.json")).length > 0;
  return (isChecked || (await compilerOption(tree, "checkJs")) === true) && deniesUnused(source, tree);
}
