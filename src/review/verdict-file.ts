import { updateTeamFile } from "../apply/team-file";
import { excerpt } from "../base/text";
import { decodeSettings } from "../change/encoding";
import type { Finding } from "../engine/finding";
import type { Repo } from "../git/repo";
import { VERDICTS_FILE, withVerdicts } from "../policy/verdicts";

/** Adds a verdict for each of `kept`, and drops those of `formerIds`. */
export async function storeVerdicts(
  workspace: { root: string; repo?: Repo },
  kept: readonly Finding[],
  formerIds: readonly string[] = [],
): Promise<void> {
  const verdicts = kept.map(({ id, rule, path, text }) => ({ id, rule, path, text: excerpt(text) }));
  await updateTeamFile(workspace, VERDICTS_FILE, (stored) => withVerdicts(decodeSettings(stored ?? Buffer.alloc(0)), verdicts, formerIds));
}
