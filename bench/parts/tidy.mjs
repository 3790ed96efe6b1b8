// What cleaning a whole branch costs.
import { seeded } from "../../scripts/support/random.mjs";
import { PROJECT } from "../change.mjs";
import { generateFile } from "../generate.mjs";
import { Repository } from "../repository.mjs";
import { atMost, figures, ms, ratio } from "../tables.mjs";
import { FLOOR, timeInTurn } from "../timing.mjs";

const LINES_PER_FILE = 100;

/** As an assistant writes it: each loop and each result has a comment that says so. */
function narrated({ path, text }) {
  const mark = path.endsWith(".py") ? "#" : "//";
  const words = { for: "Loop through the items", return: "Return the result" };
  return [path, text.replace(/^([ \t]+)(for|return) /gm, (line, indent, word) => `${indent}${mark} ${words[word]}\n${line}`)];
}

function tidying(deslop, fileCount) {
  const random = seeded("tidy");
  const files = Array.from({ length: fileCount }, (_, index) => narrated(generateFile(random, index, LINES_PER_FILE)));
  const repository = Repository.of(PROJECT);
  repository.git("checkout", "-q", "-b", "feature");
  repository.stage(Object.fromEntries(files));
  repository.git("-c", "user.name=Bench", "-c", "user.email=bench@bench.invalid", "commit", "-q", "-m", "Add the packages");
  const removesPlenty = ({ stdout }) => Number(/Removed: (\d+)/.exec(stdout)?.[1]) >= fileCount;
  return { ...deslop.command(repository, ["tidy"], removesPlenty), before: () => repository.git("reset", "-q", "--hard") };
}

export function tidy({ deslop, rounds = 3 }) {
  const { floor, small, large } = timeInTurn({ floor: FLOOR, small: tidying(deslop, 50), large: tidying(deslop, 500) }, rounds);
  return [
    figures(
      [
        "`tidy` on a branch of 5,000 lines in 50 files, against `node -e 0`",
        `${ms(small)} / ${ms(floor)}`,
        ...atMost(small / floor, 40, ratio),
      ],
      ["Ten times as many", `${ms(large)} / ${ms(small)}`, ...atMost(large / small, 12, ratio)],
    ),
  ];
}
