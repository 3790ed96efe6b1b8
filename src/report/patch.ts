// The fixes as a unified diff: exact bytes for `git apply`, or text for a person.
import { encodeName } from "../base/file-names";
import { diff } from "../base/libraries";
import { inert } from "../base/terminal-text";
import type { Change } from "../core/change/change";
import { fromByteString } from "../core/change/encoding";
import { applyLineEdits, keepsBytes } from "../core/change/line-edits";
import type { FileFix } from "../core/engine/finding";
import { colours } from "./colours";

const CONTEXT = 3;

export interface FilePatch {
  path: string;
  hunks: Buffer;
}

export function patchesOf({ files, message = "" }: Change, fixes: readonly FileFix[]): FilePatch[] {
  const byPath = new Map(files.map((file) => [file.path, file]));
  return fixes.flatMap(({ path, edits }) => {
    const file = byPath.get(path);
    const before = file?.bytes ?? Buffer.from(message);
    if (!keepsBytes(before, edits)) return [];
    const after = applyLineEdits(before, edits, file?.oldText?.endsWith("\n"));
    const options = { context: CONTEXT, headerOptions: diff().OMIT_HEADERS };
    const hunks = diff().createPatch(path, before.toString("latin1"), after.toString("latin1"), undefined, undefined, options);
    return [{ path, hunks: fromByteString(hunks) }];
  });
}

/** As git quotes a name. The library's own quoting cannot spell one that is not UTF-8. */
function quoted(name: string): string {
  const bytes = encodeName(name).toString("latin1");
  const octal = (byte: string): string => `\\${byte.charCodeAt(0).toString(8).padStart(3, "0")}`;
  return /^[\w./@+-]+$/.test(bytes) ? bytes : `"${bytes.replace(/[^ -~]|["\\#]/g, octal)}"`;
}

/** The first line tells git that the paths start at the root, wherever it runs. */
export function exactPatch({ path, hunks }: FilePatch): Buffer {
  const [from, to] = [quoted(`a/${path}`), quoted(`b/${path}`)];
  return Buffer.concat([Buffer.from(`diff --git ${from} ${to}\n--- ${from}\n+++ ${to}\n`), hunks]);
}

const linesOf = ({ hunks }: FilePatch): string[] => hunks.toString().split(/\r?\n/).slice(0, -1);

/** Whether its exact bytes could steer a terminal or a CI log. A page break does not. */
export function canSteer(patch: FilePatch): boolean {
  return linesOf(patch).some((line) => inert(line.replaceAll("\f", "")) !== line.replaceAll("\f", ""));
}

export function readablePatch(patch: FilePatch): string {
  const { bold, red, green, cyan } = colours();
  const paints: Readonly<Record<string, (line: string) => string>> = { "-": red, "+": green, "@": cyan };
  const lines = linesOf(patch).map((line) => (paints[line[0]!] ?? String)(inert(line)));
  return `${bold(`--- a/${inert(patch.path)}\n+++ b/${inert(patch.path)}`)}\n${lines.join("\n")}\n`;
}
