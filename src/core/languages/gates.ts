// The tools that check a project. Most can be set up in several formats, so the formats share one table.
import { anyOf } from "../../base/patterns";
import type { Language } from "./language";
import type { Commands, Gates, Setting } from "./model/gates";

const SCRIPTS =
  /(?:^|\/)(?:\.github\/(?:workflows|actions)|\.circleci|\.buildkite|\.husky|\.githooks|\.?ci)\/|(?:^|\/)(?:package\.json|(?:GNU)?[mM]akefile|[jJ]ustfile|tox\.ini|pyproject\.toml|[^/]*(?:-ci|pipelines|travis|lefthook|pre-commit-config|Taskfile)\.ya?ml|(?:[^/]*[-_])?(?:ci|tests?|lint|checks?|verify|pre-commit|pre-push)(?:\.sh)?)$/;
const TASK = String.raw`(?:test|lint|type-?check|check-types|check|e2e|clippy|vet)(?:[:-][\w:-]+)?`;
const RUNNERS = String.raw`npm|pnpm|yarn|bun|turbo|deno|make|just|go|cargo|dotnet|mvnw?|gradlew?|swift|composer|rake`;
const TOOLS = String.raw`pytest|unittest|tox|mypy|pyright|flake8|pylint|ruff(?! format)|jest|vitest|mocha|playwright test|eslint|tsc|biome (?:check|ci|lint)|golangci-lint|staticcheck|nextest|shellcheck|rspec|rubocop|phpunit|phpstan|ctest|node --test`;

const commands = (): Commands => ({
  paths: SCRIPTS,
  checks: new RegExp(
    String.raw`(?<![\w.-])(?<!\b(?:install|add|echo|grep|which|pkill|kill|rm|cp|cat|command|name:) [^&;|\n]{0,200})` +
      String.raw`(?:(?:${RUNNERS}) (?:run |-\S+ ){0,4}${TASK}|${TOOLS})(?![\w./@=:-])(?!":|[^&;|\n]{0,200} --(?:fix|write|version|help)\b)`,
  ),
  masks:
    /\|\| *(?:true\b|:(?!\S)|exit 0\b|echo\b(?!.*\b(?:exit|false)\b|.*>))|; *(?:true|exit 0)\b|--exit-zero\b|--issues-exit-code[= ]0|^\t@?-(?=[\w$@.])/,
  tolerances:
    /^[ \t-]*(?:(?:continue-on-error|continueOnError|allow_failure|soft_fail|ignore_error): *true|if: *(?:\$\{\{ *)?false(?: *\}\})?) *(?:#.*)?$/,
  isFollowedUp(step, text) {
    const id = /^[ \t-]*id: *([\w-]+)/m.exec(step)?.[1];
    return id !== undefined && text.includes(`steps.${id}.outcome`);
  },
});

/** `key: value`, `key = value`, `--key value` or `<key>value`, with or without quotes. */
const pair = (keys: string, values: string): RegExp =>
  new RegExp(String.raw`(?<![\w/])(?<key>${keys})["']?(?: *[:=>] *| )\[?["']?(?<value>${values})(?![\w.])`, "g");

const TRUTH = "[tT]rue|[fF]alse";
const NUMBER = String.raw`\d+(?:\.\d+)?`;
const [ON, OFF] = [/^true$/i, /^false$/i];
const TSCONFIG = /(?:^|\/)[tj]sconfig[^/]*\.json$/;
const PYTHON = /(?:^|\/)(?:pyproject\.toml|setup\.cfg|\.?mypy\.ini|tox\.ini|pytest\.ini|\.coveragerc|pyrightconfig\.json)$/;
const JVM = /(?:^|\/)(?:pom\.xml|build\.gradle(?:\.kts)?)$/;
const LINTERS = /(?:^|\/)(?:\.eslintrc[^/]*|eslint\.config\.\w+|biome\.jsonc?|\.oxlintrc\.json|Cargo\.toml)$/;
const COVERAGE = /(?:^|\/)(?:(?:jest|vitest|vite|karma|nyc)\.conf[^/]*|package\.json|\.(?:nyc|c8)rc[^/]*)$/;

const settings = (): Setting[] => [
  { paths: TSCONFIG, pattern: pair("strict", TRUTH), weak: OFF, isRequiredUnless: /"(?:extends|references)"/ },
  { paths: TSCONFIG, pattern: pair(String.raw`strict[A-Z]\w+|noImplicit\w+|useUnknownInCatchVariables|alwaysStrict`, TRUTH), weak: OFF },
  {
    paths: TSCONFIG,
    pattern: pair(
      String.raw`noUnused\w+|noUnchecked\w+|noFallthroughCasesInSwitch|exactOptionalPropertyTypes|checkJs|noEmitOnError`,
      TRUTH,
    ),
    weak: OFF,
    needsFormerValue: true,
  },
  { paths: /(?:^|\/)(?:next\.config\.\w+|tsconfig[^/]*)$/, pattern: pair("ignoreBuildErrors|ignoreDuringBuilds|noCheck", TRUTH), weak: ON },
  {
    paths: PYTHON,
    pattern: pair(String.raw`strict(?:_\w+)?|disallow_\w+|check_untyped_defs|warn_return_any`, TRUTH),
    weak: OFF,
    needsFormerValue: true,
  },
  { paths: PYTHON, pattern: pair("ignore_errors|ignore_outcome", TRUTH), weak: ON },
  { paths: PYTHON, pattern: pair("typeCheckingMode", "strict|standard|basic|off"), weak: /basic|off/, needsFormerValue: true },
  { paths: JVM, pattern: pair(String.raw`ignoreFailures|testFailureIgnore|skipTests|maven\.test\.skip`, TRUTH), weak: ON },
  {
    paths: JVM,
    pattern: pair(String.raw`failOn(?:Warning|Violation|Error)|(?:allW|w)arningsAsErrors|abortOnError`, TRUTH),
    weak: OFF,
    needsFormerValue: true,
  },
  {
    paths: LINTERS,
    pattern: pair(String.raw`[@\w][\w/-]{1,80}`, "error|deny|forbid|off|allow"),
    weak: /off|allow/,
    needsFormerValue: true,
  },
  {
    paths: /(?:^|\/)package\.json$/,
    pattern: /"(?<key>test|lint|type-?check)": *"(?<value>(?:[^"\\\n]|\\.)*)"/g,
    weak: /^(?:echo [^&|;]*(?:(?:&&|;) *exit 0)?|true|exit 0|:)?$/,
    needsFormerValue: true,
  },
  { paths: COVERAGE, pattern: pair("lines|branches|functions|statements", NUMBER), weak: "lower" },
  { paths: anyOf("", PYTHON, SCRIPTS), pattern: pair("fail[-_]under(?:-lines)?", NUMBER), weak: "lower" },
  { paths: JVM, pattern: pair("minimum", NUMBER), weak: "lower" },
  { paths: /codecov\.ya?ml$/, pattern: pair("target", NUMBER), weak: "lower" },
  { paths: SCRIPTS, pattern: pair("max-warnings", NUMBER), weak: "higher" },
];

export const gates: Gates = { settings, commands };
export const gatesInCode: Gates = { settings, paths: /\.conf|rc\.|\.gradle/ };

/** Files that set checks up in a format that deslop does not otherwise know. With no lexemes they have no comments or strings to edit. */
export const buildSettings: Language = { name: "build settings", kind: "config", lexemes: [], gates };
