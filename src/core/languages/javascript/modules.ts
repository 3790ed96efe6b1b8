import { posix } from "node:path";
import { parseManifest } from "../../../base/json";
import { wordSet } from "../../../base/words";
import { lastName, LISTED_ITEM, readImports, stemOf, TOP_LEVEL_ACTION, type Modules, type Reference } from "../model/modules";
import { compilerOption } from "./project";

const IMPORT =
  /^[ \t]*import\b(?![ \t]*[.("'])([^"'`;()=]{1,5000}?)\bfrom\s*["'] *["']|^(?:const|let|var)\b([^"'`;()=]{1,2000})= *require\(["'] *["']\)(?=;?[ \t]*$)/dgm;
const JSX_FACTORIES = wordSet("React h jsx Fragment createElement");
const JSX_CONFIGS = "jsconfig.json deno.json .babelrc babel.config.js babel.config.json vite.config.js vite.config.ts".split(" ");
const JSX_SETTING = /(?<=\b(?:jsx\w+|pragma\w*|reactNamespace)["']?: *["'])[\w$]+/g;
const ENDINGS = ["ts", "tsx", "js", "jsx", "mjs", "cjs", "mts", "cts", "vue", "svelte"];
export const RUNS_ITSELF = /\brequire\.main\b|\bimport\.meta\.main\b|\bprocess\.argv\b/;
const AUTO_IMPORTERS = ["nuxt.config.ts", "nuxt.config.js", "components.d.ts"];

function referenceTo(specifier: string, from: string): Reference {
  const target = posix.join(posix.dirname(from), specifier.replace(/[?#].*/, "")).replace(/\/$/, "");
  const bare = target.replace(/\.(?:[cm]?[jt]sx?|vue|svelte)$/, "");
  return { stem: stemOf(`${bare}.js`), paths: () => ENDINGS.flatMap((ending) => [`${bare}.${ending}`, `${bare}/index.${ending}`]) };
}

export const modules: Modules = {
  imports: {
    find: (source) =>
      readImports(source, [IMPORT, LISTED_ITEM], (item, statement) =>
        item === "type" ? undefined : { name: lastName(item), module: /["']([^"']*)["']\)?$/.exec(statement.slice(-300))?.[1] ?? "" },
      ),
    statements: ["import_statement", "lexical_declaration", "variable_declaration"],
    standard: /^(?:node:)?(?:util|console|process|perf_hooks)$/,
    async mayBeUsedUnseen({ text }, { name }, tree) {
      if (!/<\/|\/>/.test(text)) return false;
      const configured = await Promise.all(["jsxFactory", "jsxFragmentFactory"].map((option) => compilerOption(tree, option)));
      for (const { text } of await tree.around(...JSX_CONFIGS)) configured.push(...(text.match(JSX_SETTING) ?? []));
      return JSX_FACTORIES.has(name) || configured.some((factory) => String(factory).split(".")[0] === name);
    },
  },
  files: {
    references: (source) =>
      source.regions
        .flatMap(({ kind, body }) => (kind === "string" ? [source.slice(body)] : []))
        .filter((specifier) => /^\.\.?(?:\/[^\s${}]{0,300})?$/.test(specifier))
        .map((specifier) => referenceTo(specifier, source.path)),
    async isEntryPoint({ code }, tree, wasImported) {
      if (RUNS_ITSELF.test(code) || (!wasImported && TOP_LEVEL_ACTION.test(code) && !/\bexports?\b/.test(code))) return true;
      const [manifest] = await tree.around("package.json");
      const exportsByPattern = JSON.stringify(parseManifest(manifest?.text).exports ?? "").includes("*");
      return exportsByPattern || (await tree.around(...AUTO_IMPORTERS)).length > 0;
    },
  },
};
