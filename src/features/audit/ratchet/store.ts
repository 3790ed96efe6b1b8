import { join } from "node:path";
import { updateTeamFile } from "../../../repo/apply/team-file";
import { readOptionalFile } from "../../../base/disk";
import { UserError } from "../../../base/errors";
import { t } from "../../../base/text";
import { decodeSettings } from "../../../core/change/encoding";
import { grammarFaults } from "../../../core/facts/usable-grammars";
import type { Workspace } from "../../../repo/workspace/workspace";
import { BASELINE_FILE, formatBaseline, parseBaseline, type Baseline } from "./baseline";

const parsed = (bytes: Buffer | undefined): Baseline | undefined => bytes && parseBaseline(decodeSettings(bytes));

export const readBaseline = ({ root }: Workspace): Baseline | undefined => parsed(readOptionalFile(join(root, BASELINE_FILE)));

const CHANGED_MEANWHILE = t(
  `${BASELINE_FILE} changed during the audit, so nothing was saved. Run it again.`,
  `${BASELINE_FILE} 在审计期间发生了变化，因此未保存。请重新运行。`,
);
const LACKS_GRAMMAR = t(
  'A grammar cannot be loaded here, so a baseline would lack findings. Nothing was saved; "deslop doctor" says more.',
  '此处有语法无法加载，基线会缺少部分发现。未保存；"deslop doctor" 可查看详情。',
);

/** Says whether there was anything to write. A file that only a formatter has changed is left alone. */
export async function storeBaseline(workspace: Workspace, next: Baseline, former: Baseline | undefined): Promise<boolean> {
  if (grammarFaults().length > 0) throw new UserError(LACKS_GRAMMAR);
  const [text, formerText] = [formatBaseline(next), former && formatBaseline(former)];
  if (text === formerText) return false;
  await updateTeamFile(workspace, BASELINE_FILE, (stored) => {
    const now = parsed(stored);
    if ((now && formatBaseline(now)) !== formerText) throw new UserError(CHANGED_MEANWHILE);
    return text;
  });
  return true;
}
