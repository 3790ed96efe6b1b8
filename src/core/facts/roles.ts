// What a file is for, as far as its path says. A path can have several roles, and one with none is ordinary source.
import { anyOf, compiled } from "../../base/patterns";
import { languageOf } from "../languages";

const folder = (names: string): string => `(?:^|/)(?:${names})/`;
/** Also `email-templates/`. */
const folderEndingIn = (names: string): string => `(?:^|[/_.-])(?:${names})/`;
const file = (names: string): string => `(?:^|/)(?:${names})$`;
const { raw } = String;

/** Spring and Android start every project in the package `com.example`, or `com.example.demo`. */
const NOT_A_DEFAULT_PACKAGE = raw`(?<!\b(?:com|org|net)/example/(?:demo/)?)`;
/** Among an application's pages, "exercises" or "docs" is what the program is about. */
const NOT_A_FEATURE = "(?<!(?:^|/)(?:app|pages|views|screens|routes|components|features)/.*)";

const PATTERNS = {
  test: anyOf(
    "",
    folder(raw`tests?|tests[-_][\w-]+|[\w-]+[-_]tests|__tests__|__mocks__|testdata|__fixtures__|e2e|features/steps|step_definitions`),
    "(?:^|/)test[-_]?(?:utils?|helpers?|support)[/.]",
    raw`(?:[._](?:tests?|spec)|-tests)\.[^/]+$`,
  ),
  /** An example or a lesson, whose comments and prints are written for its reader. */
  example: anyOf(
    "i",
    folder("_?(?:examples?|samples?|demos?|tutorials?|playground|bench(?:es|marks?)?)") + NOT_A_DEFAULT_PACKAGE,
    folder(raw`_?docs?(?!.*\.go$)`) + NOT_A_FEATURE, // Go code under `doc` is a package like any other
    folderEndingIn("lessons?|workshops?|exercises?|solutions?|homeworks?|assignments?|snippets|notebooks?") + NOT_A_FEATURE,
    folderEndingIn("ejemplos|exemplos|exemples|esempi|beispiele|ejercicios|exerc[ií]cios|exercices|esercizi|(?:ü|ue)bungen|lecciones"),
    folderEndingIn("примеры|уроки|示例|例子|练习|教程|예제|サンプル"),
    folderEndingIn("examples|walkthroughs?|katas?|cookbooks?|quick-?starts?|starters?"),
    folderEndingIn(raw`(?:chapter|ch|day|week|lecture|lab|step)[-_]?\d+[\w-]*`),
    folder(raw`\d{1,3}[-_.][a-z][^/]*`), // 03-loops/
    file(raw`\d\d?[-_][a-z][^/]*`), // 03_loops.py
    file("(?:example|demo)[_-][^/]+"),
    raw`(?:^|[/._-])(?:examples?|demo|stories)\.[^/]+$`,
  ),
  /** It is filled in, or copied into another project. */
  template: anyOf("i", folderEndingIn("templates?|scaffolds?|boilerplates?|stubs"), folder("blueprints/[^/]+/files")),
  /** A tool writes it, or a test or a checksum compares its bytes. */
  generated: anyOf(
    "i",
    folder("_*(?:generated|fixtures?|snapshots?|test[-_]?(?:data|files|resources)|goldens?|expected|baselines?)_*"),
    raw`[._-](?:golden|expected|approved|snap|fixture|generated)\.\w+$`,
    file(raw`expected[\w.-]*`),
    file(raw`V\d[\d._]*__[^/]*\.sql`), // Flyway
    folder("migrations?|migrate|drizzle|changelogs?") + raw`.*\.sql$`,
  ),
  /** It may be other people's. What `vendored.ts` shows to be theirs reaches no rule at all. */
  vendored: anyOf("i", folder("(?:third|3rd)[-_]?party|_?vendor(?:ed)?|externals?(?:[-_]libs?)?|bower_components|node_modules")),
  archived: anyOf("i", folder("_?archived?")),
  /** A tool runs each script of its hidden folder alone, and a kit's generator writes `components/ui`. */
  tool: anyOf("", folder(raw`\.[^/]+|components/ui`)),
  ci: anyOf("", folder(raw`\.github|\.gitlab|\.circleci|\.buildkite|\.husky|\.?ci`)),
  command: anyOf(
    "",
    folder("bin|cli|cmd|scripts?|commands|xtask"),
    file(raw`(?:cli|__main__|setup|manage|build|gulpfile|noxfile|test[-A-Z][\w-]+)\.\w+`),
  ),
  config: anyOf("i", "(?:^|[/._-])(?:configs?|configuration|conf|settings|defaults|fixtures?|mocks?|seeds?)[/.]", raw`(?:^|/)\.\w+rc\.`),
};

export type Role = keyof typeof PATTERNS;

/** Whether a path has any of these roles. */
export function hasRole(path: string, ...roles: readonly Role[]): boolean {
  return roles.some((role) => compiled(PATTERNS[role]).test(path) || (role === "test" && languageOf(path)?.testPaths?.test(path) === true));
}

/** Files whose exact bytes matter, which are never edited. */
export const VERBATIM: readonly Role[] = ["generated", "vendored"];
/** Files that nobody maintains as a part of the program. */
export const SAMPLES: readonly Role[] = ["example", ...VERBATIM];
/** Files that are read or run alone, and so may repeat others. */
export const STANDALONE: readonly Role[] = [...SAMPLES, "template", "archived", "tool"];

/** The path by which to judge a page: code under `docs` is an example, and a page there is not. */
export const outsideDocs = (path: string): string => path.replace(/(?:^|\/)docs?\//, "/");
