import type { Node } from "../../syntax/tree";
import * as form from "../model/forms";
import type { Handlers, Harmless, Scoping, Structure } from "../model/structure";

const invocation: form.Reader = (node) => {
  const [receiver, method] = [node.field("object"), node.field("name")!.text];
  const callee = form.calleeText(receiver ? `${receiver.text}.${method}` : method);
  return { is: "call", callee, receiver, method, args: node.field("arguments")!.parts };
};

/** One with a body defines a class, whose initialisers run. */
const creation: form.Reader = (node) =>
  node.parts.at(-1)!.kind === "argument_list"
    ? { is: "call", callee: `new ${node.field("type")!.text}`, args: node.parts.at(-1)!.parts }
    : undefined;

const forms = form.readers({
  "decimal_integer_literal hex_integer_literal decimal_floating_point_literal character_literal true false null_literal": form.literal,
  "identifier this": form.name,
  string_literal: form.text("string_interpolation"),
  field_access: form.member,
  array_access: form.index,
  "binary_expression unary_expression ternary_expression": form.operation("+ - * / % == != < <= > >= && || ! ~ & | ^ << >> >>> ? :"),
  "parenthesized_expression expression_statement": form.wrapper,
  method_invocation: invocation,
  object_creation_expression: creation,
  variable_declarator: form.assignment("name", "value"),
  assignment_expression: form.assignment("left", "right"),
  return_statement: form.returns,
  throw_statement: form.throws,
  continue_statement: form.nextRound,
});

const scoping: Scoping = {
  scopes: [
    "block",
    "constructor_body",
    "class_body",
    "switch_block",
    "catch_clause",
    "for_statement",
    "enhanced_for_statement",
    "try_with_resources_statement",
  ],
  binders: {
    variable_declarator: ({ parent }) => ({
      field: "name",
      role: "variable",
      reach: parent!.kind === "field_declaration" ? "scope" : "after",
    }),
    enhanced_for_statement: { field: "name", role: "variable", reach: "inside" },
    resource: { field: "name", role: "variable" },
    catch_formal_parameter: { field: "name", role: "variable" },
    formal_parameter: { field: "name", role: "parameter" },
    inferred_parameters: { role: "parameter" },
    lambda_expression: { field: "parameters", role: "parameter", reach: "inside" },
    class_declaration: { field: "name", role: "definition" },
  },
  patterns: /^$/,
  patternValues: [],
  writes: ["assignment_expression", "update_expression"],
};

const harmless: Harmless = {
  functions: /^(?:String\.(?:valueOf|format)|Arrays\.(?:deepT|t)oString|Objects\.toString|System\.(?:currentTimeMillis|nanoTime))$/,
  formatters: /^String\.format$/,
  conversions: /^(?:toString|getClass)$/,
  // `get` is left out: it reorders a LinkedHashMap that keeps the order of access.
  methods: /^(?:size|length|isEmpty|trim|keySet|values|getName|getSimpleName|getMessage|isPresent)$/,
  builtInTypes:
    /^(?:String(?:Builder)?|\w*Exception|Throwable|(?:Array|Linked|Hash|Tree)?(?:List|Set|Map|Queue|Deque|Collection|Optional)(?:<.*>)?)$/,
  groups: ["block", "if_statement"],
  loops: { opening: /^for\b/, field: "value" },
};

const handlers: Handlers = {
  guards: ["try_statement", "try_with_resources_statement"],
  clauses: ["catch_clause"],
  read({ parts: [parameter] }) {
    const types = parameter!.parts.find(({ kind }) => kind === "catch_type")?.parts ?? [];
    return { types: types.map(({ text }) => text), name: parameter!.field("name")?.text };
  },
  broadTypes: /^(?:Exception|RuntimeException|Throwable)$/,
};

const annotationsOf = ({ parts: [first] }: Node): Node[] => (first?.kind === "modifiers" ? first.parts : []);

export const structure: Structure = {
  forms,
  statementLists: ["block", "constructor_body", "switch_block_statement_group"],
  isStatement: ({ kind }) => kind !== "switch_label",
  functions: ["method_declaration", "constructor_declaration", "lambda_expression"],
  classes: ["class_declaration", "interface_declaration", "enum_declaration", "record_declaration"],
  conditions: { if_statement: "condition", ternary_expression: "condition", binary_expression: "left" },
  annotationsOf,
  handlers,
  definitions: {
    class_declaration: "name",
    interface_declaration: "name",
    enum_declaration: "name",
    record_declaration: "name",
    enum_constant: "name",
    method_declaration: "name",
    variable_declarator: "name",
  },
  variables: ["variable_declarator"],
  scoping,
  harmless,
  hazards: { locals: ["local_variable_declaration"] },
};
