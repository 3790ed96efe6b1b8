// A squash merge brings lines that no hook may have seen, and that are not the committer's to edit.
import { t } from "../../base/text";
import type { Change } from "../../core/change/change";
import type { Operation } from "../git/operation";

const BROUGHT = t("the lines that a squash merge brought", "压缩合并带入的行");

/** `read` gives the change, less the lines that those commits have. */
export async function withSquashedLines(
  { otherParents, squashed }: Operation,
  read: (otherParents: readonly string[]) => Promise<Change>,
): Promise<Change> {
  const change = await read(otherParents);
  if (squashed.length === 0) return change;
  const wider = await read(otherParents.filter((parent) => !squashed.includes(parent)));
  return { ...change, withOthersLines: { ...wider, uncertainAuthorship: BROUGHT } };
}
