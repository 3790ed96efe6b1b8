// What a file is for, as far as its path says.
import { compiled } from "../../base/patterns";
import { languageOf } from "../languages";

const TEST =
  /(?:^|\/)(?:tests?|tests[-_][\w-]+|[\w-]+[-_]tests|__tests__|__mocks__|testdata|__fixtures__|e2e)\/|(?:^|\/)test[-_]?(?:utils?|helpers?|support)[/.]|(?:[._](?:tests?|spec)|-tests)\.[^/]+$/;
// Go code under `doc` is a package like any other.
const EXAMPLE =
  /(?:^|\/)_?(?:examples?|samples?|demos?|docs?(?!.*\.go$)|tutorials?|playground|bench(?:es|marks?)?)\/|(?:^|[/._-])(?:examples?|demo|stories)\.[^/]+$|(?:^|\/)(?:example|demo)[_-][^/]+$/i;
const CI = /(?:^|\/)(?:\.github|\.gitlab|\.circleci|\.buildkite|\.husky|\.?ci)\//;
const COMMAND_FOLDER =
  /(?:^|\/)(?:bin|cli|cmd|scripts?|commands|xtask)\/|(?:^|\/)(?:cli|__main__|setup|manage|build|gulpfile|noxfile|test[-A-Z][\w-]+)\.\w+$/;
const CONFIG = /(?:^|[/._-])(?:config|configs|configuration|conf|settings|defaults|fixtures?|mocks?|seeds?)[/.]|(?:^|\/)\.\w+rc\./i;
/** Whoever reads these wants to see every step, and their comments and prints are part of the text. */
const LESSON =
  /(?:^|[/_-])(?:lessons?|workshops?|walkthroughs?|exercises?|katas?|cookbooks?|quick-?starts?|starters?|snippets|notebooks?|solutions?|homeworks?|assignments?|(?:chapter|ch|day|week|lecture|lab|step)[-_]?\d+[\w-]*)\/|[-_]examples\/|(?:^|\/)(?:\d{1,3}[-_.][A-Za-z][^/]*\/|\d\d?[-_][A-Za-z][^/]*$)/i;
/** A test compares them, a checksum covers them, a tool writes them, or they are a copy of someone else's. */
const VERBATIM =
  /(?:^|\/)(?:_*(?:fixtures?|snapshots?|test[-_]?(?:data|files|resources)|goldens?|expected|baselines?|generated)_*|(?:third|3rd)[-_]?party|vendored|_vendor|externals?|bower_components)\/|[._-](?:golden|expected|approved|snap|fixture)\.\w+$|(?:^|\/)(?:expected[\w.-]*|V\d[\d._]*__[^/]*\.sql)$|(?:^|\/)(?:migrations?|migrate|drizzle|changelogs?)\/.*\.sql$/i;

export const isTestPath = (path: string): boolean => compiled(TEST).test(path) || languageOf(path)?.testPaths?.test(path) === true;
export const isExamplePath = (path: string): boolean => compiled(EXAMPLE).test(path);
export const isLessonPath = (path: string): boolean => compiled(EXAMPLE).test(path) || compiled(LESSON).test(path);
export const isVerbatimPath = (path: string): boolean => compiled(VERBATIM).test(path);
/** It is there to be read, copied or compared, and nobody maintains it as a part of the program. */
export const isSampleOrCopyPath = (path: string): boolean => isLessonPath(path) || isVerbatimPath(path);
/** A library's build opens with a banner that minifiers keep, and that has its version. */
export const hasLibraryBanner = (text: string): boolean => /^\s*\/\*![^]{0,200}?\bv\d+\.\d+/.test(text.slice(0, 300));
export const isCiPath = (path: string): boolean => CI.test(path);
export const isCommandPath = (path: string): boolean => compiled(COMMAND_FOLDER).test(path);
export const isConfigPath = (path: string): boolean => compiled(CONFIG).test(path);
