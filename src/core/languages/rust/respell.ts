import { asName, drop, inBrackets, inTurn, spell } from "../respelling";

export const respell = inTurn(
  // A reference to a variable called `raw` is taken for the start of `&raw const`.
  spell(/&raw\b(?! +(?:const|mut)\b)/g, "&row"),
  drop(/\bunsafe(?= extern(?: "[\w-]+")?\s*\{| static )|\bsafe(?= (?:fn|static) )/g),
  drop(/\basync(?= (?:move )?\|)/g),
  drop(/\bwhere(?=\s*\{)/g),
  spell(/\buse<>/g, "Send"),
  // The default of a constant parameter, and a range pattern with no start.
  drop(/= [\w-]+(?=\s*[,>])(?<=\bconst \w+: \w+ = [\w-]+)/g),
  drop(/\.\.(?<=\s\.\.)=?(?=[\w-]+ =>)/g),
  // What only a macro may hold, or be called.
  spell(/:(?:expr_2021|pat_param)\b/g, ":tt"),
  spell(/~|\$(?![\w(])/g, "!"),
  asName(/\b(?:try|str)(?=![([{])/g),
  // A parameter may have only one attribute, so each of the others becomes a parameter: `m![…],`.
  inBrackets(
    /\bfn \w+(?:<[^()\n]{0,200}>)?\((?=[^{};]{0,1000}#\[)/g,
    spell(/#\[\w(?:[^[\]]|\[[^[\]]*\])*\]\s* (?=#\[)/g, (attribute) => `m![${attribute.slice(3, -1)},`),
  ),
  // The field of a pattern may have none, so its attribute becomes a field: `c: m!(…),`.
  spell(/#\[cfg\([^[\]]{1,300}\)\](?=(?:[^{};=]|= "){1,1000}\}\s*(?:=|in\b))/g, (attribute) => `c: m!${attribute.slice(5, -1)},`),
);
