import type { ParsedLanguage } from "../language";
import type { Debugging } from "../model/debugging";
import type { ParsedIdioms } from "../model/idioms";
import type { Project } from "../model/project";
import { imports } from "./imports";
import { lexicon } from "./lexicon";
import { respell } from "./respell";
import { structure } from "./structure";
import { testing } from "./testing";

const debugging: Debugging = {
  prints: /(?<![\w.]|func |\) )(?:fmt\.Print(?:ln|f)?|println|spew\.Dump)(?=\()/g,
  dumps: /^spew\./,
  chosen: /\.Print$/,
  breakpoints: /(?<![\w.])runtime\.Breakpoint(?=\()/g,
  signs: {
    entry: /^func main\(/m,
    command: /\bflag\.Parse\(|&(?:cobra|cli)\.(?:Command|App)\{/,
    readsArguments: /\bos\.Args/g,
    reader: /\bos\.Stdin\b|\bfmt\.Scan|\bos\.Stdout *=(?!=)|\/\/ (?:Unordered o|O)utput:/,
    hosted: /\b(?:lambda|cloudfunction)\.Start\(|\/aws-lambda-go\/|\/functions-framework-go\//,
  },
};

const idioms: ParsedIdioms = {
  handlers: [
    { kind: "branch", head: /\b(err) != nil (?:\|\| [^{\n]{1,80})?\{/g, broad: /^/ },
    { kind: "discard", head: /\b_ :?= (?!\w+\.Write(?:String)?\()[\w.]+\(\w*/g, broad: /^/ },
  ],
  privateHeads: /^func [a-z]/,
  stubs: { openings: /\{\s*(?=panic\()/g },
  panics: /^panic$/,
  abstractions: /^type (?:([a-z]\w*) interface\b|([a-z]\w*Factory) )/dgm,
  conversions: { calls: /(?<![\w.\]])(string|u?int(?:8|16|32|64)?|float(?:32|64))\(/g, toText: "string", enforcesTypes: true },
};

const project: Project = {
  commands: async ({ code }, tree) => ({
    any: /^package main$/m.test(code) || (await tree.around("main.go")).length > 0,
    isThisFile: false,
  }),
  deniesUnused: async () => true,
};

/** gofmt sorts imports, and aligns fields, keys and values, over the lines that no comment parts. */
const SORTED_OR_ALIGNED = /^(?!(?:return|defer|go|var|case|if|for)\b)(?:"|[\w.]+(?:, \w+)* +(?!:=| )|\S+: |func .*\}$)/;

export const go: ParsedLanguage = {
  name: "Go",
  kind: "code",
  family: "go",
  ...lexicon,
  grammar: { parser: "go", respell, callPattern: (call) => ({ context: `func _() { ${call} }`, selector: "call_expression" }) },
  structure,
  debugging,
  idioms,
  modules: { imports },
  project,
  testing,
  isTyped: true,
  comments: {
    documents: /^(?:func|type|var|const|package)\b/,
    isPublic: (line, path) =>
      /^(?:package\b|import "C"|_ "|import _ )/.test(line) ||
      (!path.endsWith("_test.go") && /^(?:(?:func (?:\(.*?\) )?|type |var |const )[A-Z]|(?:var|const) \(|[A-Z]\w*(?:$|[ ,(]))/.test(line)),
    isPrivate: (line) => /^func (?:\(.*?\) )?[a-z_]/.test(line),
    holdsLayout: (above, below, followsBlankLine) => !followsBlankLine && [above, below].every((line) => SORTED_OR_ALIGNED.test(line)),
    fragments: [
      ["package x\nfunc x() {", "}"],
      ["package x", ""],
      ["package x\nvar x = X{", "}"],
    ],
  },
  waivers: { ruleNames: /^[a-z]+$/ },
  keywords: {
    modifiers: "var const type struct interface map chan case default",
    imports: "import package",
    functions: "func",
    actions: "return defer go break continue range goto",
    controls: "if else for switch select",
  },
};
