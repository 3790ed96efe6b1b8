// What `deslop audit` costs. It keeps no cache, so every run is a cold one.
import { generateLines } from "../generate.mjs";
import { Repository } from "../repository.mjs";
import { atMost, figures, megabytes, ms, ratio, whole } from "../tables.mjs";
import { runWithPeak, timeInTurn } from "../timing.mjs";

const LINES = 300_000;
const MAX_MS = 20_000;
const MAX_MEGABYTES = 1000;

const linesRead = ({ stdout }) => JSON.parse(stdout).read.lines;
const auditOf = (deslop, repository) => deslop.command(repository, ["audit", "--format", "json"], (result) => linesRead(result) > 0);

function costRows(name, command, time) {
  const result = runWithPeak(command);
  const work = `\`audit\` of ${whole(linesRead(result))} lines of ${name}`;
  return [
    [work, "", ...atMost(time, MAX_MS, ms)],
    [`${work}, peak memory`, "", ...atMost(result.peak, MAX_MEGABYTES, megabytes)],
  ];
}

export function audit({ deslop, clone, rounds = 1 }) {
  const [small, large] = [LINES / 10, LINES].map((count) => auditOf(deslop, Repository.of(generateLines(count))));
  const real = clone && auditOf(deslop, Repository.copyOf(clone));
  const times = timeInTurn({ small, large, ...(real && { real }) }, rounds);
  const measured = `${ms(times.large)} / ${ms(times.small)}`;
  return [
    figures(
      ...costRows("generated code", large, times.large),
      [`\`audit\`, ${whole(LINES)} lines against ${whole(LINES / 10)}`, measured, ...atMost(times.large / times.small, 12, ratio)],
      ...(real ? costRows("the clone", real, times.real) : []),
    ),
  ];
}
