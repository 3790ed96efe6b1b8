import type { Node } from "../../syntax/tree";
import * as form from "../model/forms";
import type { Binder, Harmless, Hazards, Scoping, Structure } from "../model/structure";

const FORMAT_MACRO = /(?<=(?<![\w$])(?:e?print(?:ln)?|format|dbg))!(?=\()/g;

/** A macro's arguments are bare tokens to the grammar. These macros take expressions, so they are parsed as calls. */
export const formatMacrosAsCalls = (source: string): string => source.replace(FORMAT_MACRO, "_");

const isMacroArgument = ({ parent }: Node): boolean => parent?.kind === "arguments" && parent.parent!.parts[0]!.text.endsWith("!");

/** Any other macro's tokens are arguments only if they are a plain list of names and literals. */
const macro: form.Reader = ({ parts }) => {
  const tokens = parts.at(-1)!;
  const isPlain = tokens.children.slice(1, -1).every((token) => token.isPart || /^[,.&]$/.test(token.text));
  return { is: "call", callee: `${parts[0]!.text}!`, args: isPlain ? tokens.parts : [tokens] };
};

const forms = form.readers({
  "integer_literal float_literal boolean_literal char_literal unit_expression": form.literal,
  "identifier self scoped_identifier": form.name,
  "string_literal raw_string_literal": form.text(),
  field_expression: form.member,
  index_expression: form.index,
  "binary_expression unary_expression reference_expression range_expression": form.operation(
    "+ - * / % == != < <= > >= && || ! & | ^ << >> .. ..=",
  ),
  "tuple_expression array_expression": form.collection,
  "parenthesized_expression expression_statement": form.wrapper,
  type_cast_expression: form.cast,
  call_expression: form.call("field_expression", "arguments"),
  macro_invocation: macro,
  assignment_expression: (node) => (isMacroArgument(node) ? form.named(node) : form.assignment("left", "right")(node)),
  let_declaration: form.assignment("pattern", "value"),
  "const_item static_item": form.assignment("name", "value"),
  return_expression: form.returns,
  continue_expression: form.nextRound,
});

const ITEM: Binder = { field: "name", role: "definition" };

const scoping: Scoping = {
  scopes: ["block", "match_arm", "if_expression", "while_expression", "for_expression", "function_signature_item"],
  binders: {
    let_declaration: { field: "pattern", role: "variable", reach: "after" },
    let_condition: { field: "pattern", role: "variable", reach: "after", until: "consequence" },
    for_expression: { field: "pattern", role: "variable", reach: "inside" },
    match_arm: { field: "pattern", role: "variable", reach: "inside" },
    parameter: { field: "pattern", role: "parameter" },
    closure_parameters: { role: "parameter" },
    use_declaration: { role: "import" },
    const_item: ITEM,
    static_item: ITEM,
    function_item: ITEM,
    struct_item: ITEM,
    enum_item: ITEM,
    enum_variant: ITEM,
    type_item: ITEM,
    mod_item: ITEM,
    macro_definition: ITEM,
  },
  patterns: /pattern$|^(?:use_\w*(?:list|clause)|scoped_use_list|scoped_identifier)$/,
  patternValues: ["condition"],
  writes: ["assignment_expression", "compound_assignment_expr"],
  targets: /^(?:parenthesized|tuple)_expression$/,
  memberNames: /^field_identifier$/,
  // In a format, `{name}` and `{:name$}` read a variable.
  isCaptured(string, offset, name) {
    const at = offset - string.start;
    const isInHole = /(?<!\{)\{$/.test(string.text.slice(Math.max(0, at - 2), at)) || string.text.startsWith("$}", at + name.length);
    return isInHole && (string.closest(["token_tree"]) !== undefined || isMacroArgument(string.parent!));
  },
};

const harmless: Harmless = {
  functions: /^(?:std::)?(?:format|stringify|line|file|module_path)!$/,
  formatters: /format!$/,
  conversions: /^to_string$/,
  methods: /^(?:len|is_empty|is_some|is_none|is_ok|is_err|display|as_str|elapsed|trim)$/,
  builtInTypes:
    /^(?:&(?:'\w+ )?(?:mut )?)?(?:str|String|Path|PathBuf|Instant|\[.*\]|(?:Vec|VecDeque|Option|Result|(?:Hash|BTree)(?:Map|Set))<.*>)$/,
  moves: { callees: /dbg!$/, copiedTypes: /^(?:&.*|[iu](?:\d+|size)|f32|f64|bool|char)$/, lends: "&" },
};

const hazards: Hazards = {
  // As a block's value, its temporaries would outlive the block's locals, which the borrow checker refuses.
  changesAsLast: ({ kind, text }) =>
    kind === "expression_statement" && !text.endsWith(";") && /^(?:match|if let|unsafe|\{)|\belse if let\b/.test(text),
  // A macro or method that a removable statement calls is the standard library's. Any other name may be an item of another file.
  mayGoUnread: ({ name, end, binding }, { text }) =>
    binding ? binding.scope !== undefined && name.startsWith("_") : name === "std" || /^(?:![([{]|\(\))/.test(text.slice(end, end + 2)),
  refusesUnreadWrites: true,
  attachedComment: /\/\/\/(?!\/)|\/\*\*(?![*/])/,
};

function attributesOf(node: Node): Node[] {
  const attributes: Node[] = [];
  for (let above = node.neighbour(-1); above?.kind === "attribute_item"; above = above.neighbour(-1)) attributes.unshift(above);
  return attributes;
}

function tailOf(definition: Node): Node | undefined {
  const body = definition.field("body");
  const last = body?.kind === "block" ? body.parts.at(-1) : body;
  return last?.text.endsWith(";") || (definition.kind === "function_item" && !definition.field("return_type")) ? undefined : last;
}

export const structure: Structure = {
  forms,
  statementLists: ["block"],
  functions: ["function_item", "closure_expression"],
  implicitResult: tailOf,
  classes: ["impl_item", "trait_item"],
  conditions: { if_expression: "condition", match_arm: "pattern", binary_expression: "left" },
  annotationsOf: attributesOf,
  definitions: {
    function_item: "name",
    function_signature_item: "name",
    struct_item: "name",
    enum_item: "name",
    enum_variant: "name",
    union_item: "name",
    trait_item: "name",
    type_item: "name",
    const_item: "name",
    static_item: "name",
    mod_item: "name",
    macro_definition: "name",
    field_declaration: "name",
  },
  variables: [],
  scoping,
  harmless,
  hazards,
};
