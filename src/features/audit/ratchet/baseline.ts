// The stored baseline. It is JSON in which every line stands alone, so that any merge of lines gives a valid file.
// Each debt is a string, because a formatter would spread an object over several lines.
import { join } from "node:path";
import { compareStrings, groupBy } from "../../../base/collections";
import { readOptionalFile } from "../../../base/disk";
import { UserError, writtenByNewer } from "../../../base/errors";
import { isRecord, parseObject } from "../../../base/json";
import { t, type Text } from "../../../base/text";
import { decodeSettings } from "../../../core/change/encoding";
import { grammarFaults } from "../../../core/facts/usable-grammars";
import { checkConfig } from "../../../core/policy/config";
import { PRESETS, type Preset } from "../../../core/policy/presets";
import { updateTeamFile } from "../../../repo/apply/team-file";
import type { Workspace } from "../../../repo/workspace/workspace";
import type { SavedSettings } from "./settings";

export const BASELINE_FILE = ".deslop/baseline.json";
const VERSION = 1;

export interface Debt {
  path: string;
  rule: string;
  key: string;
  measure?: number;
  /** For a copy: the digest of its original's path. */
  origin?: string;
}

export interface Baseline {
  formula: number;
  /** The built-in rules of the deslop that saved it. */
  rules: string[];
  settings: SavedSettings;
  /** The folders and files that were left out as other people's. */
  vendored?: string[];
  /** The files that have or once had a debt. Each keeps a line, so that branches that clean neighbouring files never touch neighbouring lines. */
  files: string[];
  debts: Debt[];
}

/** It ends the list, so that every other line has a comma. */
const END = "end";
const LINE = /^(?<path>[^]+) ::(?: (?<rule>[\w-]+) (?<key>\w+)(?: #(?<nth>\d+))?(?: =(?<measure>\d+)(?: ~(?<origin>\w+))?)?)?$/;

const identityOf = ({ rule, key }: Debt): string => `${rule} ${key}`;

function linesOfFile(path: string, debts: readonly Debt[] = []): string[] {
  const inOrder = debts.toSorted(
    (a, b) =>
      compareStrings(identityOf(a), identityOf(b)) || (b.measure ?? 0) - (a.measure ?? 0) || compareStrings(a.origin ?? "", b.origin ?? ""),
  );
  const lines = [...groupBy(inOrder, identityOf)].flatMap(([identity, twins]) =>
    twins.map(({ measure, origin }, index) => [
      identity,
      index > 0 && `#${index + 1}`,
      measure !== undefined && `=${measure}`,
      origin && `~${origin}`,
    ]),
  );
  return [[], ...lines].map((parts) => [path, "::", ...parts.filter(Boolean)].join(" "));
}

export function formatBaseline({ formula, rules, settings, vendored, files, debts }: Baseline): string {
  const byPath = groupBy(debts, ({ path }) => path);
  const paths = [...new Set([...files, ...byPath.keys()])].sort(compareStrings);
  const lines = paths.flatMap((path) => linesOfFile(path, byPath.get(path)));
  const header = Object.entries({ version: VERSION, formula, rules: rules.join(" "), settings, ...(vendored?.length && { vendored }) });
  return [
    "{",
    ...header.map(([key, value]) => `  "${key}": ${JSON.stringify(value)},`),
    '  "debts": [',
    ...lines.map((line) => `    ${JSON.stringify(line)},`),
    `    "${END}"`,
    "  ]",
    "}\n",
  ].join("\n");
}

function damagedBaseline(fault: Text): UserError {
  return new UserError(
    t(
      `${BASELINE_FILE} is damaged: ${fault.en}. It was left as it is. Restore it from git, or delete it and save a new one.`,
      `${BASELINE_FILE} 已损坏：${fault.zh}。该文件未被改动。请从 git 中恢复，或删除后重新保存。`,
    ),
  );
}

const badKey = (key: string): UserError => damagedBaseline(t(`"${key}" is missing or wrong`, `"${key}" 缺失或有误`));

function parseSettings(value: unknown): SavedSettings {
  if (!isRecord(value) || !Array.isArray(value.configs) || ![undefined, ...PRESETS].includes(value.preset as Preset))
    throw badKey("settings");
  const configs = value.configs.map((entry: unknown) => {
    if (!isRecord(entry) || typeof entry.folder !== "string") throw badKey("settings");
    return { folder: entry.folder, config: checkConfig(entry.config, BASELINE_FILE) };
  });
  return { preset: value.preset as Preset | undefined, configs };
}

/** A merge may have doubled a line, or kept it with two measures. The larger stands until the next save. */
function parseDebts(lines: readonly unknown[]): Pick<Baseline, "files" | "debts"> {
  const files = new Set<string>();
  const debts = new Map<string, Debt>();
  for (const line of lines.filter((each) => each !== END)) {
    const parts = typeof line === "string" ? LINE.exec(line)?.groups : undefined;
    if (!parts) throw damagedBaseline(t(`${JSON.stringify(line)} is no debt`, `${JSON.stringify(line)} 不是有效的条目`));
    const { path = "", rule, key = "", nth, measure, origin } = parts;
    files.add(path);
    if (rule === undefined) continue;
    const debt = { path, rule, key, measure: measure === undefined ? undefined : Number(measure), origin };
    const id = `${identityOf(debt)} ${nth} ${path}`;
    if ((debts.get(id)?.measure ?? -1) <= (debt.measure ?? 0)) debts.set(id, debt);
  }
  return { files: [...files], debts: [...debts.values()] };
}

export function parseBaseline(text: string): Baseline {
  const value = parseObject(text);
  if (!value && /^<{7} /m.test(text))
    throw new UserError(
      t(
        `${BASELINE_FILE} has a merge conflict. Keep the lines of both sides, and delete the conflict markers.`,
        `${BASELINE_FILE} 存在合并冲突。请保留双方的行，并删除冲突标记。`,
      ),
    );
  if (!value) throw damagedBaseline(t("it is not a JSON object", "它不是 JSON 对象"));
  const { version, formula, rules, settings, vendored = [], debts } = value;
  if (typeof version === "number" && version > VERSION) throw writtenByNewer(BASELINE_FILE);
  if (version !== VERSION) throw badKey("version");
  if (!Number.isInteger(formula)) throw badKey("formula");
  if (typeof rules !== "string") throw badKey("rules");
  if (!Array.isArray(vendored)) throw badKey("vendored");
  if (!Array.isArray(debts)) throw badKey("debts");
  return {
    formula: formula as number,
    rules: rules.split(" "),
    settings: parseSettings(settings),
    vendored: vendored.map(String),
    ...parseDebts(debts),
  };
}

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
