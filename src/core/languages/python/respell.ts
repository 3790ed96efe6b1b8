import { drop, inBrackets, inTurn, spell } from "../respelling";

export const respell = inTurn(
  // The default of a type parameter becomes another parameter.
  inBrackets(/\b(?:class|def|type) \w+\[/g, spell(/(?<![=!<>])=(?!=)/g, ",")),
  spell(/\blazy (?=import |from [\w.]+ import )/g, "lazy;"),
  drop(/\*(?=[[(])(?<=(?: =|\breturn|\byield) \*)/g),
);
