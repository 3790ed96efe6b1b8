// What can go: the graph nominates, evidence decides, and a search of every text may still hold a row back.
import { compareStrings, groupBy } from "../../base/collections";
import { readRegularFile } from "../../base/disk";
import { isUtf8Name } from "../../base/file-names";
import { isInFolder } from "../../base/folders";
import { t, type Text } from "../../base/text";
import { decode } from "../../core/change/encoding";
import type { Content } from "../../core/change/readable";
import { unusedExport } from "../../core/rules/audit";
import type { Erasure } from "../../repo/apply/apply-erasure";
import { readHeadCopies, readIndexCopies } from "../../repo/apply/index-rewrites";
import { isReadOnly, READ_ONLY } from "../../repo/apply/rewrite";
import type { RepoWorkspace } from "../../repo/workspace/workspace";
import { openTree } from "../audit/tracked-tree";
import { readGraph, twinDocuments } from "./copies";
import { deadFiles, holdAutoImported } from "./dead-files";
import { deadFunctions } from "./dead-functions";
import { fileTexts } from "./file-texts";
import { cutFunctions } from "./function-cut";
import { askHistory } from "./history";
import { isGoing, operandOf, type Row } from "./row";
import { searchForUses } from "./search";

export interface PlanOptions {
  /** Files, and functions as `PATH:NAME`, that go on the person's word. */
  named?: readonly string[];
  /** A folder only narrows the plan: naming it does not vouch for its files. */
  folders?: readonly string[];
  onProgress?(line: Text): void;
}

export interface Plan {
  going: Row[];
  staying: Row[];
  /** What was named, and is in use or is nothing that erase judges. */
  refused: string[];
  /** What this clone cannot know. */
  note?: Text;
  erasures: Erasure[];
}

export const NOT_COMMITTED = t("it has changes that are not committed; commit them first", "它有尚未提交的改动，请先提交");

/** Holds back the files that are uncommitted, read-only or exempted by the user, and gives the bytes of the rest. */
async function holdProtected(rows: readonly Row[], { root, repo, policy }: RepoWorkspace): Promise<Map<string, Buffer>> {
  const byPath = groupBy(rows, ({ path }) => path);
  const bytes = new Map<string, Buffer>();
  if (rows.length === 0) return bytes;
  const [head, index] = await Promise.all([readHeadCopies(repo, [...byPath.keys()]), readIndexCopies(repo, [...byPath.keys()])]);

  function whyProtected(path: string): Text | undefined {
    const content = readRegularFile(root, path);
    if (!isUtf8Name(path)) return t("its name is not UTF-8, so it cannot be searched for", "它的名称不是 UTF-8，因此无法搜索");
    if (policy.ignores(path) || !policy.isOn(unusedExport, path))
      return t("the config turns unused-export off for it", "配置为它关闭了 unused-export");
    // Texts are compared, because git's own answer trusts the file's time and its assume-unchanged mark.
    const isSame = (other: Content | undefined): boolean =>
      Buffer.isBuffer(other) && Buffer.isBuffer(content) && decode(other) === decode(content);
    if (!Buffer.isBuffer(content) || !isSame(head.get(path)?.content) || !isSame(index.get(path)?.content)) return NOT_COMMITTED;
    if (/\bdeslop: ?ignore/.test(decode(content))) return t("it has a deslop:ignore marker", "它带有 deslop:ignore 标记");
    bytes.set(path, content);
    return isReadOnly(root, path) ? READ_ONLY : undefined;
  }

  for (const [path, own] of byPath) {
    const reason = whyProtected(path);
    if (reason) for (const { holds } of own) holds.unshift({ reason });
  }
  return bytes;
}

/** Ends the holds of the files that go. A file goes only if all that hold it go too, so one plan leaves nothing for a second. */
function settle(rows: readonly Row[]): void {
  const going = new Map(rows.filter(({ name, evidence }) => name === undefined && evidence).map((row) => [row.path, row]));
  const lasting = ({ holds }: Row): Row["holds"] => holds.filter(({ at }) => !at || !going.has(at.path));
  for (let size = Infinity; going.size < size;) {
    size = going.size;
    for (const [path, row] of going) if (lasting(row).length > 0) going.delete(path);
  }
  for (const row of rows) row.holds = lasting(row);
}

export async function planErasure(workspace: RepoWorkspace, { named = [], folders = [], onProgress }: PlanOptions = {}): Promise<Plan> {
  const { repo } = workspace;
  const graph = await readGraph(await openTree(workspace), (done, total) =>
    onProgress?.(t(`Reading file ${done} of ${total}`, `正在读取第 ${done}/${total} 个文件`)),
  );

  const isNamed = (row: Row): boolean => named.includes(operandOf(row));
  const isAsked = (row: Row): boolean =>
    named.length + folders.length === 0 || isNamed(row) || folders.some((folder) => isInFolder(folder, row.path));
  const all = [...deadFiles(graph, new Set(named)), ...twinDocuments(graph), ...deadFunctions(graph)];
  const rows = all.filter(isAsked).sort((a, b) => compareStrings(a.path, b.path) || a.line - b.line);

  const unnamed = rows.filter((row) => !isNamed(row));
  const note = await askHistory(unnamed, graph, repo, onProgress);
  await searchForUses(rows, fileTexts(repo, graph), graph);
  for (const row of rows.filter(isNamed)) {
    row.evidence = { reason: t("You named it.", "这是你指定的。") };
    row.holds = row.holds.filter(({ isGuess }) => !isGuess);
  }
  const proven = rows.filter(({ evidence }) => evidence);
  holdAutoImported(proven, graph);
  const bytes = await holdProtected(rows, workspace);
  settle(rows);
  const edits = cutFunctions(rows, graph);

  const going = rows.filter(isGoing);
  const erasures = [...new Set(going.map(({ path }) => path))].map((path) => ({ path, before: bytes.get(path)!, edits: edits.get(path) }));
  const refused = named.filter((operand) => !rows.some((row) => operandOf(row) === operand));
  return { going, staying: rows.filter((row) => !isGoing(row)), refused, note, erasures };
}
