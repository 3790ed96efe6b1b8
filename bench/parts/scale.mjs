// How the cost grows with the repository and with the change.
import { CLEAN, PROJECT } from "../change.mjs";
import { findingsOf, isSilent } from "../deslop.mjs";
import { generateFiles, generateLines, generateNames } from "../generate.mjs";
import { Repository } from "../repository.mjs";
import { atLeast, atMost, figures, megabytes, ms, ratio, whole } from "../tables.mjs";
import { run, runWithPeak, timeInTurn } from "../timing.mjs";
import { nameOf } from "./real-commits.mjs";

const NAMES_PER_FILE = 50;
const linesRead = ({ stdout }) => Number(/Read (\d+) added line/.exec(stdout)?.[1]);

export function files({ deslop, rounds = 15 }) {
  const [small, large] = [{}, generateFiles(30_000)].map((others) => Repository.of({ ...PROJECT, ...others }).stage(CLEAN));
  // `install` fills the cache of fingerprints, as it would for a user.
  for (const repository of [small, large]) run(deslop.command(repository, ["install"]));
  const hook = (repository) => deslop.command(repository, ["pre-commit"], ({ status }) => status === 0);
  const diff = ({ dir }) => ({ argv: ["git", "diff", "--cached"], cwd: dir });
  const times = timeInTurn(
    { small: deslop.command(small, ["pre-commit"], isSilent), large: hook(large), smallDiff: diff(small), largeDiff: diff(large) },
    rounds,
  );
  const measured = `(${ms(times.large)} − ${ms(times.largeDiff)}) / (${ms(times.small)} − ${ms(times.smallDiff)})`;
  const growth = (times.large - times.largeDiff) / (times.small - times.smallDiff);
  return [
    figures([
      "The clean change among 30,000 files, against the small project, each less `git diff --cached`",
      measured,
      ...atMost(growth, 1.5, ratio),
    ]),
  ];
}

export function lines({ deslop, rounds = 3 }) {
  const [small, large] = [10_000, 100_000].map((count) => {
    return deslop.command(
      Repository.of(PROJECT).stage(generateLines(count)),
      ["pre-commit", "--verbose"],
      (result) => linesRead(result) >= count,
    );
  });
  const times = timeInTurn({ small, large }, rounds);
  return [
    figures(
      [
        "`pre-commit`, 100,000 added lines against 10,000",
        `${ms(times.large)} / ${ms(times.small)}`,
        ...atMost(times.large / times.small, 12, ratio),
      ],
      [
        "Peak memory, 100,000 added lines",
        `${megabytes(runWithPeak(small).peak)} at 10,000`,
        ...atMost(runWithPeak(large).peak, 500, megabytes),
      ],
    ),
  ];
}

export function tree({ deslop, against, clone, rounds = 3 }) {
  const repository = clone ? Repository.copyOf(clone) : Repository.of(generateLines(200_000));
  let count;
  const check = (build, verify) => build.command(repository, ["check", "--verbose"], verify);
  const own = check(deslop, (result) => (count = linesRead(result)));
  const { time, other } = timeInTurn({ time: own, ...(against && { other: check(against, linesRead) }) }, rounds);
  const work = `\`check\` on ${clone ? nameOf(clone) : "generated TypeScript, Python, Go, Rust and Markdown"}`;
  const rows = [
    [`${work}, lines a second`, `${whole(count)} lines in ${ms(time)}`, ...atLeast((1000 * count) / time, 100_000, whole)],
    ...(against ? [["Its speed against the other build's", `${ms(other)} / ${ms(time)}`, ...atLeast(other / time, 2, ratio)]] : []),
  ];
  return [figures(...rows)];
}

function tombstoneChange(count) {
  const names = generateNames(count);
  const groups = Array.from({ length: count / NAMES_PER_FILE }, (_, index) =>
    names.slice(index * NAMES_PER_FILE, (index + 1) * NAMES_PER_FILE),
  );
  const filesOf = (pathOf, textOf) => Object.fromEntries(groups.map((group, index) => [pathOf(index), textOf(group)]));
  const source = (index) => `src/jobs/part${index}.ts`;
  const definitions = (group) =>
    group.map(({ name }, at) => `export function ${name}(input: number): number {\n  return input * ${at + 2};\n}\n`).join("\n");
  const sentences = (group) => `# Jobs\n\n${group.map(({ name, subject }) => `${subject} no longer calls \`${name}\`.\n`).join("\n")}`;
  return Repository.of({ ...PROJECT, ...filesOf(source, definitions) }).stage({
    ...filesOf(source, () => null),
    ...filesOf((index) => `docs/jobs/part${index}.md`, sentences),
  });
}

export function tombstones({ deslop, rounds = 3 }) {
  const [small, large] = [500, 5000].map((count) => {
    const findsAll = (result) => findingsOf(result).filter(({ rule }) => rule === "tombstone").length === count;
    return deslop.command(tombstoneChange(count), ["pre-commit", "--format", "json"], findsAll);
  });
  const times = timeInTurn({ small, large }, rounds);
  return [
    figures([
      "5,000 deleted names and 5,000 tombstones, against 500 of each",
      `${ms(times.large)} / ${ms(times.small)}`,
      ...atMost(times.large / times.small, 12, ratio),
    ]),
  ];
}

export function replay({ deslop, clone }) {
  if (!clone) return ["Not measured: it needs real history, from `--clone`."];
  const repository = Repository.copyOf(clone);
  const rows = [300, 3000].flatMap((limit) => {
    const result = runWithPeak(deslop.command(repository, ["replay", "--format", "json", `--max-count=${limit}`]));
    const { read } = JSON.parse(result.stdout).commits;
    const work = `\`replay\` of ${whole(read)} commits of ${nameOf(clone)}`;
    return [
      [`${work}, commits a second`, ms(result.ms), ...atLeast((1000 * read) / result.ms, 30, whole)],
      [`${work}, peak memory`, "", ...atMost(result.peak, 400, megabytes)],
    ];
  });
  return [figures(...rows)];
}
