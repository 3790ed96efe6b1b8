// Wires a hook that is a file in a folder: git's own, or husky's.
import { cpSync, readlinkSync, symlinkSync } from "node:fs";
import { basename, join } from "node:path";
import { errorCode, UserError } from "../../base/errors";
import { shellWord } from "../../base/terminal-text";
import { t } from "../../base/text";
import type { Actions } from "./actions";
import { asBytes, editLines, isExecutable, isFile, isFolder, isLink, isThere, MARK, namesIn, readBytes, realFolder } from "./files";
import { migrated } from "./migrate";
import { ATTRIBUTES, callsDeslop, copyRunner, pinLineEnds, PROJECT_RUNNER, removeRunner, RUNNER } from "./runner";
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

/** Windows lets only administrators and developers make links, and some file systems have none. */
const NO_LINKS = ["EPERM", "ENOTSUP", "ENOSYS"];
/** A copy of these would go out of date with the next install, or be taken for a kept hook. */
const NEVER_COPIED: readonly string[] = [...HOOKS, RUNNER];

/**
 * Where a hook that cannot take a line of shell is kept. Hooks look at their own name, their neighbours and `../..`,
 * so it keeps its name, in a folder at the same depth that has links to its neighbours.
 */
const keptFolder = (folder: string): string => `${realFolder(folder)}.before-deslop`;
const neighbourLink = (folder: string, name: string): string => join("..", basename(realFolder(folder)), name);

function isNeighbourLink(folder: string, name: string): boolean {
  const link = join(keptFolder(folder), name);
  return isLink(link) && readlinkSync(link) === neighbourLink(folder, name);
}

function isCopy(copy: string, original: string): boolean {
  if (isFolder(copy)) return isFolder(original) && namesIn(copy).every((name) => isCopy(join(copy, name), join(original, name)));
  return isFile(copy) && isFile(original) && readBytes(copy) === readBytes(original);
}

const isKept = (folder: string, hook: Hook): boolean => isThere(join(keptFolder(folder), hook)) && !isNeighbourLink(folder, hook);

/** `file` is the hook under the name that it has in `folder`. */
function keepAside(actions: Actions, folder: string, hook: Hook, file: string): void {
  const kept = join(keptFolder(folder), hook);
  if (isKept(folder, hook))
    throw new UserError(t(`${kept} holds an earlier hook. Move it away and try again.`, `${kept} 中存有早先的钩子。请移走后重试。`));
  actions.move(file, kept);
}

function linkNeighbours(actions: Actions, folder: string): void {
  const kept = keptFolder(folder);
  if (!isThere(kept)) return;
  for (const name of namesIn(folder)) {
    const link = join(kept, name);
    if (name.endsWith(".sample") || name === ATTRIBUTES || isThere(link)) continue;
    try {
      actions.change(link, () => symlinkSync(neighbourLink(folder, name), link));
    } catch (error) {
      if (!NO_LINKS.includes(errorCode(error) ?? "")) throw error;
      if (NEVER_COPIED.includes(name)) continue;
      actions.change(link, () => cpSync(join(folder, name), link, { recursive: true, dereference: true }));
      actions.note(
        t(
          `Links cannot be made here, so ${kept} has copies of the files beside your hook, which later changes will not reach.`,
          `此处无法创建链接，因此 ${kept} 中是钩子旁各文件的副本，不会随原文件更新。`,
        ),
      );
    }
  }
}

/** Once no hook is kept, the folder goes, except for what has been changed or put there since. */
function removeKeptFolder(actions: Actions, folder: string): void {
  const kept = keptFolder(folder);
  if (HOOKS.some((hook) => isKept(folder, hook))) return;
  for (const name of namesIn(kept)) {
    if (isNeighbourLink(folder, name) || isCopy(join(kept, name), join(folder, name)))
      actions.remove(join(kept, name), { recursive: true });
  }
  actions.removeIfEmpty(kept);
}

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
