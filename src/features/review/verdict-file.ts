import { updateTeamFile } from "../../repo/apply/team-file";
import { excerpt } from "../../base/text";
import { decodeSettings } from "../../core/change/encoding";
import type { Finding } from "../../core/engine/finding";
import type { Repo } from "../../repo/git/repo";
import { VERDICTS_FILE, withVerdicts } from "../../core/policy/verdicts";

/** Adds a verdict for each of `kept`, and drops those of `formerIds`. */
export async function storeVerdicts(
  workspace: { root: string; repo?: Repo },
  kept: readonly Finding[],
  formerIds: readonly string[] = [],
): Promise<void> {
  const verdicts = kept.map(({ id, rule, path, text }) => ({ id, rule, path, text: excerpt(text) }));
  await updateTeamFile(workspace, VERDICTS_FILE, (stored) => withVerdicts(decodeSettings(stored ?? Buffer.alloc(0)), verdicts, formerIds));
}
