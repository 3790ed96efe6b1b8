import type { Node } from "../../syntax/tree";
import * as form from "../model/forms";
import type { Binder, Handlers, Harmless, Scoping, Structure } from "../model/structure";

const string: form.Reader = (node) => {
  // A hole inside a format, as in f"{a:{width}}", is code too.
  const hasNestedHole = node.parts.some((part) => part.parts.some(({ kind, parts }) => kind === "format_specifier" && parts.length > 0));
  return hasNestedHole ? undefined : form.text("interpolation")(node);
};

const forms = form.readers({
  "integer float true false none": form.literal,
  identifier: form.name,
  string,
  concatenated_string: ({ parts }) => ({ is: "operation", operator: "+", operands: parts }),
  attribute: form.member,
  subscript: form.index,
  // `in` is left out: it consumes an iterator.
  "binary_operator unary_operator boolean_operator not_operator comparison_operator conditional_expression slice": form.operation(
    "+ - * / // % ** == != < <= > >= and or not is if else :",
  ),
  "list tuple set dictionary pair": form.collection,
  keyword_argument: form.named,
  "parenthesized_expression expression_statement": form.wrapper,
  call: form.call("attribute", "argument_list"),
  assignment: form.assignment("left", "right"),
  return_statement: form.returns,
  raise_statement: form.throws,
  continue_statement: form.nextRound,
  "pass_statement ellipsis": form.nothing,
});

const ASSIGNED: Binder = { field: "left", role: "variable" };

const scoping: Scoping = {
  scopes: ["class_definition", "list_comprehension", "set_comprehension", "dictionary_comprehension", "generator_expression"],
  hidden: ["class_definition"],
  binders: {
    assignment: ASSIGNED,
    for_statement: ASSIGNED,
    for_in_clause: ASSIGNED,
    named_expression: { field: "name", role: "variable", reach: "function" },
    as_pattern_target: { role: "variable" },
    parameters: { role: "parameter" },
    lambda_parameters: { role: "parameter" },
    function_definition: { field: "name", role: "definition" },
    class_definition: { field: "name", role: "definition" },
    import_statement: { field: "name", role: "import" },
    import_from_statement: { field: "name", role: "import" },
  },
  patterns: /^(?:pattern_list|(?:tuple|list|list_splat|dictionary_splat)_pattern|\w+_parameter|dotted_name|aliased_import)$/,
  patternValues: ["value", "type"],
  writes: ["augmented_assignment"],
};

const harmless: Harmless = {
  functions: /^(?:len|str|repr|type|id|dir|vars|round|abs|int|float|bool|hex|isinstance|range|locals|json\.dumps|time\.time|os\.getcwd)$/,
  serialisers: /^json\.dumps$/,
  methods: /^(?:keys|values|items|get|upper|lower|strip|format)$/,
  readers: { methods: /^(?:keys|values|items|upper|lower|strip)$/, listers: /^(?:list|sorted)$/ },
  builtInTypes: /^(?:str|int|float|bytes|[dD]ict|[lL]ist|[sS]et|[tT]uple)(?:\[.*\])?$/,
  writingLookUps: /\bdefaultdict\b|\b__missing__\b/,
  getters: /property\s+(?:@.*\s+){0,5}def (\w+)\(|\b(\w+) = property\(|\bdef __getattr(?:ibute)?__\(/g,
  watchers: /^with [^\n]*\b(?:suppress|raises|assertRaises\w*)\(/,
  groups: form.kinds(
    "block if_statement elif_clause else_clause try_statement except_clause finally_clause with_statement with_clause as_pattern as_pattern_target",
  ),
  loops: { opening: /^for /, field: "right" },
};

const handlers: Handlers = {
  guards: ["try_statement"],
  clauses: ["except_clause"],
  read(clause) {
    const caught = clause.parts.find(({ kind }) => kind !== "block");
    const [types, alias] = caught?.kind === "as_pattern" ? caught.parts : [caught];
    return { types: types?.text.match(/[\w.]+/g) ?? [], name: alias?.text };
  },
  broadTypes: /^(?:Base)?Exception$/,
  bareCatchesInterrupts: true,
};

const decoratorsOf = ({ parent }: Node): Node[] => (parent?.kind === "decorated_definition" ? parent.parts.slice(0, -1) : []);

export const structure: Structure = {
  forms,
  statementLists: ["module", "block"],
  functions: ["function_definition", "lambda"],
  classes: ["class_definition"],
  conditions: { if_statement: "condition", elif_clause: "condition", boolean_operator: "left" },
  annotationsOf: decoratorsOf,
  handlers,
  definitions: { function_definition: "name", class_definition: "name", assignment: "left", type_alias_statement: "left" },
  variables: ["assignment"],
  ownFields: /^(?:self|cls)\.\w+$/,
  scoping,
  harmless,
  hazards: {
    neverEmpty: ["block"],
    hasSeparators: true,
    leadingStrings: 1,
    locals: ["expression_statement"],
    hidesUses: /\b(?:global|nonlocal) |\b(?:locals|vars|eval|exec)\(/,
  },
};
