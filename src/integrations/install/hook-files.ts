// Wires a hook that is a file in a folder: git's own, or husky's.
import { basename, join } from "node:path";
import { shellWord } from "../../base/terminal-text";
import { t } from "../../base/text";
import type { Actions } from "./actions";
import { asBytes, isExecutable, isFile, isLink, isThere, readBytes } from "./files";
import { isKept, keepAside, keptFolder, linkNeighbours, removeKeptFolder } from "./kept-hooks";
import { editLines, MARK } from "./lines";
import { migrated } from "./migrate";
import { callsDeslop, copyRunner, pinLineEnds, PROJECT_RUNNER, removeRunner, RUNNER } from "./runner";
import { HOOKS, isFramework, ownerOf, type Hook } from "./site";

export interface HookFolder {
  path: string;
  /** husky 9 hands each file to `sh -e`, whatever its mode and its first line say. */
  isRunBySh?: boolean;
  /** A line that a new hook needs before deslop's. */
  preamble?: string;
  /** It is in the working tree, so its scripts reach other clones. */
  isCommitted?: boolean;
}

const SHEBANG = "#!/bin/sh";
/** On Windows a manager may start a hook by a path with backslashes. */
const OWN_FOLDER = "${0%[/\\\\]*}";
/** It passes `$0` because one script may serve several hooks. `sh` is named in full for a short PATH. */
const CALL = `/bin/sh "${OWN_FOLDER}/${RUNNER}" "$0" "$@" || exit`;
const MARK_OF_NEW_FILE = `${MARK}, with this file`;
const SHELL_SCRIPT = /^#![ \t]*\S*\/(?:env[ \t]+(?:-S[ \t]+)?)?(?:ba|da|k|z|a)?sh\b/;
/** A script that hands itself to another interpreter is in two languages, and a line of shell would break the second. */
const RUNS_ITSELF = /\bexec\b.*(?<!name (?:-- )?"?)\$0/;
/** husky 5 to 8 run the hook again from this line, so what stands before it runs twice. */
const HUSKY_PREAMBLE = /^[ \t]*(?:\.|source)[ \t].*_\/husky\.sh/;
/** The names that the pre-commit framework and lefthook give to a hook that they replace. */
const DISPLACED = ["", ".legacy", ".old"];

function callOfKept({ path, isRunBySh }: HookFolder, hook: Hook): string {
  const word = `"${OWN_FOLDER}"/${asBytes(shellWord(`../${basename(keptFolder(path))}/${hook}`))}`;
  return isRunBySh ? `[ ! -f ${word} ] || sh -e ${word} "$@"` : `[ ! -x ${word} ] || ${word} "$@" || exit`;
}

function withCall(script: string): string {
  return editLines(script, (lines, eol) => {
    const at = lines.findIndex((line) => HUSKY_PREAMBLE.test(line)) + 1 || (lines[0]?.startsWith("#!") ? 1 : 0);
    return lines.toSpliced(at, 0, `${CALL} ${MARK}${eol}`);
  });
}

function writeNewHook(actions: Actions, folder: HookFolder, hook: Hook, file: string): void {
  const isTaken = isThere(file);
  if (isTaken) keepAside(actions, folder.path, hook, file);
  const lines = [
    SHEBANG,
    folder.preamble && `${folder.preamble} ${MARK}`,
    `${CALL} ${MARK_OF_NEW_FILE}`,
    isTaken && `${callOfKept(folder, hook)} ${MARK}`,
  ];
  actions.write(file, `${lines.filter(Boolean).join("\n")}\n`, { executable: true });
}

/** The pre-commit framework and prek overwrite their own hook at each install, and run the one that it replaced. */
function fileToWire(actions: Actions, folder: string, hook: Hook): string {
  const file = join(folder, hook);
  if (!isFramework(ownerOf(folder, hook))) return file;
  unwireFile(actions, folder, hook, file);
  return `${file}.legacy`;
}

/** deslop goes first: the rest of a hook may end in `exec` or `exit`, and should see the cleaned change. */
export function wireHookFile(actions: Actions, folder: HookFolder, hook: Hook): void {
  const file = fileToWire(actions, folder.path, hook);
  const script = readBytes(file);
  const runs = folder.isRunBySh ? isFile(file) : isExecutable(file);
  const isOurs = script.includes(MARK) && !isLink(file);
  if (runs && !isOurs && !script.includes(RUNNER) && callsDeslop(script, hook)) return;
  copyRunner(actions, join(folder.path, RUNNER), folder.isCommitted);
  if (isOurs && callsDeslop(script, hook)) {
    actions.write(file, migrated(script));
    if (!runs) actions.makeExecutable(file);
  } else if (runs && !isLink(file) && !RUNS_ITSELF.test(script) && (folder.isRunBySh || SHELL_SCRIPT.test(script)))
    actions.write(file, withCall(script));
  else writeNewHook(actions, folder, hook, file);
  if (folder.isCommitted && readBytes(file).includes(MARK_OF_NEW_FILE)) pinLineEnds(actions, file);
  linkNeighbours(actions, folder.path);
}

function unwireFile(actions: Actions, folder: string, hook: Hook, file: string): void {
  const script = readBytes(file);
  if (isLink(file) || !script.includes(MARK)) return;
  const kept = join(keptFolder(folder), hook);
  const hasKept = script.includes(".before-deslop") && isKept(folder, hook);
  const rest = editLines(script, (lines) => lines.filter((line) => !line.includes(MARK)));
  pinLineEnds(actions, file, false);
  if (script.includes(MARK_OF_NEW_FILE) && rest.trim() === SHEBANG) {
    if (hasKept) actions.move(kept, file);
    else actions.remove(file);
  } else if (hasKept) {
    actions.write(
      file,
      editLines(script, (lines) => lines.filter((line) => !(line.includes(MARK) && line.includes(RUNNER)))),
    );
    actions.note(
      t(`${file} has edits of yours, so it stays, and still runs ${kept}.`, `${file} 含有你的改动，因此予以保留，并继续运行 ${kept}。`),
    );
  } else actions.write(file, rest);
}

export function unwireHookFiles(actions: Actions, folder: string): void {
  for (const hook of HOOKS) for (const suffix of DISPLACED) unwireFile(actions, folder, hook, join(folder, hook + suffix));
  const callsRunner = (hook: Hook): boolean => readBytes(join(folder, hook)).replaceAll(PROJECT_RUNNER, "").includes(RUNNER);
  if (actions.isDry || !HOOKS.some(callsRunner)) removeRunner(actions, join(folder, RUNNER));
  removeKeptFolder(actions, folder);
}
