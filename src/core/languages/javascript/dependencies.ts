// Whether an import leads anywhere. Each question is first put to a few files, and only then to the whole tree.
import { posix } from "node:path";
import { unescape } from "node:querystring";
import { isRecord, parseManifest } from "../../../base/json";
import { ignore, nodeModule } from "../../../base/libraries";
import { foldersAround } from "../../../base/folders";
import { afterClosingBracket } from "../../syntax/brackets";
import { escapeRegExp } from "../../syntax/scanner";
import type { Dependencies, Specifier } from "../model/dependencies";
import type { Surroundings } from "../model/project";
import type { Source } from "../model/source";
import { loadsOf } from "./imports";

const RELATIVE = /^\.\.?(?:\/|$)/;
const PACKAGE = /^(?:@[a-z\d][\w.-]*\/)?[a-z\d][\w.-]*(?=\/|$)/;
/** The program that loads the code supplies these. */
const FROM_HOST =
  /^(?:vscode|electron|atom|bun|k6|meteor|aws-sdk|server-only|client-only|uno\.css|@(?:theme[\w-]*|site|generated|docusaurus|ember|glimmer)\/.*)$/;
/** A build or a framework writes these. A manifest is often asked for from where the build puts the code. */
const BUILT =
  /(?:^|\/)(?:node_modules|dist|build|out|pkg|target|\.\w[^/]*|[$+]types)(?:\/|$)|generated|\.gen\b|\.(?:node|wasm)$|\/package\.json$/i;
const ENDING = /\.[cm]?[jt]sx?$/;
const DECLARING_KEYS = ["dependencies", "devDependencies", "peerDependencies", "optionalDependencies", "browser", "_moduleAliases"];
const MAY_ALIAS =
  /(?:^|\/)(?:[tj]sconfig[^/]*\.json|[^/]*(?:\.config|webpack|esbuild|rollup)[^/]*\.[cm]?[jt]s|\.babelrc|import[-_]?map\.json)$|\.d\.ts$/;

