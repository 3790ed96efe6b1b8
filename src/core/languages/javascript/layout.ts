// Where an import leads, and which files a package or its framework loads.
import { posix } from "node:path";
import { groupBy } from "../../../base/collections";
import { isRecord, parseManifest } from "../../../base/json";
import { nodeModule } from "../../../base/libraries";
import { folderOf, foldersAround, within } from "../../../base/folders";
import { escapeRegExp } from "../../syntax/scanner";
import { nearestManifests, type Audience, type Layout, type LinkedTree, type Target } from "../model/linkage";
import { LOADED } from "./entry-points";
import { loadedBy } from "./frameworks";

export const SOURCE_FILE = /\.(?:[cm]?[jt]sx?|vue|svelte)$/;
/** With a platform's or a declaration file's second ending, which an import leaves out. */
const ENDINGS = /(?:\.(?:d|ios|android|native|web))?\.(?:[cm]?[jt]sx?|vue|svelte)$/;
const OUTPUT_FOLDERS = /(?<=^|\/)(?:src|source|dist|lib|build|out|esm?|cjs|mjs|umd|types)\//g;
const PACKAGE_NAME = /^(?:@[^/]+\/)?[^/]+/;

interface Package {
  folder: string;
  name: unknown;
  dependencies: Set<string>;
  /** Whether the manifest offers or runs a file, or a dependency loads it. The path is from the package's folder. */
  loads(path: string): boolean;
  audience: Audience;
}

export const moduleOf = (path: string): string => path.replace(ENDINGS, "").replace(/(?:^|\/)index$/, "");

/** The same for a source file and for what is built from it. */
const sourceName = (path: string): string =>
  moduleOf(
    posix
      .normalize(path)
      .replace(OUTPUT_FOLDERS, "")
      .replace(/\.(?:esm?|cjs|umd|min)(?=\.)/, ""),
  );

const stringsIn = (value: unknown): string[] =>
  typeof value === "string" ? [value] : typeof value === "object" && value ? Object.values(value).flatMap(stringsIn) : [];

/** Without `exports`, any file of a published package can be imported. `npm init` gives every project a `main`. */
function audienceOf(fields: Record<string, unknown>, hasIndex: boolean): Audience {
  const { private: isPrivate, exports, main, module, types, files, scripts } = fields;
  const isPacked = (files ?? types ?? module) !== undefined;
  const isApplication = isRecord(scripts) && "start" in scripts && !isPacked;
  return isPrivate || exports || isApplication || !(isPacked || main || hasIndex) ? "private" : "open";
}

/** Matches the `sourceName` of each file that a target of the manifest means. */
const patternOf = (target: string): RegExp =>
  new RegExp(`^${sourceName(target.replace(/\/$/, "/*")).split("*").map(escapeRegExp).join(".*")}$`);

function readPackage(text: string, folder: string, tree: LinkedTree): Package {
  const fields = parseManifest(text);
  const lists = [fields.dependencies, fields.devDependencies, fields.peerDependencies].filter(isRecord);
  const dependencies = lists.flatMap((list) => Object.keys(list));
  const variants = [fields, fields.publishConfig].filter(isRecord);
  const targetsOf = (...keys: string[]): string[] => stringsIn(variants.map((each) => keys.map((key) => each[key])));
  const offered = targetsOf("main", "module", "browser", "types", "typings", "source", "svelte", "bin", "exports").map(patternOf);
  const exported = targetsOf("exports").filter((target) => SOURCE_FILE.test(target) || /[*/]$/.test(target));
  const sources = exported.length > 0 ? [...tree.outlines.keys()].filter((path) => foldersAround(path).includes(folder)) : [];
  const names = sources.map((path) => sourceName(within(folder, path)));
  // Then any source may be what an export is built from.
  const isUntraced = exported.map(patternOf).some((pattern) => !names.some((name) => pattern.test(name)));
  const isLoaded = loadedBy(dependencies);
  return {
    folder,
    name: fields.name,
    dependencies: new Set(dependencies),
    loads: (path) => isUntraced || isLoaded(path) || offered.some((pattern) => pattern.test(sourceName(path))),
    audience: isUntraced ? "public" : audienceOf(fields, tree.outlines.has(posix.join(folder, "index.js"))),
  };
}

export function layoutOf(tree: LinkedTree): Layout {
  const packages = nearestManifests(tree, ["package.json"], (folder, text) => readPackage(text, folder, tree));
  const byName = new Map(packages.all.map((each) => [each.name, each]));
  // The command of shadcn/ui writes this file. A scaffold that comes with the kit has only its dependency.
  const hasKit =
    tree.paths.some((path) => posix.basename(path) === "components.json") ||
    packages.all.some(({ dependencies }) => dependencies.has("@radix-ui/react-slot"));
  const byModule = groupBy(tree.outlines.keys(), moduleOf);

  function filesAt(...parts: string[]): Target[] {
    const target = posix.join(...parts).replace(/^\.$|^\.\/$|\/$/, "");
    const found = byModule.get(moduleOf(target)) ?? [];
    // A bundler and the compiler may choose differently between `a.js`, `a.ts` and `a/index.ts`.
    return found.map((path) => ({ path, isExact: found.length === 1 || path === target }));
  }

  function resolveBare(from: string, specifier: string): Target[] | undefined {
    const rooted = /^[@~#]\/(.*)/.exec(specifier)?.[1];
    const name = PACKAGE_NAME.exec(specifier)?.[0] ?? "";
    const member = byName.get(name);
    if (rooted === undefined && !member)
      return packages.of(from)?.dependencies.has(name) || specifier.startsWith("node:") || nodeModule().isBuiltin(specifier)
        ? []
        : undefined;
    const roots = member ? [member.folder] : foldersAround(from).filter((folder) => folder.length >= packages.projectOf(from).length);
    const rest = rooted ?? `.${specifier.slice(name.length)}`;
    const paths = new Set(roots.flatMap((root) => [...filesAt(root, rest), ...filesAt(root, "src", rest)]).map(({ path }) => path));
    return paths.size > 0 ? [...paths].map((path) => ({ path, isExact: paths.size === 1 })) : undefined;
  }

  return {
    resolve(from, { specifier }) {
      const bare = specifier.replace(/^.*!|\?.*/g, "");
      if (!/^\.\.?(?:\/|$)/.test(bare)) return resolveBare(from, bare);
      const found = filesAt(folderOf(from), bare);
      return found.length > 0 ? found : undefined;
    },
    isEntry(path) {
      const owner = packages.of(path);
      if (!owner) return LOADED.test(path) || LOADED.test(posix.basename(path));
      const inner = within(owner.folder, path);
      return LOADED.test(inner) || owner.loads(inner);
    },
    isFromKit: (path) => hasKit && /(?:^|\/)ui\/[a-z-]+\.\w+$/.test(path),
    audienceOf: (path) => packages.of(path)?.audience ?? "open",
    projectOf: packages.projectOf,
  };
}
