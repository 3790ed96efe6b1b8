import type { Language } from "./language";
import { CHARACTER, DOUBLE_QUOTED, lineComment, SHEBANG, TRIPLE_QUOTED } from "./lexemes";

const DECLARATION = /^(?:(?:data|newtype|type|class|pattern) (?:family |instance )?(?:[^=]*=> )?)?$/;

function definesAt(before: string, name: string, after: string): boolean {
  if (before === "")
    return /^(?:[^=]*=|\s*::|\s*$|,)/.test(after) && !/^(?:import|module|data|newtype|type|class|instance|deriving)$/.test(name);
  return DECLARATION.test(before) || (/^\s*[{,]\s*$|^data .*\{\s*$/.test(before) && /^\s*::/.test(after));
}

export const haskell: Language = {
  name: "Haskell",
  kind: "code",
  lexemes: [
    SHEBANG,
    { kind: "data", open: /\{-#/, close: "#-}", multiline: true },
    { kind: "comment", open: /\{-\|?/, close: "-}", nests: "{-", multiline: true },
    lineComment(/(?<![!#$%&*+./<=>?@\\^|~:-])--(?=-*(?![!#$%&*+./<=>?@\\^|~:-]))(?: [|^](?= |$))?/),
    { kind: "string", open: /\[(?:[A-Z][\w.]*\.)?[a-z_][\w']*\|(?![^\n]{0,80}<-)/, close: "|]", multiline: true },
    TRIPLE_QUOTED,
    DOUBLE_QUOTED,
    { ...CHARACTER, open: new RegExp(`(?<![\\w'])${CHARACTER.open.source}`) },
  ],
  comments: { isLayoutSensitive: true },
  idioms: { definesAt },
};
