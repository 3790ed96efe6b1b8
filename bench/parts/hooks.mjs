// What one ordinary commit costs, alone and beside the peers.
import { relative, resolve } from "node:path";
import { CLEAN, MESSAGE, PROJECT } from "../change.mjs";
import { findingsOf, isSilent } from "../deslop.mjs";
import { ERASED, FOUR_FIXES, IN_FILES, IN_MESSAGES, planted } from "../leftovers.mjs";
import { installPeers, PEER_SETTINGS } from "../peers.mjs";
import { Repository } from "../repository.mjs";
import { atMost, figures, ms, ratio, table } from "../tables.mjs";
import { FLOOR, run, timeInTurn } from "../timing.mjs";

const MESSAGE_FILE = ".git/COMMIT_EDITMSG";
const cleanChange = () =>
  Repository.of({ ...PROJECT, ...PEER_SETTINGS })
    .stage(CLEAN)
    .write({ [MESSAGE_FILE]: MESSAGE });
const passesOrFails = ({ status }) => status === 0 || status === 1;

/** In the middle of a turn, an agent writes the change's longest source file. */
function beforeCleanWrite(deslop) {
  const repository = Repository.of(PROJECT);
  const event = (fields) => ({
    ...deslop.command(repository, ["hook", "claude"], isSilent),
    input: JSON.stringify({ session_id: "bench", cwd: repository.dir, ...fields }),
  });
  run(event({ hook_event_name: "UserPromptSubmit" }));
  const path = "src/refunds.ts";
  return event({ hook_event_name: "PreToolUse", tool_name: "Write", tool_input: { file_path: path, content: CLEAN[path] } });
}

export function hooks({ deslop, rounds = 31 }) {
  const [clean, dirty] = [cleanChange(), cleanChange()];
  const { files } = planted(FOUR_FIXES);
  const cleanTree = dirty.git("write-tree").trim();
  const fixesAll = ({ status }) => status === 0 && !dirty.git("diff", "--cached", "--ignore-blank-lines", cleanTree).includes("@@");
  const times = timeInTurn(
    {
      floor: FLOOR,
      clean: deslop.command(clean, ["pre-commit"], isSilent),
      fixes: { ...deslop.command(dirty, ["pre-commit"], fixesAll), before: () => dirty.stage(files) },
      message: deslop.command(clean, ["commit-msg", MESSAGE_FILE], isSilent),
      write: beforeCleanWrite(deslop),
    },
    rounds,
  );
  const row = (work, time, limit) => [work, ms(time), ...atMost(time / times.floor, limit, ratio)];
  return [
    `Results are multiples of \`node -e 0\`, which took ${ms(times.floor)}. The change is${clean.git("diff", "--cached", "--shortstat").trimEnd()}.`,
    figures(
      row("`pre-commit`, a clean change", times.clean, 2.8),
      row("`pre-commit`, with four fixes", times.fixes, 3.8),
      row("`commit-msg`", times.message, 2.2),
      row("An agent's hook before a clean write", times.write, 2.5),
    ),
  ];
}

/** The names of the leftovers that each tool finds, by the tool's name. */
function leftoversFound(deslop, others) {
  const { files, placed } = planted(IN_FILES);
  const dirty = Repository.of({ ...PROJECT, ...PEER_SETTINGS, ...ERASED }).stage({
    ...files,
    ...Object.fromEntries(Object.keys(ERASED).map((path) => [path, null])),
  });
  const inFiles = (places) =>
    placed.filter(({ path, first, last }) =>
      places.some(([file, line]) => relative(dirty.dir, resolve(dirty.dir, file)) === path && first <= line && line <= last),
    );
  const inMessages = (command, objects) =>
    IN_MESSAGES.filter(({ ending }) => objects(run({ ...command, before: () => dirty.write({ [MESSAGE_FILE]: MESSAGE + ending }) })));
  const ours = [
    ...inFiles(findingsOf(run(deslop.command(dirty, ["check", "--staged", "--format", "json"]))).map(({ path, line }) => [path, line])),
    ...inMessages(deslop.command(dirty, ["commit-msg", "--format", "json", MESSAGE_FILE]), (result) => findingsOf(result).length > 0),
  ];
  const theirs = others.map((peer) => {
    if (peer.readsMessage) return [peer.name, inMessages({ ...peer.command(dirty), verify: passesOrFails }, ({ status }) => status === 1)];
    const { stdout, stderr } = run({ ...peer.report(dirty), verify: passesOrFails });
    return [peer.name, inFiles(peer.places(stdout, stderr))];
  });
  return Object.fromEntries([["deslop", ours], ...theirs].map(([tool, found]) => [tool, found.map(({ name }) => name)]));
}

export function peers({ deslop, rounds = 11 }) {
  const all = installPeers();
  const others = all.filter(({ missing }) => !missing);
  const clean = cleanChange();
  const times = timeInTurn(
    {
      floor: FLOOR,
      files: deslop.command(clean, ["pre-commit"], isSilent),
      message: deslop.command(clean, ["commit-msg", MESSAGE_FILE], isSilent),
      ...Object.fromEntries(others.map((peer) => [peer.name, peer.command(clean)])),
    },
    rounds,
  );
  const found = leftoversFound(deslop, others);
  const row = (title, time, tool, leftovers) => {
    return [
      title,
      ms(time),
      ratio(time / times.floor),
      `${leftovers.filter(({ name }) => found[tool].includes(name)).length} of ${leftovers.length}`,
    ];
  };
  const rowsOf = (wanted, leftovers) =>
    others.filter(({ readsMessage = false }) => readsMessage === wanted).map(({ name, title }) => row(title, times[name], name, leftovers));
  const tools = Object.keys(found);
  return [
    `Each tool is timed on the clean change, and \`node -e 0\` took ${ms(times.floor)}. Then it reads the same change with leftovers planted in it.`,
    table(
      ["Tool", "Time", "Against `node -e 0`", "Leftovers found"],
      [
        row("deslop `pre-commit`", times.files, "deslop", IN_FILES),
        ...rowsOf(false, IN_FILES),
        row("deslop `commit-msg`", times.message, "deslop", IN_MESSAGES),
        ...rowsOf(true, IN_MESSAGES),
      ],
    ),
    table(
      ["Leftover", ...tools],
      [...IN_FILES, ...IN_MESSAGES].map(({ name }) => [name, ...tools.map((tool) => (found[tool].includes(name) ? "found" : ""))]),
    ),
    "Any report on a leftover's lines counts. Most of the leftovers are kinds that deslop has a rule for, and the peers have other rules that this does not try.",
    ...all.filter(({ missing }) => missing).map(({ title, missing }) => `Not measured: ${title} could not be installed (${missing}).`),
  ];
}
