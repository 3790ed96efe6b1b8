import type { ParsedLanguage } from "../language";
import type { Debugging } from "../model/debugging";
import type { ParsedIdioms } from "../model/idioms";
import type { Project } from "../model/project";
import { allowances, testSpans } from "./attributes";
import { lexicon } from "./lexicon";
import { modules } from "./modules";
import { respell } from "./respell";
import { formatMacrosAsCalls, structure } from "./structure";
import { forcing } from "./unwrap";
import { testing } from "./testing";

const debugging: Debugging = {
  prints: /(?<![\w.])(?:std::)?(?:e?print(?:ln)?|dbg)!(?= ?[([{])/g,
  dumps: /dbg!$/,
  chosen: /eprint|print!$/,
  directives: /^cargo:/,
  formatsReadNames: true,
  breakpoints: /(?<![\w:])(?:std|core)::(?:intrinsics|arch)::breakpoint(?=\()/g,
  signs: {
    entry: /\bfn main\(/,
    command: /derive\([^)]{0,200}\b(?:Parser|StructOpt|Subcommand|Args)\b/,
    readsArguments: /\benv::args/g,
    reader: /\bstdin\(\)/,
    hosted: /\blambda_(?:runtime|http)\b/,
  },
};

const idioms: ParsedIdioms = {
  handlers: [
    { kind: "branch", head: /\bErr\((\w+)\) => \{?/g, broad: /^/ },
    { kind: "callback", head: /\.unwrap_or_else\(\|(\w+)\| \{?/g, broad: /^/ },
    { kind: "discard", head: /\blet _ = [^;?]{1,500}[^;?](?=;)|\.ok\(\);(?<!=.{0,200})|\.await\s*\.unwrap_or(?:_default)?\(/g, broad: /^/ },
  ],
  rethrows: /\.map_err\(\|(\w+)\| \1\)/g,
  privateHeads: /^(?:async )?fn /,
  stubs: {
    openings: /\{\s*(?=(?:todo|unimplemented|panic)!)/g,
    abstractTypes: /\btrait\b/,
    plainAnnotations: /^#\[/,
    isOptional: ({ parent }) => parent?.parent?.kind === "trait_item",
  },
  panics: /^(?:todo|unimplemented|panic)!$/,
  abstractions: /^(?:pub\(crate\) )?(?:trait (\w+)|struct (\w+Factory)\b)/dgm,
  conversions: {
    calls: /\b(String)::from\(/g,
    gives: { String: /^(?:String::from|format!)$/ },
    stillConvert: /^String$/,
    doubleCopies: /\.(?:to_string|to_owned)\(\)\.(?:to_string|to_owned)\(\)/g,
  },
  forcing,
};

const DENIAL =
  /\b(?:deny|forbid)\([^)]{0,500}\b(?:warnings|unused\w*|dead_code)\b|^(?:warnings|unused\w*|dead_code) *=.*"(?:deny|forbid)"|-D[ ",]*(?:warnings|unused)/m;

const project: Project = {
  async commands(_source, tree) {
    const [mains, crates] = await Promise.all([tree.around("main.rs"), tree.around("Cargo.toml")]);
    return { any: mains.length > 0 || crates.some(({ text }) => text.includes("[[bin]]")), isThisFile: false };
  },
  async deniesUnused(source, tree) {
    const around = await tree.around("lib.rs", "main.rs", "mod.rs", "Cargo.toml", ".cargo/config.toml");
    return [source, ...around].some(({ text }) => DENIAL.test(text));
  },
};

/** Without the comment, rustfmt joins a block of one expression, and Clippy objects to `if` in `if` and to `let` before a bare result. */
function holdsLayout(above: string, below: string): boolean {
  const mayBeJoined = /(?:=>|\||\belse|= if .*|\b(?:unsafe|async|move)) \{$/.test(above);
  const isStatement = /^let |^(?!(?:return|break|continue)\b).*;$/.test(below);
  return (
    (mayBeJoined && !isStatement) ||
    (/\bif .*\{$/.test(above) && below.startsWith("if ")) ||
    (above.endsWith(";") && /^(?!self)\w+$/.test(below))
  );
}

export const rust: ParsedLanguage = {
  name: "Rust",
  kind: "code",
  family: "rust",
  ...lexicon,
  grammar: { parser: "rust", respell: (source) => formatMacrosAsCalls(respell(source)) },
  structure,
  debugging,
  idioms,
  modules,
  project,
  testing,
  isTyped: true,
  testPaths: /(?:^|\/)tests?\.rs$/,
  inlineTests: { hint: /#!?\[[^\]]{0,250}(?:test|bench)/, find: testSpans },
  comments: {
    mayRequireDocs: true,
    joinsBraces: true,
    sortsImports: true,
    isPrivate: (line, header) => /^(?:(?:async|const|pub\((?:crate|super)\)) )*fn /.test(line) && !/\btrait\b|\bimpl\b.* for /.test(header),
    linters: { files: ["Cargo.toml", "lib.rs", "main.rs"], demand: /missing_docs_in_private_items/ },
    holdsLayout,
    fragments: [
      ["fn x() {", "}"],
      ["fn x() { match x {", "} }"],
      ["struct X {", "}"],
    ],
  },
  waivers: { ruleNames: /^clippy/, inCode: allowances },
  keywords: {
    modifiers: "let mut const static pub struct enum trait impl type mod crate dyn ref where as async unsafe move",
    imports: "use",
    functions: "fn",
    actions: "return await break continue in",
    controls: "if else for while loop match",
  },
};