function specifiers(source: Source): Specifier[] {
  const { code } = source;
  // An import under `try` may be meant to fail.
  const guarded = [...code.matchAll(/\btry\s*(?=\{)/g)].map(({ 0: keyword, index }) => [
    index,
    afterClosingBracket(code, index + keyword.length),
  ]);
  return loadsOf(source).flatMap(({ specifier, at: start }) => {
    const [name, end] = [specifier.replace(/\?.*/, ""), start + specifier.length];
    const isOptional = guarded.some(([from, to]) => from! < start && start < to!);
    const isOurs = RELATIVE.test(name) || (PACKAGE.test(name) && !/[:!]/.test(name));
    return isOurs && !isOptional ? [{ start, end, name, target: PACKAGE.exec(name)?.[0] ?? name }] : [];
  });
}

/** Whether a path is the target with some ending, lies inside it, or is a link or submodule on the way to it. */
const leadsTo = (target: string) => (path: string) =>
  path.startsWith(target) ? /^(?:$|[./])/.test(path.slice(target.length)) : target.startsWith(`${path}/`);

/** Whether git ignores the target under one of the names that it can have. */
async function isIgnored(target: string, tree: Surroundings): Promise<boolean> {
  const names = ["", ".js", ".ts", ".json", "/index.js"].flatMap((ending) => [target + ending, target.replace(ENDING, ending)]);
  for (const folder of foldersAround(target)) {
    const rules = ignore()({ allowRelativePaths: true }).add((await tree.read(posix.join(folder, ".gitignore"))) ?? "");
    if (names.some((name) => rules.ignores(posix.relative(`/${folder}`, `/${name}`)))) return true;
  }
  return false;
}

/** The folders that a tsconfig lays over each other, and those in which it looks for a bare name. */
function rootsOf(path: string, text: string | undefined): { merged: string[]; bare: string[] } {
  const { compilerOptions } = parseManifest(/[tj]sconfig[^/]*\.json$/.test(path) ? text : undefined);
  const { rootDirs, baseUrl, paths } = isRecord(compilerOptions) ? compilerOptions : {};
  const under = (base: string, folders: unknown): string[] =>
    [folders].flat().flatMap((folder) => (typeof folder === "string" ? posix.join(base, folder.replace(/\*.*/, "")) : []));
  const folder = posix.dirname(path);
  const bases = under(folder, baseUrl);
  return { merged: under(folder, rootDirs), bare: [...bases, ...under(bases[0] ?? folder, isRecord(paths) && paths["*"])] };
}

/** The other places of a path under `rootDirs`. */
async function mergedWith(target: string, tree: Surroundings): Promise<string[]> {
  const places: string[] = [];
  for (const path of (await tree.list()).filter((each) => each.includes("sconfig"))) {
    const { merged } = rootsOf(path, await tree.read(path));
    const inner = merged.map((root) => posix.relative(root, target)).filter((each) => !RELATIVE.test(each));
    places.push(...merged.flatMap((root) => inner.map((each) => posix.join(root, each))));
  }
  return places;
}

async function hasFile({ path }: Source, specifier: string, tree: Surroundings): Promise<boolean> {
  const target = posix.join(posix.dirname(path), specifier).replace(/\/$/, "");
  if (RELATIVE.test(target)) return true;
  const bare = target.replace(ENDING, "");
  for (const likely of new Set([bare + posix.extname(path), target, `${bare}.ts`, `${bare}.tsx`, `${bare}/index.ts`])) {
    if ((await tree.read(likely)) !== undefined) return true;
  }
  if (BUILT.test(specifier)) return true;
  // Node reads a specifier as a URL.
  const places = [bare, unescape(bare), ...(await mergedWith(bare, tree))];
  const paths = await tree.list();
  return places.some((place) => paths.some(leadsTo(place))) || isIgnored(target, tree);
}

function declares(manifest: string | undefined, name: string): boolean {
  const fields = parseManifest(manifest);
  const names = [name, `@types/${name.replace(/^@(.*)\//, "$1__")}`];
  const lists = DECLARING_KEYS.map((key) => fields[key]).filter(isRecord);
  return fields.name === name || lists.some((list) => names.some((each) => Object.hasOwn(list, each)));
}

/** Whether a config or a declaration file gives a meaning to the specifier, or makes a folder the root of such names. */
function aliases(config: { path: string; text: string }, specifier: string, paths: string[]): boolean {
  const first = escapeRegExp(specifier.split("/")[0]!);
  const name = escapeRegExp(PACKAGE.exec(specifier)![0]);
  if (config.path.endsWith(".d.ts")) return new RegExp(`declare module ["'](?:${name}|${first}/\\*)`).test(config.text);
  if (new RegExp(`(?<!from |require\\()["'^/](?:${name}|${first}/?\\*?)["'/$]|\\s${first}:`).test(config.text)) return true;
  return rootsOf(config.path, config.text).bare.some((root) => paths.some(leadsTo(posix.join(root, specifier.replace(ENDING, "")))));
}

async function hasPackage(specifier: string, tree: Surroundings): Promise<boolean> {
  const name = PACKAGE.exec(specifier)![0];
  if ((await tree.around("package.json")).some(({ text }) => declares(text, name))) return true;
  if (FROM_HOST.test(name) || nodeModule().isBuiltin(specifier)) return true;
  if ((await tree.around("deno.json", "deno.jsonc")).length > 0) return true;
  const paths = await tree.list();
  const inner = `/${specifier.replace(/^@/, "").replace(ENDING, "")}`;
  if (specifier.includes("/") && paths.some((path) => `/${path}`.replace(/(?:\/index)?\.\w+$/, "").endsWith(inner))) return true;
  for (const path of paths) {
    if (posix.basename(path) === "package.json" && declares(await tree.read(path), name)) return true;
    if (MAY_ALIAS.test(path) && aliases({ path, text: (await tree.read(path)) ?? "" }, specifier, paths)) return true;
  }
  return false;
}

/** `@scope/part` comes with a declared package `scope`, and a page's import map can supply any name. */
async function mayBeSupplied(specifier: string, tree: Surroundings): Promise<boolean> {
  const scope = /^@([^/]+)/.exec(specifier)?.[1];
  if (scope && (await tree.around("package.json")).some(({ text }) => declares(text, scope))) return true;
  return (await tree.around("index.html")).some(({ text }) => /type=["']?importmap/.test(text));
}

export const dependencies: Dependencies = {
  specifiers,
  async lacks(source, specifier, tree) {
    const isFile = RELATIVE.test(specifier);
    if (isFile && (await hasFile(source, specifier, tree))) return undefined;
    // A page, or code with no manifest, is served from a layout that the repository does not show.
    if (/\.html?$/.test(source.path) || (await tree.around("package.json")).length === 0) return undefined;
    if (isFile) return "file";
    if (await hasPackage(specifier, tree)) return undefined;
    return (await mayBeSupplied(specifier, tree)) ? "declaration" : "package";
  },
};
