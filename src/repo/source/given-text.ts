import { t } from "../../base/text";
import type { FileInput } from "../../core/change/build-files";
import { MESSAGE_PATH, type Change } from "../../core/change/change";
import { decode } from "../../core/change/encoding";
import { isNeverRead, type Content } from "../../core/change/readable";
import type { Repo } from "../git/repo";
import { buildWithAttributes, hasLanguage } from "./load-files";
import { DiskTree } from "./trees";

interface Checkout {
  root: string;
  repo?: Repo;
}

/** Versions of files that are not on disk, laid over the working tree. */
export function givenFilesChange({ root, repo }: Checkout, inputs: readonly FileInput[]): Change {
  const gone = Buffer.alloc(0);
  const overlay = new Map<string, Content>(inputs.map(({ path, oldPath = path }) => [oldPath, gone]));
  for (const { path, content = gone } of inputs) overlay.set(path, content);
  const repository = new DiskTree(root, repo?.hasWorkTree ? repo : undefined, overlay, []);
  const created = inputs.filter(({ content, parents: [old] }) => content && !old);
  const newPaths = created.map(({ path }) => ({ path, isUntracked: true }));
  return { scope: "commit", ...buildWithAttributes(inputs.filter(({ path }) => !isNeverRead(path))), newPaths, repository };
}

/** A text that is not on disk, as the file `path`. With `oldContent`, only what it adds to that counts. */
export function givenTextChange(checkout: Checkout, path: string, content: Buffer, oldContent?: Buffer): Change {
  if (path === MESSAGE_PATH) return { ...givenFilesChange(checkout, []), message: decode(content) };
  const input = { path, content, parents: [oldContent] };
  const change = givenFilesChange(checkout, [input]);
  if (!hasLanguage(input))
    change.skipped.push({ path, reason: t("its name gives no language that deslop knows", "无法从名称判断出 deslop 支持的语言") });
  return change;
}
