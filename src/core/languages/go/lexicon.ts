import type { Lexicon } from "../../syntax/lexicon";
import { CHARACTER, DOUBLE_QUOTED, lineComment, STAR_COMMENT } from "../lexemes";

export const lexicon: Lexicon = {
  lexemes: [lineComment(/\/\//), STAR_COMMENT, DOUBLE_QUOTED, { kind: "string", open: /`/, close: "`", multiline: true }, CHARACTER],
  // The comment above `import "C"` is C source for cgo.
  refine(text, regions) {
    const cgo = /^import "C"$/m.exec(text);
    let next = cgo?.index ?? 0;
    for (const region of regions.filter(({ end }) => end <= next).reverse()) {
      if (region.kind !== "comment" || text.slice(region.end, next) !== "\n") return;
      region.kind = "data";
      next = region.start;
    }
  },
};
