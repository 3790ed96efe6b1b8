import { posix } from "node:path";
import { wordSet } from "../../../base/words";
import { importsIn, lastName, stemOf, type Import, type Modules, type Reference } from "../model/modules";
import type { Source } from "../model/source";
import type { Span } from "../../syntax/region";
import { MAY_BE_LOADED } from "../model/conventions";
import { isEntryPoint } from "./entry-points";
import { computedLoads, loadsOf, marginOf } from "./imports";
import { compilerOption } from "./project";

const JSX_FACTORIES = wordSet("React h jsx Fragment createElement");
const JSX_CONFIGS = "jsconfig.json deno.json .babelrc babel.config.js babel.config.json vite.config.js vite.config.ts".split(" ");
const JSX_SETTING = /(?<=\b(?:jsx\w+|pragma\w*|reactNamespace)["']?: *["'])[\w$]+/g;
const ENDINGS = ["ts", "tsx", "js", "jsx", "mjs", "cjs", "mts", "cts", "vue", "svelte"];
const RELATIVE = /^\.\.?(?:\/[^\s${}]{0,300})?$/;

const stringsOf = (source: Source): Span[] => source.regions.flatMap(({ kind, body }) => (kind === "string" ? body : []));

function referenceTo(specifier: string, from: string): Reference {
  const target = posix.join(posix.dirname(from), specifier.replace(/[?#].*/, "")).replace(/\/$/, "");
  const bare = target.replace(/\.(?:[cm]?[jt]sx?|vue|svelte)$/, "");
  return { stem: stemOf(`${bare}.js`), paths: () => ENDINGS.flatMap((ending) => [`${bare}.${ending}`, `${bare}/index.${ending}`]) };
}

function find(source: Source): Import[] {
  return loadsOf(source).flatMap((load) => {
    const { form, start, end, items, specifier } = load;
    const isPlainRequire =
      form === "require" && marginOf(source, load) === "" && /^;?[ \t]*(?:\n|$)/.test(source.code.slice(end, end + 200));
    return form === "import" || isPlainRequire
      ? importsIn({ start, end }, items, ({ text }) => ({ name: lastName(text), module: specifier }))
      : [];
  });
}

export const modules: Modules = {
  imports: {
    keyword: /\b(?:import|require)\b/,
    find,
    statements: ["import_statement", "lexical_declaration", "variable_declaration"],
    standard: /^(?:node:)?(?:util|fs|path|console|process|perf_hooks)$/,
    async mayBeUsedUnseen({ text }, { name, module }, tree) {
      // Such an entry of a package sets it up as it loads, as `chart.js/auto` does.
      if (/^[^.].*\/(?:auto|register|polyfills?)$/.test(module)) return true;
      if (!/<\/|\/>/.test(text)) return false;
      const configured = await Promise.all(["jsxFactory", "jsxFragmentFactory"].map((option) => compilerOption(tree, option)));
      for (const { text } of await tree.around(...JSX_CONFIGS)) configured.push(...(text.match(JSX_SETTING) ?? []));
      return JSX_FACTORIES.has(name) || configured.some((factory) => String(factory).split(".")[0] === name);
    },
  },
  files: {
    // A worker, a mock and an asset are named by a relative path too.
    references: (source) =>
      stringsOf(source)
        .map((span) => source.slice(span))
        .filter((text) => RELATIVE.test(text))
        .map((specifier) => referenceTo(specifier, source.path)),
    looseText(source) {
      const resolved = new Set(loadsOf(source).flatMap(({ specifier, at }) => (RELATIVE.test(specifier) ? at : [])));
      return stringsOf(source)
        .flatMap((span) => (resolved.has(span.start) ? [] : source.slice(span)))
        .join("\n");
    },
    conventions: [MAY_BE_LOADED],
    folderFiles: ["index.js", "index.ts"],
    computedLoads,
    isEntryPoint,
  },
};
