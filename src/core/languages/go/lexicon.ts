import type { Lexicon } from "../../syntax/lexicon";
import type { Region } from "../../syntax/region";
import { CHARACTER, DOUBLE_QUOTED, lineComment, STAR_COMMENT } from "../lexemes";

/** The comment above `import "C"` is C source for cgo. */
function markCgo(text: string, regions: Region[]): void {
  const cgo = /^import "C"$/m.exec(text);
  let next = cgo?.index ?? 0;
  for (const region of regions.filter(({ end }) => end <= next).reverse()) {
    if (region.kind !== "comment" || text.slice(region.end, next) !== "\n") return;
    region.kind = "data";
    next = region.start;
  }
}

/** `go test` compares what an example prints with its comments from "Output:" on. */
function markExpectedOutput(text: string, regions: Region[]): void {
  let previous: Region | undefined;
  for (const region of text.includes("\nfunc Example") ? regions : []) {
    const goesOn = previous !== undefined && !text.slice(previous.end, region.start).trim();
    const opens = /^\s*(?:unordered )?output:/i.test(text.slice(region.body.start, region.body.end));
    previous = region.kind === "comment" && (goesOn || opens) ? region : undefined;
    if (previous) region.kind = "data";
  }
}

export const lexicon: Lexicon = {
  lexemes: [lineComment(/\/\//), STAR_COMMENT, DOUBLE_QUOTED, { kind: "string", open: /`/, close: "`", multiline: true }, CHARACTER],
  refine(text, regions) {
    markCgo(text, regions);
    markExpectedOutput(text, regions);
  },
};
