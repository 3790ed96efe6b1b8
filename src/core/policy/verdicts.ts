// People's "keep" verdicts. Each is one self-contained line, so that git's union merge always gives a valid file.
import { compareStrings } from "../../base/collections";
import { UserError, writtenByNewer } from "../../base/errors";
import { parseObject } from "../../base/json";
import { t } from "../../base/text";

export const VERDICTS_FILE = ".deslop/verdicts.jsonl";
const VERSION = 1;

/** Only `id` decides. The rest tells a reader of the file what was kept. */
interface Verdict {
  id: string;
  rule: string;
  path: string;
  text: string;
}

function idOf(line: string, number: number): string {
  const place = `${VERDICTS_FILE}:${number}`;
  const value = parseObject(line);
  if (typeof value?.version === "number" && value.version > VERSION) throw writtenByNewer(place);
  if (value?.version !== VERSION || value.verdict !== "keep" || typeof value.id !== "string") {
    throw new UserError(t(`${place} is not a verdict. Mend or delete that line.`, `${place} 不是有效的裁定。请修复或删除该行。`));
  }
  return value.id;
}

export function parseVerdicts(text: string): { id: string; line: string }[] {
  const lines = text.replace(/^\uFEFF/, "").split(/\r?\n/);
  return lines.flatMap((line, index) => (line.trim() ? { id: idOf(line, index + 1), line } : []));
}

/**
 * The file with more verdicts, and without those of `formerIds`. Lines are in order of id, which spreads two people's
 * additions apart. A line that a merge has doubled is kept once.
 */
export function withVerdicts(text: string, added: readonly Verdict[], formerIds: readonly string[] = []): string {
  const lines = new Map(parseVerdicts(text).map(({ id, line }) => [id, line]));
  for (const id of formerIds) lines.delete(id);
  for (const { id, rule, path, text: source } of added) {
    if (!lines.has(id)) lines.set(id, JSON.stringify({ version: VERSION, id, verdict: "keep", rule, path, text: source }));
  }
  return [...lines]
    .sort(([a], [b]) => compareStrings(a, b))
    .map(([, line]) => `${line}\n`)
    .join("");
}
