// What the hook costs on the recent commits of real projects, beside the peers.
import { cpSync, rmSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { installPeers, PEER_SETTINGS } from "../peers.mjs";
import { Repository } from "../repository.mjs";
import { atMost, figures, ms, ratio, table } from "../tables.mjs";
import { FLOOR, run, timeInTurn } from "../timing.mjs";

const COMMITS = 40;
/** A peer takes seconds, so it gets only one commit in this many. */
const PEER_STEP = 10;

const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
const spread = (values) => [0.5, 0.95].map((share) => percentile(values, share));
export const nameOf = (clone) => (/^(?:repo|\.git)$/.test(basename(clone)) ? basename(dirname(clone)) : basename(clone));

/** Oldest first, with each branch's together. The lines of a merge are not its committer's, so the hook has little to do there. */
const recentCommits = (repository) =>
  repository
    .git("rev-list", "--topo-order", "--no-merges", "--min-parents=1", `--max-count=${COMMITS}`, "--reverse", "HEAD")
    .trim()
    .split("\n");

function stageOnParent(repository, commit) {
  repository.git("reset", "-q", "--hard", commit);
  repository.git("reset", "-q", "--soft", `${commit}^`);
}

/** `install` fills the cache, as it would for a user. */
function warmCache(deslop, repository, commit) {
  repository.git("reset", "-q", "--hard", commit);
  run({ ...deslop.command(repository, ["install"]), verify: ({ status }) => status === 0 });
}

/** Every round meets the commit for the first time: the cache is as the commit before left it, and no fix has been made. */
export function firstMeeting(repository, stage, command) {
  const [state, saved] = ["deslop", "deslop-before"].map((name) => join(repository.dir, ".git", name));
  const copy = (from, to) => {
    rmSync(to, { recursive: true, force: true });
    cpSync(from, to, { recursive: true });
  };
  copy(state, saved);
  const before = () => {
    stage();
    copy(saved, state);
  };
  return { ...command, before };
}

/** For each commit, each tool's time as a multiple of `node -e 0`, which takes turns with it. */
function timeProject(deslop, clone, peers, rounds) {
  const repository = Repository.copyOf(clone);
  const commits = recentCommits(repository);
  const checksAll = ({ stdout }) => !/cache is still being built|To check it all/.test(stdout);
  return commits.map((commit, index) => {
    if (repository.git("rev-parse", `${commit}^`).trim() !== commits[index - 1]) warmCache(deslop, repository, `${commit}^`);
    const hook = firstMeeting(repository, () => stageOnParent(repository, commit), deslop.command(repository, ["pre-commit"], checksAll));
    const { floor, time } = timeInTurn({ floor: FLOOR, time: hook }, rounds);
    const others = (index % PEER_STEP === 0 ? peers : []).map((peer) => {
      const before = () => stageOnParent(repository.write(PEER_SETTINGS), commit);
      return [peer.title, run({ ...peer.command(repository), before, verify: ({ status }) => status === 0 || status === 1 }).ms / floor];
    });
    return { floor, deslop: time / floor, ...Object.fromEntries(others) };
  });
}

export function real({ deslop, clones, rounds = 1, skipsPeers }) {
  if (clones.length === 0) return ["Not measured: it needs real history, from `--clone`."];
  const all = skipsPeers ? [] : installPeers().filter(({ readsMessage }) => !readsMessage);
  const peers = all.filter(({ missing }) => !missing);
  const projects = clones.map((clone) => ({ name: nameOf(clone), rows: timeProject(deslop, clone, peers, rounds) }));
  const rows = projects.flatMap((project) => project.rows);
  const column = (name, from = rows) => from.map((row) => row[name]);
  const [median, slow] = spread(column("deslop"));
  const medianOf = (project) => percentile(column("deslop", project.rows), 0.5);
  const [worst] = projects.toSorted((a, b) => medianOf(b) - medianOf(a));
  const shared = rows.filter((row) => peers.some(({ title }) => title in row));
  const tools = peers.length > 0 ? ["deslop", ...peers.map(({ title }) => title)] : [];
  return [
    `Results are multiples of \`node -e 0\`, which took ${ms(percentile(column("floor"), 0.5))}.`,
    figures(
      ["`pre-commit`, the median", `${rows.length} commits`, ...atMost(median, 3.5, ratio)],
      ["`pre-commit`, the 95th percentile", `${rows.length} commits`, ...atMost(slow, 10, ratio)],
      ["The median of the slowest project", worst.name, ...atMost(medianOf(worst), 4.5, ratio)],
    ),
    table(
      ["Commits", "Median", "95th percentile"],
      [
        ...projects.map(({ name, rows: own }) => [name, ...spread(column("deslop", own)).map(ratio)]),
        ...tools.map((tool) => [`${tool}, on the same ${shared.length}`, ...spread(column(tool, shared)).map(ratio)]),
      ],
    ),
    ...all.filter(({ missing }) => missing).map(({ title, missing }) => `Not measured: ${title} could not be installed (${missing}).`),
  ];
}
