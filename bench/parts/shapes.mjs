// Shapes of code whose cost could grow faster than their size.
import { PROJECT } from "../change.mjs";
import { findingsOf } from "../deslop.mjs";
import { Repository } from "../repository.mjs";
import { atMost, figures, ms, ratio } from "../tables.mjs";
import { timeInTurn } from "../timing.mjs";

const COUNTS = [60, 600];
const repeated = (count, piece) => Array.from({ length: count }, (_, index) => piece(index)).join("");
const print = (index) => `console.log("DEBUG", ${index});`;

const SHAPES = {
  "An `else if` chain": (count) => ({
    "src/route.js": `export function route(key) {\n  if (!key) run();\n${repeated(count, (index) => `  else if (key === ${index}) {\n    run(${index});\n    ${print(index)}\n  }\n`)}}\n`,
  }),
  "A page of `<script>` blocks": (count) => ({
    "page.html": repeated(count, (index) => `<script>\nrun(${index});\n${print(index)}\n</script>\n`),
  }),
};

export function shapes({ deslop, rounds = 3 }) {
  const rows = Object.entries(SHAPES).map(([name, filesOf]) => {
    const [small, large] = COUNTS.map((count) => {
      const findsAll = (result) => findingsOf(result).filter(({ rule }) => rule === "debug-print").length === count;
      return deslop.command(Repository.of(PROJECT).stage(filesOf(count)), ["pre-commit", "--dry-run", "--format", "json"], findsAll);
    });
    const times = timeInTurn({ small, large }, rounds);
    const work = `${name} with ${COUNTS[1]} prints, against ${COUNTS[0]}`;
    return [work, `${ms(times.large)} / ${ms(times.small)}`, ...atMost(times.large / times.small, 12, ratio)];
  });
  return [figures(...rows)];
}
