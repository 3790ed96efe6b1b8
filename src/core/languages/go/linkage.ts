// A package is a folder, and its files are compiled together.
import { posix } from "node:path";
import { groupBy } from "../../../base/collections";
import { folderOf, within } from "../../../base/folders";
import {
  nearestManifests,
  topStatements,
  type Audience,
  type Declaration,
  type Layout,
  type Linkage,
  type LinkedTree,
  type Outline,
  type Use,
} from "../model/linkage";
import type { Source } from "../model/source";
import { importStatementsOf } from "./imports";

const DECLARATION = /^(func|type|var|const) +([A-Za-z]\w*)(?=[\s([])/;
const DIRECTIVES = /^\/\/(?:go:|export |nolint|lint:| ?\+\w| ?@\w| ?swagger:)/m;
/** go.mod allows the path bare, quoted or in a block. */
const MODULE_PATH = /^\s*module\b[\s(]*["`]?([^\s"`()]+)/m;
/** The go command leaves these folders alone. */
const UNBUILT = /(?:^|\/)(?:[._][^/]*|testdata)\//;

function outline(source: Source): Outline {
  const { code, text } = source;
  const statements = topStatements(code);
  const uses = importStatementsOf(source).flatMap(([, packages]) =>
    packages.map(({ path, at }): Use => ({ specifier: path, start: at, timing: "never" })),
  );
  // Its build tag may be that of a tool which runs its functions, as Mage does.
  const isTagged = /^\/\/go:build .*\b(?:ignore|tools|mage|generate)\b/m.test(text);
  const declarations = statements.flatMap(({ head, start, end }, index): Declaration[] => {
    const [, keyword, name] = DECLARATION.exec(head) ?? [];
    if (!name) return [];
    const above = text.slice(statements[index - 1]?.end ?? 0, start);
    const mayAct = keyword === "var" && head.includes("(");
    const isRegistered = isTagged || mayAct || name === "main" || name === "init" || DIRECTIVES.test(above);
    return [{ name, start, end, isFunction: keyword === "func", isExported: /^[A-Z]/.test(name), isRegistered }];
  });
  const isProgram = isTagged || /^package main\b/m.test(code) || /^\/\/go:generate /m.test(text);
  return { uses, declarations, nature: isProgram ? "program" : "declares" };
}

function layoutOf(tree: LinkedTree): Layout {
  const packages = groupBy(tree.outlines.keys(), folderOf);
  const isCommand = (folder: string): boolean =>
    packages.get(folder)?.some((path) => tree.outlines.get(path)!.declarations.some(({ name }) => name === "main")) === true;
  const modules = nearestManifests(tree, ["go.mod"], (folder, text) => {
    const name = MODULE_PATH.exec(text.replace(/\/\/.*/g, ""))?.[1];
    // A module can only be fetched if its path starts with a host.
    const audience: Audience = name && !/^[^/]+\./.test(name) ? "private" : isCommand(folder) ? "open" : "public";
    return { folder, name, audience };
  });
  const byName = groupBy(modules.all, ({ name }) => name);
  // One file stands for its package, so that an import is one edge and not one for each file.
  const firstOf = (folder: string): string[] => packages.get(folder)?.slice(0, 1) ?? [];

  function audienceOf(path: string): Audience {
    const module = modules.of(path);
    if (!module) return "public";
    return /(?:^|\/)internal\//.test(within(module.folder, path)) || tree.outlines.get(path)!.nature === "program"
      ? "private"
      : module.audience;
  }

  return {
    resolve(_from, { specifier }) {
      const parts = specifier.split("/");
      const folders = parts.flatMap((_, index) =>
        (byName.get(parts.slice(0, index + 1).join("/")) ?? []).map(({ folder }) =>
          posix.join(folder, ...parts.slice(index + 1)).replace(/^\.$/, ""),
        ),
      );
      return folders.flatMap(firstOf).map((path) => ({ path, isExact: false }));
    },
    companionsOf: (path) => (firstOf(folderOf(path))[0] === path ? packages.get(folderOf(path))! : firstOf(folderOf(path))),
    isEntry: (path) => UNBUILT.test(path) || audienceOf(path) === "public",
    audienceOf,
    projectOf: modules.projectOf,
  };
}

export const linkage: Linkage = { paths: /\.go$/, outline, layoutOf, moduleOf: folderOf, isClosed: true };
