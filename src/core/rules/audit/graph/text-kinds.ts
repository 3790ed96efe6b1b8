// What the words of a text can mean, going by the kind of its file.
import { anyOf } from "../../../../base/patterns";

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
