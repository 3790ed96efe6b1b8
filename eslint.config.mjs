import js from "@eslint/js";
import tseslint from "typescript-eslint";

// The folders that each folder of `src` may import. Data flows one way, from git to the report.
const READING = ["base", "change", "syntax", "languages", "facts"];
const JUDGING = [...READING, "rules", "policy", "fix", "engine"];
const LOADING = ["git", "index", "source", "workspace"];
const MAY_IMPORT = {
  base: [],
  change: ["base"],
  syntax: ["base", "change"],
  languages: ["base", "change", "syntax"],
  facts: READING,
  git: ["base"],
  index: [...READING, "git"],
  source: [...READING, "git", "index"],
  rules: [...READING, "fix"],
  policy: [...READING, "rules"],
  fix: READING,
  engine: JUDGING,
  workspace: [...JUDGING, ...LOADING],
  apply: [...JUDGING, "git"],
  report: JUDGING,
  install: ["base", "git", "apply"],
  judge: [...JUDGING, "apply"],
  review: [...JUDGING, "git", "apply", "report"],
  replay: [...JUDGING, ...LOADING, "report"],
  checks: [...JUDGING, ...LOADING, "replay"],
  audit: [...JUDGING, ...LOADING, "apply", "report"],
  erase: [...JUDGING, ...LOADING, "apply", "report", "audit"],
  similar: [...JUDGING, ...LOADING, "apply", "report", "checks", "audit"],
  agents: [...JUDGING, ...LOADING, "apply", "report", "checks", "audit", "similar"],
  library: [...JUDGING, ...LOADING, "report", "checks"],
};
const PURE = JUDGING.filter((folder) => folder !== "base");
const FOLDERS = [...Object.keys(MAY_IMPORT), "cli"];

const importDirection = Object.entries(MAY_IMPORT).map(([folder, allowed]) => {
  const forbidden = FOLDERS.filter((other) => other !== folder && !allowed.includes(other));
  const patterns = [{ regex: `^(\\.\\./)+(${forbidden.join("|")})/`, message: `src/${folder} may not import it.` }];
  if (PURE.includes(folder)) patterns.push({ regex: "^node:(fs|child_process|net|https?|os)", message: "This folder is pure." });
  if (folder === "policy") patterns.push({ regex: "rules/(?!rule$|custom(/|$))", message: "Policy names no rule." });
  if (["facts", "fix", "rules", "policy", "engine"].includes(folder))
    patterns.push({ regex: "languages/(?!language$|model/)", message: "Ask a language's capabilities, and name none." });
  if (folder !== "git") patterns.push({ regex: "libraries$", importNames: ["simpleGit"], message: "Only src/git runs git." });
  return { files: [`src/${folder}/**`], rules: { "no-restricted-imports": ["error", { patterns }] } };
});

const word = (...words) => `Literal[value=/^(${words.join("|")})$/]`;
const NEUTRAL_RULES = [
  { selector: word("recommended", "strict", "gentle"), message: "A rule names no preset. Grade the hit, or mark it as excused." },
  { selector: `BinaryExpression > ${word("fix", "block", "warn")}`, message: "Only a preset's table picks an action." },
  { selector: "MemberExpression[property.name='family']", message: "A rule names no language. Give the language a capability." },
  {
    selector: "BinaryExpression > MemberExpression[property.name='name'][object.property.name=/[lL]anguage$/]",
    message: "A rule names no language. Give the language a capability.",
  },
  {
    selector: word("[a-z_]+_(statement|expression|declaration|definition|item|clause|literal|invocation|identifier|pattern)"),
    message: "A rule names no kind of node. Ask src/facts.",
  },
  { selector: "CallExpression[callee.property.name=/^(field|fields|spansOf)$/]", message: "A rule reads no node's fields. Ask src/facts." },
];

const nodeGlobals = ["process", "Buffer", "console", "URL", "performance", "fetch", "setTimeout", "require", "module", "__dirname"];

export default tseslint.config(
  { ignores: ["dist", ".ci/tools", "bench/.peers"] },
  js.configs.recommended,
  tseslint.configs.recommended,
  { languageOptions: { globals: Object.fromEntries(nodeGlobals.map((name) => [name, "readonly"])) } },
  {
    files: ["**/*.cjs", "src/base/libraries.ts", "src/languages/file-types.ts"],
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
  importDirection,
  // A team writes its own pattern's action, and src/rules/custom turns that into a grade.
  { files: ["src/rules/**"], ignores: ["src/rules/custom/index.ts"], rules: { "no-restricted-syntax": ["error", ...NEUTRAL_RULES] } },
);
