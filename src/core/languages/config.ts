import type { Language } from "./language";
import { DOUBLE_QUOTED, HASH_COMMENT, lineComment, SINGLE_QUOTED, SLASH_COMMENT, STAR_COMMENT, TRIPLE_QUOTED } from "./lexemes";
import { SHELL_HEREDOC } from "./shell";
import { gates } from "./gates";

export const toml: Language = {
  name: "TOML",
  kind: "config",
  gates,
  lexemes: [
    HASH_COMMENT,
    { ...TRIPLE_QUOTED, skips: /"(?=""")/ },
    { kind: "string", open: /'''/, close: "'''", skips: /'(?=''')/, multiline: true },
    DOUBLE_QUOTED,
    { ...SINGLE_QUOTED, escapes: false },
  ],
};

export const json: Language = { name: "JSON", kind: "config", gates, lexemes: [SLASH_COMMENT, STAR_COMMENT, DOUBLE_QUOTED] };

export const dockerfile: Language = {
  name: "Dockerfile",
  kind: "config",
  lexemes: [lineComment(/(?=#)(?<=^[ \t]{0,200})#/), SHELL_HEREDOC],
};
