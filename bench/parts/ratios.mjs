// Whether the cost follows the change, and not the size of its files or of the repository.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { seeded } from "../../scripts/support/random.mjs";
import { findingsOf } from "../deslop.mjs";
import { generateFile, generateFiles } from "../generate.mjs";
import { Repository } from "../repository.mjs";
import { atMost, figures, ms, ratio, whole } from "../tables.mjs";
import { run, timeInTurn } from "../timing.mjs";
import { firstMeeting } from "./real-commits.mjs";

const FILES = 10;
const NO_SOURCE = /test|spec|fixture|mock|example|\.d\.ts$|index\.ts$/i;
const OPERATORS = ["+", "-", "*", "/", "%", "<<", ">>", "&", "|", "^"];

const cleanFunction = (index) => `
export function scaleReading${index}(reading: number, factor: number): number {
  const scaled = reading ${OPERATORS[index]} factor;
  const bounded = Math.min(scaled, ${index + 2} ${OPERATORS[9 - index]} factor);
  return Math.round(bounded);
}
`;
const unusedImport = 'import { hostname } from "node:os";\n';

function generatedProject() {
  const random = seeded("large");
  const large = Array.from({ length: 100 }, (_, index) => generateFile(random, 2000 + index, 3500));
  const typed = large.filter(({ path }) => path.endsWith(".ts")).slice(0, FILES);
  return { ...generateFiles(1490), ...Object.fromEntries(typed.map(({ path, text }) => [path, text])) };
}

/** Its TypeScript sources of ten lines or more, shortest first. */
function sourcesOf(repository) {
  const paths = repository.git("ls-files", "-z", "*.ts", "*.tsx").split("\0");
  const files = paths
    .filter((path) => path && !NO_SOURCE.test(path))
    .map((path) => [path, readFileSync(join(repository.dir, path), "utf8")]);
  const sized = files.map(([path, text]) => ({ path, text, lines: text.split("\n").length }));
  return sized.filter(({ lines }) => lines >= 10).sort((a, b) => a.lines - b.lines);
}

export function ratios({ deslop, clone, rounds = 7 }) {
  const repository = clone ? Repository.copyOf(clone) : Repository.of(generatedProject());
  const sources = sourcesOf(repository);
  if (sources.length < 2 * FILES) return [`Not measured: it needs a clone with ${2 * FILES} TypeScript files.`];
  const [small, large] = [sources.slice(0, FILES), sources.slice(-FILES)];
  run(deslop.command(repository, ["install"]));
  const hook = (files, head, unused) => {
    const stage = () => {
      repository.git("reset", "-q", "--hard");
      repository.write(Object.fromEntries(files.map(({ path, text }, index) => [path, head + text + cleanFunction(index)])));
      repository.git("add", "--update");
    };
    const findsImports = (result) => findingsOf(result).filter(({ rule }) => rule === "dead-import").length === unused;
    return firstMeeting(repository, stage, deslop.command(repository, ["pre-commit", "--format", "json"], findsImports));
  };
  const times = timeInTurn({ small: hook(small, "", 0), large: hook(large, "", 0), imports: hook(small, unusedImport, FILES) }, rounds);
  const linesOf = (files) => whole(files.reduce((sum, { lines }) => sum + lines, 0));
  const row = (work, time, limit) => [work, `${ms(time)} / ${ms(times.small)}`, ...atMost(time / times.small, limit, ratio)];
  return [
    `Each is set against a short function added to each of ten small files, which have ${linesOf(small)} lines.`,
    figures(
      row(`The same in the ten largest files, of ${linesOf(large)} lines`, times.large, 1.6),
      row("With an unused import in each of the ten small files", times.imports, 2.5),
    ),
  ];
}
