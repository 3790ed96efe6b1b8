// "Does this already exist?", for the command and for the MCP tool.
import { resolve } from "node:path";
import { UserError } from "../../base/errors";
import { t, type Text } from "../../base/text";
import type { OnProgress } from "../../core/engine/survey";
import { grammarFaults } from "../../core/facts/usable-grammars";
import type { Lines } from "../../core/rules/rule";
import type { RepoWorkspace } from "../../repo/workspace/workspace";
import { pathInside } from "../checks/paths";
import type { Entry } from "./entries";
import { listFunctions, type Listed } from "./entry-cache";
import { rankByExample, rankByWords } from "./rank";

export const DEFAULT_MATCHES = 10;
const PLACE = /^(.+?):(\d+)(?:[-:]\d+)?$/;

type Shown = Lines & Pick<Entry, "name" | "signature" | "doc">;

export interface Similar {
  query: string;
  /** The function at the place that the query names. */
  example?: Shown;
  /** How many functions there are. */
  searched: number;
  matches: (Shown & { score: number })[];
  notes: Text[];
}

interface Question {
  onProgress?: OnProgress;
  /** Some words, or `PATH:LINE`. */
  query: string;
  /** Where a path starts. */
  cwd: string;
  limit: number;
}

const shown = ({ path, line, endLine, name, signature, doc }: Listed): Shown => ({ path, line, endLine, name, signature, doc });

export async function findSimilar(workspace: RepoWorkspace, question: Question): Promise<Similar> {
  const query = question.query.trim();
  if (query === "")
    throw new UserError(
      t('"deslop similar" needs some words, or the PATH:LINE of a function.', '"deslop similar" 需要几个词，或某个函数的 PATH:LINE。'),
    );
  const functions = await listFunctions(workspace, question.onProgress);
  const [, file = "", line] = PLACE.exec(query) ?? [];
  // Reports give paths from the root, so those work in any folder.
  const paths = [question.cwd, workspace.root].map((folder) => pathInside(workspace.root, resolve(folder, file)));
  const path = paths.find((each) => functions.some((listed) => listed.path === each));
  const isPlace = path !== undefined || /[./\\]\w+$/.test(file);
  const overlaps = (other: Lines, first: number, last: number): boolean =>
    other.path === path && other.line <= last && first <= other.endLine;
  const example = functions.findLast((each) => overlaps(each, Number(line), Number(line)));
  const others = example && rankByExample(functions, example).filter(({ item }) => !overlaps(item, example.line, example.endLine));
  const ranked = others ?? (isPlace ? [] : rankByWords(functions, query));
  const notes = grammarFaults().map(({ parser, reason }) =>
    t(
      `The ${parser} grammar cannot be loaded, so its files were not searched: ${reason}`,
      `无法加载 ${parser} 语法，因此未搜索其文件：${reason}`,
    ),
  );
  if (path && !example)
    notes.push(t(`There is no function at ${query}. Name a line inside one.`, `${query} 处没有函数。请指定函数内的某一行。`));
  if (isPlace && !path)
    notes.push(t(`${query} names no file in which deslop has read a function.`, `${query} 所指的文件不存在，或 deslop 未在其中读到函数。`));
  const matches = ranked.slice(0, question.limit).map(({ item, score }) => ({ ...shown(item), score: Number(score.toFixed(2)) }));
  return { query, example: example && shown(example), searched: functions.length, matches, notes };
}
