import type { ParsedLanguage } from "../language";
import type { Conversions, ParsedIdioms } from "../model/idioms";
import type { TypeEscapes } from "../model/type-escapes";
import { debugging } from "./debugging";
import { lexicon, lexiconWithJsx } from "./lexicon";
import { modules } from "./modules";
import { commands, deniesUnused, deniesUnusedInScript } from "./project";
import { respellJavaScript, respellTsx, respellTypeScript } from "./respell";
import { structure } from "./structure";
import { treeRegions } from "./tree-regions";
import { testing } from "./testing";
import { dependencies } from "./dependencies";
import { gatesInCode } from "../gates";
import { catchClause } from "../c-family";

const conversions: Conversions = {
  calls: /(?<![\w$.]|new )(String|Number|Boolean)\(/g,
  gives: { Number: /^parse(?:Int|Float)$/ },
  toText: "String",
};

const idioms: ParsedIdioms = {
  privateHeads: /^\s*(?:private |#|(?:async )?function |const )/,
  handlers: [
    catchClause(/^/),
    { kind: "callback", head: /\.catch\(\s*(?:async )?\(?([\w$: ]{0,40})\)? =>\s\{?/g, broad: /^/ },
    { kind: "callback", head: /\.catch\((?:function ?\((\w*)\) \{|(?=console\.))/g, broad: /^/ },
    { kind: "branch", head: /\bif \((?:!\w+\.ok|\w+\.status !==? 200|err(?:or)?)(?: \|\| [^()]{1,60})?\) \{?/g, broad: /^/ },
    { kind: "branch", head: /\belse \{(?<=\bif \(\w+\.ok\) \{[^{}]{0,400}\}\s*else \{)/g, broad: /^/ },
  ],
  stubs: {
    openings: /\{\s*(?=throw new \w*Error\()|\bfunction [\w$]+\([^()]{0,300}\)[^\n{};]{0,200}\{(?=\s*\})/g,
    abstractTypes: /\b(?:abstract|interface)\b/,
    parents: /(?<=\bextends )[\w$]+/g,
    // An empty constructor, or a component.
    isOptional: ({ text }) => /^function [A-Z][^{]*\{\s*\}$/.test(text),
  },
  abstractions: /^(?:export )?(?:interface (\w+)|abstract class (\w+)|(?:class|function|const) (\w+Factory)\b)/dgm,
  exported: /^export/,
  conversions,
};

const typeEscapes: TypeEscapes = {
  directives: /^[\s*]*@ts-(?:ignore|nocheck|expect-error)\b/,
  wholeFile: /@ts-nocheck/,
  ownModules: /^["']?(?:[.~#]|@\/|src\/)/,
  platformNames:
    /^(?:import|require|module|window|document|navigator|global(?:This)?|process|performance|Deno|Bun|Window|Document|Navigator|Node|Request(?:Init)?|Response|Headers|File|Blob|Function|Object|Date|WebSocket)$|(?:Error|Event|Element|Context|Stream)$/,
};

function isPrivate(line: string, header: string, code: string): boolean {
  if (/^(?:private |(?:static |async )*#)/.test(line)) return true;
  const name = /^(?:(?:async )?function\*?|const|let|type|interface|class) (\w+)/.exec(line)?.[1];
  if (!name || /\b(?:declare|namespace)\b/.test(header)) return false;
  // What a script declares is global, and a module may export a name further down.
  const exported = code.match(/\bexport (?:type )?\{[^}]*|\bexport (?:default|=) .*|\bexports\b.*?= *(?:\{[^]*?\n\}|.*)/g) ?? [];
  return /\b(?:import|export|exports|require)\b/.test(code) && !exported.some((list) => list.split(/\W+/).includes(name));
}

export const javascript: ParsedLanguage = {
  name: "JavaScript",
  kind: "code",
  family: "javascript",
  ...lexiconWithJsx,
  grammar: { parser: "JavaScript", respell: respellJavaScript },
  structure,
  treeRegions,
  debugging,
  idioms,
  modules,
  testing,
  dependencies,
  gates: gatesInCode,
  typeEscapes,
  project: { commands, deniesUnused: deniesUnusedInScript },
  comments: {
    isPrivate,
    hasBracedComments: true,
    linters: {
      files: ["package.json", ".eslintrc", ".eslintrc.json", ".eslintrc.js", ".eslintrc.cjs"],
      demand: /eslint-plugin-[jt]sdoc|(?:require|valid)-jsdoc|eslint-config-google/,
    },
    fragments: [
      ["", ""],
      ["x = {", "}"],
      ["class X {", "}"],
      ["switch (x) {", "}"],
    ],
  },
  waivers: { ruleNames: /^(?:no-|@typescript)/ },
  keywords: {
    modifiers:
      "const let var class extends implements interface enum export default static readonly public private protected async new this super as typeof void case",
    imports: "import",
    functions: "function",
    actions: "return throw await yield break continue delete instanceof in of",
    controls: "if else for while do switch try catch finally",
  },
};

export const typescript: ParsedLanguage = {
  ...javascript,
  ...lexicon,
  name: "TypeScript",
  grammar: { parser: "TypeScript", respell: respellTypeScript },
  isTyped: true,
  // Words after it make it the text of a page, or the first half of a double cast.
  typeEscapes: {
    ...typeEscapes,
    casts: /\bas any\b(?! +\w)|(?<=[=(,] ?)<any>(?=[\w(])/g,
    looseTypes: /(?<=[\w)?}\]]): any\b|(?<=\w<)any(?=[[>])|\bas (?:unknown|any) as\b/g,
  },
  declarationPaths: /\.d\.[cm]?ts$/,
  idioms: {
    ...idioms,
    typeTests: {
      pattern:
        /\btypeof (\w+) [!=]==? ["'](\w+)["']|\bArray\.isArray\((\w+)\)|(?<![\w.])(\w+)(?: [!=]==? (?:null|undefined)\b|\?\.| \?\? )|!(?<=\bif \(!)(\w+)(?=\)| \|\|)/g,
      definite: /^(?:(string|number|boolean)|(?:readonly )?[\w.]+\[\]|(?:Array|Map|Set|Record)<[^|]*>|(?<named>[A-Z]\w+))$/,
    },
    conversions: { ...conversions, doubleCasts: /\bas (?:unknown|any) as\b(?=(?<plain>\s+(?:number|string|boolean)\b(?!\s*[[|]))|)/g },
  },
  project: { commands, deniesUnused },
};

export const tsx: ParsedLanguage = { ...typescript, ...lexiconWithJsx, name: "TSX", grammar: { parser: "Tsx", respell: respellTsx } };
