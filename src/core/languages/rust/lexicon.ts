import type { Lexicon } from "../../syntax/lexicon";
import { CHARACTER, DOUBLE_QUOTED, NESTED_STAR_COMMENT, SHEBANG, SLASH_COMMENT } from "../lexemes";

export const lexicon: Lexicon = {
  lexemes: [
    SHEBANG,
    SLASH_COMMENT,
    NESTED_STAR_COMMENT,
    { kind: "string", open: /\b[bc]?r#{0,255}"/, close: (opener) => `"${opener.replace(/[^#]/g, "")}`, multiline: true },
    { ...DOUBLE_QUOTED, multiline: true },
    CHARACTER,
  ],
};
