import js from "@eslint/js";
import tseslint from "typescript-eslint";

// Each folder of `src` may import those before it. `repo` and `report` know nothing of each other.
const LAYERS = ["base", "core", "repo", "report", "features", "integrations", "cli"];
// The same holds inside `core`, where data flows from a change to its findings.
const CORE = ["change", "syntax", "languages", "facts", "fix", "rules", "policy", "engine"];

const after = (order, folder) => order.slice(order.indexOf(folder) + 1);

function restrictImports(folder, forbidden, more = []) {
  const patterns = [{ regex: `^(\\.\\./)+(${forbidden.join("|")})(/|$)`, message: `src/${folder} may not import it.` }, ...more];
  return { files: [`src/${folder}/**`], rules: { "no-restricted-imports": ["error", { patterns }] } };
}

const PURE = { regex: "^node:(fs|child_process|net|https?|os)", message: "src/core touches no disk and starts no program." };
const NO_GIT = { regex: "libraries$", importNames: ["simpleGit"], message: "Ask src/repo/git." };
const NO_RULE = { regex: "rules/(?!rule$|custom(/|$))", message: "Policy names no rule." };
const NO_LANGUAGE = { regex: "languages/(?!language$|model/|flows$|linkages$)", message: "Ask a language's capabilities, and name none." };

const importDirection = [
  restrictImports("base", after(LAYERS, "base"), [NO_GIT]),
  ...CORE.map((part) =>
    restrictImports(
      `core/${part}`,
      [...after(CORE, part), ...after(LAYERS, "core")],
      [PURE, NO_GIT, ...(after(CORE, "languages").includes(part) ? [NO_LANGUAGE] : []), ...(part === "policy" ? [NO_RULE] : [])],
    ),
  ),
  restrictImports("repo", after(LAYERS, "repo")),
  restrictImports("report", ["repo", ...after(LAYERS, "report")], [NO_GIT]),
  restrictImports("features", after(LAYERS, "features"), [NO_GIT]),
  restrictImports("integrations", after(LAYERS, "integrations"), [NO_GIT]),
];

const word = (...words) => `Literal[value=/^(${words.join("|")})$/]`;
const NEUTRAL_RULES = [
  { selector: word("recommended", "tidy", "strict", "gentle"), message: "A rule names no preset. Grade the hit, or mark it as excused." },
  { selector: `BinaryExpression > ${word("fix", "block", "warn")}`, message: "Only a preset's table picks an action." },
  { selector: "MemberExpression[property.name='family']", message: "A rule names no language. Give the language a capability." },
  {
    selector: "BinaryExpression > MemberExpression[property.name='name'][object.property.name=/[lL]anguage$/]",
    message: "A rule names no language. Give the language a capability.",
  },
  {
    selector: word("[a-z_]+_(statement|expression|declaration|definition|item|clause|literal|invocation|identifier|pattern)"),
    message: "A rule names no kind of node. Ask src/core/facts.",
  },
  { selector: "CallExpression[callee.property.name=/^(field|fields)$/]", message: "A rule reads no node's fields. Ask src/core/facts." },
];

const nodeGlobals = ["process", "Buffer", "console", "URL", "performance", "fetch", "setTimeout", "require", "module", "__dirname"];

export default tseslint.config(
  { ignores: ["dist", ".ci/tools", "bench/.peers"] },
  js.configs.recommended,
  tseslint.configs.recommended,
  { languageOptions: { globals: Object.fromEntries(nodeGlobals.map((name) => [name, "readonly"])) } },
  {
    files: ["**/*.cjs", "src/base/libraries.ts", "src/core/languages/file-types.ts"],
    rules: { "@typescript-eslint/no-require-imports": "off" },
  },
  {
    files: ["src/**/*.ts"],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/no-floating-promises": "error",
      eqeqeq: "error",
    },
  },
  // typescript-eslint leaves undefined names and repeated keys to the compiler, which reads only `src`.
  { files: ["**/*.ts"], ignores: ["src/**"], rules: { "no-undef": "error", "no-dupe-keys": "error" } },
  importDirection,
  {
    files: ["src/**/*.ts"],
    ignores: ["src/repo/git/**"],
    rules: {
      "no-restricted-properties": [
        "error",
        ...["git", "text"].map((property) => ({ object: "repo", property, message: "Ask src/repo/git." })),
      ],
    },
  },
  // A team writes its own pattern's action, and src/core/rules/custom turns that into a grade.
  {
    files: ["src/core/rules/**"],
    ignores: ["src/core/rules/custom/index.ts"],
    rules: { "no-restricted-syntax": ["error", ...NEUTRAL_RULES] },
  },
);
