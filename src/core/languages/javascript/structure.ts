import type { Node } from "../../syntax/tree";
import * as form from "../model/forms";
import type { Binder, Harmless, Hazards, Scoping, Structure } from "../model/structure";

const isNoChain = ({ kind }: Node): boolean => kind !== "optional_chain";

const forms = form.readers({
  "number true false null undefined regex": form.literal,
  "identifier this shorthand_property_identifier": form.name,
  "string template_string": form.text("template_substitution"),
  member_expression: form.member,
  subscript_expression: ({ parts }) => ({ is: "index", object: parts[0]!, keys: parts.slice(1).filter(isNoChain) }),
  "binary_expression unary_expression ternary_expression": form.operation(
    "+ - * / % ** == === != !== < <= > >= && || ?? ! ~ & | ^ << >> >>> ? : typeof instanceof",
  ),
  "array object": form.collection,
  pair: (node) => (node.parts[0]!.kind === "computed_property_name" ? undefined : form.named(node)),
  "parenthesized_expression non_null_expression expression_statement": form.wrapper,
  "as_expression satisfies_expression": form.cast,
  // A tagged template calls its tag.
  call_expression: (node) => (node.parts.at(-1)!.kind === "arguments" ? form.call("member_expression", "arguments")(node) : undefined),
  new_expression: (node) => ({
    is: "call",
    callee: `new ${form.calleeText(node.parts[0]!.text)}`,
    args: node.field("arguments")?.parts ?? [],
  }),
  "variable_declarator public_field_definition": form.assignment("name", "value"),
  field_definition: form.assignment("property", "value"),
  assignment_expression: form.assignment("left", "right"),
  return_statement: form.returns,
  throw_statement: form.throws,
  continue_statement: form.nextRound,
  empty_statement: form.nothing,
});

const DEFINITION: Binder = { field: "name", role: "definition" };

const scoping: Scoping = {
  scopes: [
    "statement_block",
    "switch_body",
    "catch_clause",
    "for_statement",
    "for_in_statement",
    "function_signature",
    "function_type",
    "method_signature",
    "call_signature",
    "construct_signature",
  ],
  binders: {
    variable_declarator: ({ parent }) => ({
      field: "name",
      role: "variable",
      reach: parent!.kind === "variable_declaration" ? "function" : "scope",
    }),
    for_in_statement: { field: "left", role: "variable", reach: "inside" },
    catch_clause: { field: "parameter", role: "variable", reach: "inside" },
    formal_parameters: { role: "parameter" },
    required_parameter: { field: "pattern", role: "parameter" },
    optional_parameter: { field: "pattern", role: "parameter" },
    arrow_function: { field: "parameter", role: "parameter", reach: "inside" },
    function_declaration: DEFINITION,
    generator_function_declaration: DEFINITION,
    class_declaration: DEFINITION,
    abstract_class_declaration: DEFINITION,
    enum_declaration: DEFINITION,
    interface_declaration: DEFINITION,
    type_alias_declaration: DEFINITION,
    type_parameter: DEFINITION,
    internal_module: DEFINITION,
    import_clause: { role: "import" },
    import_require_clause: { role: "import" },
  },
  patterns: /pattern$|^(?:named_imports|import_specifier|namespace_import)$/,
  patternValues: ["right"],
  writes: ["assignment_expression", "augmented_assignment_expression", "update_expression"],
  targets: /pattern$|^parenthesized_expression$/,
  memberNames: /^(?:private_)?property_identifier$/,
};

