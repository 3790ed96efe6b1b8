// "Does this already exist?", for the command and for the MCP tool.
import { resolve } from "node:path";
import { UserError } from "../../base/errors";
import { t, type Text } from "../../base/text";
import { pathInside } from "../checks/paths";
import type { Document } from "../../core/facts/document";
import { grammarFaults } from "../../core/facts/usable-grammars";
import type { RepoWorkspace } from "../../repo/workspace/workspace";
import type { Lines } from "../../core/rules/rule";
import { survey, type OnProgress } from "../../core/engine/survey";
import { openTree } from "../audit/tracked-tree";
import type { Entry } from "./entries";
import { EntryCache } from "./entry-cache";
import { rankByExample, rankByWords, type Ranked } from "./rank";

export const DEFAULT_MATCHES = 10;
const PLACE = /^(.+?):(\d+)(?:[-:]\d+)?$/;

type Listed = Entry & Lines;

export type Shown = Lines & Pick<Entry, "name" | "signature" | "doc">;

export interface Similar {
  query: string;
  /** The function at the place that the query names. */
  example?: Shown;
  /** How many functions there are. */
  searched: number;
  matches: (Shown & { score: number })[];
  notes: Text[];
}

export interface Question {
  onProgress?: OnProgress;
  /** Some words, or `PATH:LINE`. */
  query: string;
  /** Where a path starts. */
  cwd: string;
  limit: number;
}

async function listFunctions(workspace: RepoWorkspace, { onProgress }: Question): Promise<Listed[]> {
  const cache = new EntryCache(workspace.repo);
  const tree = await openTree(workspace, "all");
  const own = tree.files.filter(({ path }) => !tree.ignores(path));
  const needsTree = (document: Document): boolean => !cache.has(document);
  const entries = await survey(own, (document) => (document.codeLanguage.structure ? cache.entriesOf(document) : []), {
    needsTree,
    onProgress,
  });
  cache.save();
  return [...entries].flatMap(([path, inFile]) => inFile.map((entry) => ({ ...entry, path })));
}

const shown = ({ path, line, endLine, name, signature, doc }: Listed): Shown => ({ path, line, endLine, name, signature, doc });

interface Answer {
  ranked: Ranked<Listed>[];
  example?: Listed;
  note?: Text;
}

function byPlace(functions: readonly Listed[], paths: readonly (string | undefined)[], line: number, query: string): Answer {
  const path = paths.find((each) => functions.some((listed) => listed.path === each));
  const example = functions.findLast((listed) => listed.path === path && listed.line <= line && line <= listed.endLine);
  if (!example) {
    const note =
      path === undefined
        ? t(`${query} names no file in which deslop has read a function.`, `${query} 所指的文件不存在，或 deslop 未在其中读到函数。`)
        : t(`There is no function at ${query}. Name a line inside one.`, `${query} 处没有函数。请指定函数内的某一行。`);
    return { ranked: [], note };
  }
  const overlaps = (other: Lines): boolean => other.path === path && other.line <= example.endLine && example.line <= other.endLine;
  return { example, ranked: rankByExample(functions, example).filter(({ item }) => !overlaps(item)) };
}

export async function findSimilar(workspace: RepoWorkspace, question: Question): Promise<Similar> {
  const query = question.query.trim();
  if (query === "") throw new UserError(t("Give some words, or PATH:LINE.", "请给出几个词，或 PATH:LINE。"));
  const functions = await listFunctions(workspace, question);
  const { root } = workspace;
  const [, file, line] = PLACE.exec(query) ?? [];
  // Reports give paths from the root, so those work in any folder.
  const paths = file === undefined ? [] : [question.cwd, root].map((folder) => pathInside(root, resolve(folder, file)));
  const isPlace = file !== undefined && (/[./\\]\w+$/.test(file) || functions.some(({ path }) => paths.includes(path)));
  const { ranked, example, note }: Answer = isPlace
    ? byPlace(functions, paths, Number(line), query)
    : { ranked: rankByWords(functions, query) };
  const faults = grammarFaults().map(({ parser, reason }) =>
    t(
      `The ${parser} grammar cannot be loaded, so its files were not searched: ${reason}`,
      `无法加载 ${parser} 语法，因此未搜索其文件：${reason}`,
    ),
  );
  return {
    query,
    example: example && shown(example),
    searched: functions.length,
    matches: ranked.slice(0, question.limit).map(({ item, score }) => ({ ...shown(item), score: Number(score.toFixed(2)) })),
    notes: [...(note ? [note] : []), ...faults],
  };
}
