import { posix } from "node:path";
import { readToml } from "../../../base/toml";
import { within } from "../../../base/folders";
import {
  nearestManifests,
  topStatements,
  type Audience,
  type Declaration,
  type Layout,
  type Linkage,
  type LinkedTree,
  type Outline,
} from "../model/linkage";
import type { Source } from "../model/source";
import { declaredModules, placesOf } from "./modules";

/** A macro declares the modules. */
const COMPUTED_LOAD = /\bmod\s+[$#]\w|\bautomod::dir!|\binclude!\(\s*(?!\s*")/g;
const ITEM =
  /^(pub(?:\([^)]*\))?\s+)?(?:(?:const|async|unsafe)\s+)*(fn|struct|enum|trait|type|const|static(?: mut)?)\s+([A-Za-z]\w*)(?=[\s(<:;{=])/;
/** Any other attribute may register its item, or say that it is unused on purpose. */
const PLAIN_ATTRIBUTE = /^#\[(?:derive|inline|must_use|doc|serde|repr|non_exhaustive|cfg)\b[^\n#]*\]$/;
/** Cargo finds these by itself. So it does with tests, examples and whatever else is outside `src`. */
const TARGET = /^(?!src\/)|^src\/(?:main\.rs|lib\.rs|bin\/[^/]+(?:\/main\.rs)?)$/;

function declarationsOf(code: string): Declaration[] {
  const statements = topStatements(code);
  const allowsUnused = /#!\[(?:allow|expect)\([^)]*\b(?:dead_code|unused)\b/.test(code);
  return statements.flatMap(({ head, start, end }, index): Declaration[] => {
    const [, visibility, keyword, name] = ITEM.exec(head) ?? [];
    if (!name) return [];
    let first = index;
    while (statements[first - 1]?.head.startsWith("#[")) first--;
    const attributes = statements.slice(first, index);
    // A trait's methods are called without its name.
    const isRegistered =
      allowsUnused || name === "main" || keyword === "trait" || attributes.some((each) => !PLAIN_ATTRIBUTE.test(each.head));
    return [
      {
        name,
        start: attributes[0]?.start ?? start,
        end,
        isFunction: keyword === "fn",
        isExported: visibility?.trim() === "pub",
        isRegistered,
      },
    ];
  });
}

function outline({ code }: Source): Outline {
  return {
    uses: declaredModules(code).map(({ 1: name, index }) => ({ specifier: name!, start: index, timing: "never" })),
    declarations: declarationsOf(code),
    nature: /\bfn main\(/.test(code) ? "program" : "declares",
    // These macros make names out of pieces.
    isReflective: /\b(?:paste|concat_idents)!/.test(code),
    computedLoads: [...code.matchAll(COMPUTED_LOAD)].map(({ index }) => index),
  };
}

function layoutOf(tree: LinkedTree): Layout {
  const crates = nearestManifests(tree, ["Cargo.toml"], (folder, text): Audience => {
    const toml = readToml(text);
    const has = (name: string): boolean => tree.outlines.has(posix.join(folder, "src", name));
    const isLibrary = has("lib.rs") || !toml || toml("lib") !== undefined;
    return !isLibrary || toml?.("package.publish") === false ? "private" : has("main.rs") ? "open" : "public";
  });
  return {
    resolve(from, { specifier }) {
      const found = placesOf(from, specifier).filter((path) => path !== from && tree.outlines.has(path));
      return found.length > 0 ? found.map((path) => ({ path, isExact: found.length === 1 })) : undefined;
    },
    isEntry: (path) => !crates.of(path) || TARGET.test(within(crates.projectOf(path), path)),
    audienceOf: (path) => crates.of(path) ?? "public",
    projectOf: crates.projectOf,
  };
}

export const linkage: Linkage = {
  paths: /\.rs$/,
  outline,
  layoutOf,
  moduleOf: (path) => path.replace(/(?:\/mod)?\.rs$/, ""),
  isClosed: true,
};