const harmless: Harmless = {
  functions:
    /^(?:JSON\.stringify|Object\.(?:keys|values|entries)|Array\.isArray|String|Number|Boolean|Math\.(?:abs|ceil|floor|round|min|max)|Date\.now|new Date|performance\.now|process\.cwd|(?:util\.)?inspect)$/,
  serialisers: /^JSON\.stringify$/,
  conversions: /^toString$/,
  methods: /^(?:toFixed|toISOString|toLocale\w*String|getTime|to(?:Upper|Lower)Case|trim|repeat|slice|substring|join|includes|has)$/,
  readers: { methods: /^(?:toFixed|toISOString|toLocale\w*String|to(?:Upper|Lower)Case|substring|slice|includes)$/ },
  builtInTypes: /^: *(?:readonly )?(?:string|number|Date|[\w.]+\[\]|(?:Readonly)?(?:Array|Set|Map)<.*>)$/,
  getters: /\bget ([\w$#]+) ?\(|\bdefineProperty\([^,]{1,100},\s*["'`]([\w$]+)/g,
  activeMembers: /^(?:(?:offset|client|scroll)(?:Width|Height|Top|Left)|offsetParent|innerText)$/,
  watchers:
    /^(?:\$:|(?:\w+\.)?(?:watch\w*Effect|\$?effect(?:\.pre)?|\$derived\.by|create(?:Effect|Memo)|useSignalEffect|computed|autorun)\()/,
  groups: form.kinds(
    "statement_block if_statement else_clause try_statement catch_clause finally_clause for_statement lexical_declaration variable_declaration",
  ),
  loops: { opening: /^for ?\((?:const|let) /, field: "right" },
  runners: { methods: /^(?:forEach|map|filter|some|every|find)$/, functions: /^(?:React\.)?useEffect$/ },
};

const hazards: Hazards = {
  joins: (before, after) => !before.text.endsWith(";") && /^[([`+\-/*<]/.test(after.text),
  leadingStrings: Infinity,
  locals: ["lexical_declaration", "variable_declaration"],
  hidesUses: /\beval\(/,
  mayGoUnread({ name, isMember, binding }, { code }) {
    if (isMember) return !name.startsWith("#") && !new RegExp(String.raw`\bprivate (?:\w+ )*${name.replaceAll("$", "\\$")}\b`).test(code);
    if (binding?.scope) return binding.role === "parameter" && name.startsWith("_");
    return !binding || binding.binder.closest(["export_statement"]) !== undefined;
  },
};

const DECORATORS = /^(?:React\.)?(?:useCallback|useMemo|memo|memoize|forwardRef|observer|debounce|throttle)$/;

export const structure: Structure = {
  forms,
  statementLists: ["program", "statement_block", "switch_case", "switch_default"],
  isStatement: (part) =>
    part.kind !== "empty_statement" &&
    part.kind !== "hash_bang_line" &&
    !(part.parent!.kind === "switch_case" && part.parent!.parts[0] === part),
  functions: [
    "function_declaration",
    "function_expression",
    "generator_function_declaration",
    "generator_function",
    "arrow_function",
    "method_definition",
  ],
  decoratingCall: ({ kind, parent }) =>
    kind === "arguments" && DECORATORS.test(parent?.field("function")?.text ?? "") ? parent : undefined,
  implicitResult: (definition) => (definition.field("body")?.kind === "statement_block" ? undefined : definition.field("body")),
  classes: ["class_declaration", "abstract_class_declaration"],
  conditions: { if_statement: "condition", ternary_expression: "condition", binary_expression: "left" },
  handlers: {
    guards: ["try_statement"],
    clauses: ["catch_clause"],
    read: (clause) => ({ types: [], name: clause.field("parameter")?.text }),
    broadTypes: /^/,
  },
  definitions: {
    function_declaration: "name",
    generator_function_declaration: "name",
    function_signature: "name",
    class_declaration: "name",
    abstract_class_declaration: "name",
    interface_declaration: "name",
    type_alias_declaration: "name",
    enum_declaration: "name",
    enum_assignment: "name",
    enum_body: "name",
    internal_module: "name",
    method_definition: "name",
    method_signature: "name",
    abstract_method_signature: "name",
    property_signature: "name",
    public_field_definition: "name",
    field_definition: "property",
    variable_declarator: "name",
    pair: "key",
    assignment_expression: "left",
  },
  variables: ["variable_declarator", "pair", "assignment_expression"],
  ownFields: /^(?:this|(?:module\.)?exports|\w+\.prototype)\.[\w$#]+$/,
  scoping,
  harmless,
  hazards,
};
