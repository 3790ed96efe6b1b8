import type { ParsedLanguage } from "../language";
import type { ParsedIdioms } from "../model/idioms";
import { debugging } from "./debugging";
import { lexicon } from "./lexicon";
import { modules } from "./modules";
import { project } from "./project";
import { respell } from "./respell";
import { structure } from "./structure";
import { testing } from "./testing";

const BROAD = /(?<![\w.])(?:Base)?Exception\b|^$/;

const idioms: ParsedIdioms = {
  typeTests: {
    pattern: /\bisinstance\((\w+), (\w+)\)|(?<![\w.])(\w+) is (?:not )?None\b/g,
    definite: /^(?!Any|Optional|Union|object|.*(?:\||Json|JSON|Value|Like|Maybe))(\w\w+)(?:\[.*\])?$/,
  },
  privateHeads: /\bdef _(?!_)/,
  handlers: [
    { kind: "clause", head: /\bexcept\b([^:]{0,200}):/g, broad: BROAD },
    { kind: "branch", head: /\bif (?:not \w+\.ok|\w+\.status(?:_code)? (?:!= 200|>= 400)):/g, broad: /^/ },
    { kind: "suppressor", head: /\b(?<![\w.])(?:contextlib\.)?suppress\(([\w., ]{1,200})\)(?=[^\n]*:)/g, broad: BROAD },
  ],
  stubs: {
    openings:
      /\bdef \w+\((?:[^()]|\([^()]{0,200}\)){0,1000}\)(?: *->[^\n:]{1,200})?:\s*(?:r?(?:"""|''')\s*(?:"""|''')\s*)?(?=pass\b|return None\b|raise NotImplemented)/g,
    abstractTypes: /\b(?:ABC|ABCMeta|Protocol)\b/,
    parents: /(?<=\bclass \w+\()[^()]+/g,
    overrides: /\(/,
    plainAnnotations: /^@(?:static|class)method/,
    nothing: "None",
    isOptional: (definition) =>
      /^(?:if_statement|else_clause|except_clause|function_definition)$/.test(definition.parent?.parent?.kind ?? "") ||
      /^def (?:__\w+__|[A-Z])[^#]*$/.test(definition.text),
  },
  abstractions: /^(?:class (\w+)\([^()\n]{0,200}\b(?:ABC|Protocol)\b|class (\w+Factory)\b|def (\w+_factory)\b)/dgm,
  conversions: {
    calls: /(?<![\w.])(str|int|float|bool|list|dict|set|tuple)\(/g,
    gives: { str: /^(?:repr|json\.dumps)$/, int: /^len$/, bool: /^isinstance$/, list: /^sorted$/ },
    toText: "str",
    // A float parameter accepts an int, a bool one anything truthy, and `list(x)` makes a copy.
    stillConvert: /^(?:float|bool|list|dict|set|tuple)$/,
  },
};

export const python: ParsedLanguage = {
  name: "Python",
  kind: "code",
  family: "python",
  ...lexicon,
  grammar: { parser: "python", respell },
  structure,
  debugging,
  idioms,
  modules,
  project,
  testing,
  typeEscapes: {
    casts: /\bcast\(\s*(?:\w+\.)?Any, *[\w.]*/g,
    // What a wrapper passes on has no better type.
    looseTypes: /(?:(?<![*\w])\w+:|->) Any\b/g,
    directives: /^\s*(?:(?:type|pyright|ty): ?ignore(?![\w-]| ?\[)|mypy: ignore-errors)/,
    wholeFile: /ignore-errors/,
    ownModules: /^\./,
    // A package that has no types, and the stand-in for one that is not installed.
    evident: /^\s*(?:import |from \S+ import |\w+ = None\s*$)/,
  },
  testPaths: /(?:^|\/)(?:test_[^/]*|conftest|tests)\.py$/,
  declarationPaths: /\.pyi$/,
  comments: {
    hasDocstrings: true,
    sortsImports: true,
    isPrivate: (line) => /^(?:async )?def _(?!_\w+__\()/.test(line),
    linters: {
      files: ["pyproject.toml", "ruff.toml", ".ruff.toml", "setup.cfg", "tox.ini", ".flake8", ".pylintrc", ".pre-commit-config.yaml"],
      demand:
        /pydoc(?:style|lint)|darglint|pylint|interrogate|docstring-(?:convention|min|rgx)|flake8-docstrings|docparams|["'](?:D1?\d{0,2}|DOC|ALL)["']/,
    },
    readAtRunTime: /\b(?:__doc__|getdoc|getsource)\b/,
    // Formatters put a blank line above a definition, unless a comment opens its block.
    holdsLayout: (above, below) => /^(?!def |async def |class ).*:$/.test(above) && /^(?:@|def |async def |class )/.test(below),
    fragments: [
      ["", ""],
      ["x = {", "}"],
      ["x(", ")"],
      ["if x:\n pass", ""],
    ],
  },
  waivers: { ruleNames: /^[A-Z]+\d+$/ },
  keywords: {
    modifiers: "class async as global nonlocal pass",
    imports: "import from",
    functions: "def lambda",
    actions: "return raise await yield break continue del assert and or not in is",
    controls: "if elif else for while try except finally with",
    hasKeywordArguments: true,
  },
};
