import { asName, inTurn, spell } from "../respelling";

export const respell = inTurn(
  // `new` also takes a value, and the grammar wants a type.
  asName(/\bnew(?=\((?![[*<]|(?:map|chan|func|struct|interface)\b|[A-Za-z_]\w*(?:\.\w+)?\)))/g),
  // A method's type parameters join its other parameters.
  spell(/\[(?<=^func \([^()\n]{1,200}\) \w+\[)[^()\n]{1,200}\]\(/gm, (list) => `(${list.slice(1, -2)},`),
);
