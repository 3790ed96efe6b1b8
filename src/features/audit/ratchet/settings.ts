// The config that a baseline was saved under. With it, a change of the config is told from a change of the code.
import { isDeepStrictEqual } from "node:util";
import { isRecord } from "../../../base/json";
import type { Config } from "../../../core/policy/config";
import { Policy } from "../../../core/policy/policy";
import type { Preset } from "../../../core/policy/presets";

export interface SavedSettings {
  /** From the command line. */
  preset?: Preset;
  /** Each config file that bears on findings, after those that it extends. A folder is "" for the root, and otherwise ends in a slash. */
  configs: { folder: string; config: Config }[];
}

const NO_BEARING = ["$schema", "version", "extends", "lang", "maxWarnings", "judge", "agentWarnings"];

/** Ask once the tree has been read, since a folder's config is only read on the way. */
export function settingsOf({ layers, choices }: Policy): SavedSettings {
  const configs = layers.known.flatMap(({ folder, config }) => {
    const entries = Object.entries(config).filter(([key]) => !NO_BEARING.includes(key));
    return entries.length > 0 ? [{ folder, config: Object.fromEntries(entries) }] : [];
  });
  return { preset: choices.preset, configs };
}

export function policyUnder({ preset, configs }: SavedSettings, origin: string): Policy {
  return new Policy((asked) => configs.filter(({ folder }) => folder === asked).map(({ config }) => ({ origin, config })), { preset });
}

/** All that decides what a rule finds in a file. */
function conditionsOf(policy: Policy, name: string, path: string): unknown {
  const rule = policy.rulesAt(path).find((each) => each.name === name);
  if (!rule || policy.ignores(path) || !policy.isOn(rule, path)) return "off";
  const options = (rule.options ?? []).map((option) => (option.load ? policy.config[option.key] : policy.option(option, path)));
  const pattern = policy.layers
    .at(path)
    .flatMap(({ config }) => config.patterns ?? [])
    .findLast((each) => each.name === name);
  const isCleanUp = rule.grades.includes("taste") && policy.isCleanUp(path);
  return [policy.includesExcused(path), isCleanUp, options, pattern?.match, pattern?.code, pattern?.in, rule.takes?.(path)];
}

export const judgeAlike = (first: Policy, second: Policy, rule: string, path: string): boolean =>
  isDeepStrictEqual(conditionsOf(first, rule, path), conditionsOf(second, rule, path));

function valuesByKey({ preset, configs }: SavedSettings): Map<string, unknown[]> {
  const values = new Map<string, unknown[]>(preset ? [["--preset", [preset]]] : []);
  for (const { folder, config } of configs) {
    const { rules, ...others } = config;
    const ofRules = Object.entries(isRecord(rules) ? rules : {}).map(([name, setting]) => [`rules.${name}`, setting] as const);
    for (const [key, value] of [...Object.entries(others), ...ofRules]) {
      const name = folder ? `${key} (${folder})` : key;
      values.set(name, [...(values.get(name) ?? []), value]);
    }
  }
  return values;
}

export function changedKeys(saved: SavedSettings, now: SavedSettings): string[] {
  const [before, after] = [valuesByKey(saved), valuesByKey(now)];
  return [...new Set([...before.keys(), ...after.keys()])].filter((key) => !isDeepStrictEqual(before.get(key), after.get(key))).sort();
}
