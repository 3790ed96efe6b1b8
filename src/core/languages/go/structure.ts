import * as form from "../model/forms";
import type { Binder, Harmless, Hazards, Scoping, Structure } from "../model/structure";

const forms = form.readers({
  "int_literal float_literal imaginary_literal rune_literal true false nil": form.literal,
  identifier: form.name,
  "interpreted_string_literal raw_string_literal": form.text(),
  selector_expression: form.member,
  "index_expression slice_expression": form.index,
  "binary_expression unary_expression": form.operation("+ - * / % == != < <= > >= && || ! & | ^ << >>"),
  "parenthesized_expression expression_statement": form.wrapper,
  expression_list: (node) => form.wrapper(node) ?? form.collection(node),
  call_expression: form.call("selector_expression", "argument_list"),
  "short_var_declaration assignment_statement": form.assignment("left", "right"),
  "var_spec const_spec": form.assignment("name", "value"),
  return_statement: form.returns,
  continue_statement: form.nextRound,
});

const DECLARED: Binder = { field: "left", role: "variable", reach: "after" };
const SPECIFIED: Binder = { field: "name", role: "variable", reach: "after" };

const scoping: Scoping = {
  scopes: [
    "block",
    "if_statement",
    "for_statement",
    "expression_switch_statement",
    "type_switch_statement",
    "expression_case",
    "type_case",
    "default_case",
    "communication_case",
    "function_type",
    "method_elem",
  ],
  binders: {
    short_var_declaration: DECLARED,
    range_clause: DECLARED,
    receive_statement: DECLARED,
    var_spec: SPECIFIED,
    const_spec: SPECIFIED,
    type_switch_statement: { field: "alias", role: "variable", reach: "inside" },
    parameter_declaration: { field: "name", role: "parameter" },
    variadic_parameter_declaration: { field: "name", role: "parameter" },
    function_declaration: { field: "name", role: "definition" },
    type_spec: { field: "name", role: "definition", reach: "after" },
    type_alias: { field: "name", role: "definition", reach: "after" },
    import_spec: { field: "name", role: "import" },
  },
  patterns: /^expression_list$/,
  patternValues: [],
  writes: ["assignment_statement", "inc_statement", "dec_statement", "keyed_element", "package_clause"],
  targets: /^(?:expression_list|literal_element|parenthesized_expression)$/,
  memberNames: /^field_identifier$/,
};

const harmless: Harmless = {
  functions: /^(?:len|cap|string|fmt\.Sprint(?:f|ln)?|reflect\.TypeOf|time\.(?:Now|Since))$/,
  formatters: /^fmt\.Sprintf$/,
  conversions: /^(?:String|Error)$/,
  methods: /^(?:Unix\w*|Seconds|Milliseconds|Format)$/,
  builtInTypes: /^time\.(?:Time|Duration)$/,
  groups: ["block", "statement_list", "if_statement"],
};

const DOT_IMPORT = /^(?:import)?[ \t]+\.[ \t]+["`]/m;

const hazards: Hazards = {
  hasSeparators: true,
  mayGoUnread({ end, isMember, binding }, { text }) {
    if (isMember || binding) return isMember || binding!.role === "parameter" || (binding!.role !== "import" && !binding!.scope);
    // A name with a dot after it and no declaration in sight is an imported package.
    return text[end] !== "." && !DOT_IMPORT.test(text);
  },
};

export const structure: Structure = {
  forms,
  statementLists: ["statement_list"],
  functions: ["function_declaration", "method_declaration", "func_literal"],
  receiverOf(definition) {
    const [, self, type] = /^\(\s*(?:([^\s*]+)\s+)?\*?\s*([^\s[)]+)/.exec(definition.field("receiver")?.text ?? "") ?? [];
    return type === undefined ? undefined : { type, self };
  },
  classes: [],
  conditions: { if_statement: "condition", binary_expression: "left" },
  definitions: {
    function_declaration: "name",
    method_declaration: "name",
    method_elem: "name",
    type_spec: "name",
    type_alias: "name",
    field_declaration: "name",
    const_spec: "name",
    var_spec: "name",
  },
  variables: ["const_spec", "var_spec"],
  scoping,
  harmless,
  hazards,
};
