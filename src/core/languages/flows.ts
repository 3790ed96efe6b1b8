// The flow of each language that has a grammar. It stands apart from their other tables so that no hook loads it.
import type { Query } from "../syntax/tree";
import { structure as goStructure } from "./go/structure";
import { structure as javaStructure } from "./java/structure";
import { structure as javascriptStructure } from "./javascript/structure";
import type { Language } from "./language";
import type { Flow } from "./model/flow";
import { structure as pythonStructure } from "./python/structure";
import { structure as rustStructure } from "./rust/structure";

const C_LOGIC = { kind: "binary_expression", operators: String.raw`&&|\|\|` };
const labelled = (label: string, ...kinds: string[]): Query[] => kinds.map((kind) => ({ kind, has: { kind: label } }));

const javascript: Flow = {
  choice: "if_statement",
  loops: ["for_statement", "for_in_statement", "while_statement", "do_statement"],
  branches: ["ternary_expression", "switch_statement", "catch_clause"],
  jumps: labelled("statement_identifier", "break_statement", "continue_statement"),
  logic: C_LOGIC,
  isWrapper: () => true,
  // Components, constructors and hooks.
  classLikeNames: /^(?:use)?[A-Z](?![A-Z]+$)/,
  members: ["method_definition", "pair", "assignment_expression"],
  selves: ["this."],
};

const python: Flow = {
  loops: ["for_statement", "while_statement"],
  branches: ["if_statement", "conditional_expression", "match_statement", "except_clause"],
  jumps: [{ kind: "elif_clause" }, { kind: "else_clause" }],
  logic: { kind: "boolean_operator", operators: "and|or" },
  // A decorator holds one function and returns it.
  isWrapper(definition) {
    const statements = definition.field("body")?.parts ?? [];
    const kinds = statements.filter((statement) => !/^r?["']/.test(statement.text)).map(({ kind }) => kind);
    return /^\w+_definition,return_statement$/.test(kinds.join());
  },
  selves: ["self.", "cls."],
};

const go: Flow = {
  choice: "if_statement",
  loops: ["for_statement"],
  branches: ["expression_switch_statement", "type_switch_statement", "select_statement"],
  jumps: labelled("label_name", "break_statement", "continue_statement", "goto_statement"),
  logic: C_LOGIC,
  hasFolderScope: true,
};

const rust: Flow = {
  choice: "if_expression",
  loops: ["for_expression", "while_expression", "loop_expression"],
  branches: ["match_expression"],
  jumps: [
    ...labelled("label", "break_expression", "continue_expression"),
    { kind: "let_chain" },
    { kind: "let_declaration", has: { field: "alternative", kind: "block" } },
  ],
  logic: C_LOGIC,
  selves: ["self.", "Self::"],
};

const java: Flow = {
  choice: "if_statement",
  loops: ["for_statement", "enhanced_for_statement", "while_statement", "do_statement"],
  branches: ["ternary_expression", "switch_expression", "catch_clause"],
  jumps: labelled("identifier", "break_statement", "continue_statement"),
  logic: C_LOGIC,
  parameterNames: /\w+(?=\s*[,)])/g,
  selves: ["", "this."],
};

const FLOWS = new Map([
  [javascriptStructure, javascript],
  [pythonStructure, python],
  [goStructure, go],
  [rustStructure, rust],
  [javaStructure, java],
]);

export const flowOf = ({ structure }: Language): Flow | undefined => structure && FLOWS.get(structure);
