// The words that a copy cannot rename.
import { oncePer } from "../../../base/collections";
import type { Language } from "../../languages/language";
import type { Keywords } from "../../languages/model/idioms";
import { hashText } from "./stream";

/** What a token does, as far as telling logic from boilerplate needs it. */
export const enum Role {
  Name,
  Literal,
  Open,
  Close,
  /** A mark that declarations and data have too. */
  Punctuation,
  Operator,
  /** A keyword that declares or qualifies. */
  Modifier,
  /** A keyword that opens an import. */
  Import,
  /** A keyword that opens a function. */
  Function,
  /** A keyword that acts, such as `return`. */
  Action,
  /** A keyword that branches or loops. */
  Control,
}

const LITERALS = "true false null undefined nil None True False NULL nullptr";
/** For a language that lists none of its own. */
const COMMON: Keywords = {
  modifiers:
    "const let var val final static public private protected internal override abstract class struct enum interface extends implements new this local case end",
  imports: "import using include require",
  functions: "def fun func function",
  actions: "return throw raise await yield break continue and or not in then fi done esac",
  controls: "if elif elsif else unless for foreach while until do switch when guard try catch rescue finally",
};

const rolesOf = oncePer(({ modifiers, imports, functions, actions, controls }: Keywords): ReadonlyMap<number, Role> => {
  const entries = (list: string, role: Role): [number, Role][] => list.split(" ").map((word) => [hashText(word), role]);
  return new Map([
    ...entries(LITERALS, Role.Literal),
    ...entries(modifiers, Role.Modifier),
    ...entries(imports, Role.Import),
    ...entries(functions, Role.Function),
    ...entries(actions, Role.Action),
    ...entries(controls, Role.Control),
  ]);
});

/** The role of each keyword, by the hash of its spelling. */
export const keywordsOf = ({ keywords }: Language): ReadonlyMap<number, Role> => rolesOf(keywords ?? COMMON);
