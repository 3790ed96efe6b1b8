// What a text says that might name a file, where it is no import: paths, dotted names, globs and names that are worked out.
import { posix } from "node:path";
import { anyOf } from "../../../../base/patterns";

/** Files that a text takes without naming them. */
export interface Pattern {
  /** The name of a folder that holds them, or with a leading slash its whole path. It is empty for any folder. */
  folder: string;
  /** What their names must hold. */
  pieces: string[];
  /** How many folders may lie between. */
  depth: number;
}

export interface Mentions {
  /** Words with a dot or a slash in them. */
  paths: string[];
  /** Words on their own. */
  names: string[];
  patterns: Pattern[];
}

/** These are for people, so they load nothing. */
export const PROSE = /(?<!CMakeLists)\.(?:md|markdown|mdc|rst|txt|adoc|log)$|(?:^|\/)(?:README|CHANGELOG|NOTES|TODO)$/i;
/** Lock files, tables and the like. They name no file that anything loads. */
export const DATA = /(?:\.lock|[.-]lock\.\w+|\.(?:sum|map|svg|[ct]sv|jsonl|snap|log))$/;
/** Their words are text or data, and only a path in them names a file. */
export const WORDY = /\.(?:json[c5]?|s?css|less|html?|mdx|astro|sql|po)$/i;
/** Only some of their words name anything. */
export const SETTINGS = /\.(?:ya?ml|toml|ini|cfg|sh)$|(?:^|\/)(?:Dockerfile[^/]*|LICEN[CS]E|\.\w+ignore|\.husky\/[^/]+)$/;
/** The globs in these say what a tool looks at, and not what a program loads. */
export const SWEEPING = anyOf(
  "",
  "(?:[tj]sconfig|lint|prettier|tailwind|biome|knip|sonar|typedoc|turbo|nodemon)[^/]*$",
  "(?:jest|vitest|coverage|codecov)[^/]*$",
  "(?:ignore|gitattributes|editorconfig|CODEOWNERS|labeler)[^/]*$",
  String.raw`(?:^|/)\.(?:github|vscode|cursor|claude)/`,
);
/** How code speaks of the folder that it is in. */
export const OWN_FOLDER = anyOf(
  "",
  String.raw`\b(?:__dirname|__file__|__path__|__package__|import\.meta\.(?:url|dirname))\b`,
  String.raw`[(,{] *__name__\b(?<!Logger\(__name__)`,
  String.raw`["'\x60]\./?["'\x60]`,
);

const TOKEN = /[\w@~$.\\/\u00c0-\u1fff\u3040-\ud7ff-]+/g;
const MAX_TOKEN = 300;
/** What stands for a part that is filled in later: `${name}`, `{name}`, `$name` and `%s`. */
const HOLE = /\$\{[^{}\n]{0,100}\}|(?<!\.|\*)\{[\w.]{0,100}\}|\$\w+|%s/g;
const WILD_TOKEN = /(?<![\w./*-])[\w./-]{0,200}\*[\w./*{},-]{0,200}/g;
const SOURCE_ENDING = /\.?\{[^{}]*\b(?:[jt]sx?|py)\b[^{}]*\}$|\.(?:[cm]?[jt]sx?|vue|svelte|py|rs|go|java)$/;
/** A glob over one of these is a tool's sweep of all the code. */
export const CODE_ROOT = /^(?:\.*|src|lib|app|source|packages|apps)$/;
const OUTPUT_FOLDER = /^(?:dist|build|out)$/;

/** Such a folder says nothing of where in a project a file is. */
export const isRootName = (name: string): boolean => CODE_ROOT.test(name) || OUTPUT_FOLDER.test(name);

export function tokensIn(text: string): Pick<Mentions, "paths" | "names"> {
  const tokens = [...new Set(text.match(TOKEN))].filter(({ length }) => length < MAX_TOKEN).map((token) => token.replace(/\.+$/, ""));
  const isPath = (token: string): boolean => /[./\\]/.test(token);
  return { paths: tokens.filter(isPath), names: tokens.filter((token) => !isPath(token)) };
}

function patternOf(glob: string): Pattern {
  const parts = glob.split("/");
  const name = parts.pop()!.replace(SOURCE_ENDING, "");
  // A glob over what is built takes the sources too.
  const folder = parts.findLast((part) => !/[*{]|^\.*$/.test(part) && !(OUTPUT_FOLDER.test(part) && /\w/.test(name))) ?? "";
  const depth = glob.includes("**") ? Infinity : parts.length - 1 - parts.lastIndexOf(folder);
  return { folder, depth, pieces: /[{}]/.test(name) ? [] : name.split("*").filter((piece) => /\w/.test(piece)) };
}

/** The globs of a text that may take source files, and its paths to such files that have a hole in them. */
export function patternsIn(text: string): Pattern[] {
  const filled = text
    .replace(HOLE, "\0*")
    .replace(/[\w./\0*-]+/g, (token) => (token.includes("\0") && !SOURCE_ENDING.test(token) ? "" : token));
  const globs = new Set(filled.replaceAll("\0", "").match(WILD_TOKEN));
  return [...globs]
    .map((glob) => glob.replace(/,+$/, ""))
    .filter((glob) => SOURCE_ENDING.test(glob))
    .map(patternOf)
    .filter(({ folder, pieces }) => pieces.length > 0 || !CODE_ROOT.test(folder));
}

const LITERAL = /^\[?\s*f?(["'`])((?:(?!\1).){0,300})\1\s*([+%]|\.format\b)?/;

/**
 * What a load may take, going by the text from its argument on: a pattern, `named` if it is a plain name, or `unknown`.
 * `folder` is that of the file which loads.
 */
export function patternOfLoad(argument: string, folder: string): Pattern | "named" | "unknown" {
  const [, , literal, operator] = LITERAL.exec(argument) ?? [];
  if (literal === undefined) return "unknown";
  const filled = (operator === "+" ? `${literal}*` : literal).replace(/(?<=\.)\{\w*\}/g, "*").replace(HOLE, "*");
  if (!filled.includes("*")) return operator || /\/$|^\.+$/.test(filled) ? "unknown" : "named";
  const glob = filled.includes("/") ? filled : filled.replace(/^\./, "./").replace(/(?<=[\w*])\./g, "/");
  const [fixed = ""] = /^[^*{]*\//.exec(glob) ?? [];
  const { folder: named } = patternOf(glob);
  // The hole may hold slashes, so whatever is below the fixed part may be meant.
  if (fixed.startsWith(".") && !named)
    return { folder: posix.join("/", folder, fixed).replace(/(?<=.)\/$/, ""), pieces: [], depth: Infinity };
  return named ? { folder: named, pieces: [], depth: Infinity } : "unknown";
}
