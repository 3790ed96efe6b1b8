import type { Lexicon } from "../../syntax/lexicon";
import { CHARACTER, DOUBLE_QUOTED, SLASH_COMMENT, STAR_COMMENT, TRIPLE_QUOTED } from "../lexemes";

export const lexicon: Lexicon = { lexemes: [SLASH_COMMENT, STAR_COMMENT, TRIPLE_QUOTED, DOUBLE_QUOTED, CHARACTER] };
