// What `deslop explain PATH` tells: each setting that applies to a file, and where it was made.
import { t, verbatim, type Text } from "../../base/text";
import type { Option, Rule } from "../rules/rule";
import type { Settings } from "./config";
import { ignorerOf, settingsIn, type Layer } from "./layers";
import { possibleActions, ruleSetting, type Policy } from "./policy";

interface Described {
  key: string;
  value: string;
  origin: Text;
}

const DEFAULT = t("default", "默认值");

function originOf(layers: readonly Layer[], read: (settings: Settings) => unknown, path: string): Text | undefined {
  const last = settingsIn(layers, read, path).at(-1);
  return last && verbatim(last.origin);
}

function describeOption(policy: Policy, option: Option, path: string): Described[] {
  const origin = originOf(policy.layers.at(option.isPerFile ? path : undefined), (settings) => settings[option.key], path);
  return origin || (option.isPerFile && option.fallback !== undefined)
    ? [{ key: option.key, value: JSON.stringify(policy.option(option, path)), origin: origin ?? DEFAULT }]
    : [];
}

/** A built-in rule that only follows the preset is left out, and so is a pattern for other files. */
function describeRule(policy: Policy, rule: Rule, path: string): Described[] {
  const layers = policy.layers.at(path);
  const home = layers.find(({ patterns }) => patterns.includes(rule));
  const origin = originOf(layers, (settings) => ruleSetting(settings, rule), path) ?? (home && verbatim(home.origin));
  if (!origin || rule.takes?.(path) === false) return [];
  const value = policy.settingOf(rule, path) ?? possibleActions(rule, policy.presetAt(path))[0] ?? "off";
  return [{ key: rule.name, value, origin }];
}

export function describeSettings(policy: Policy, path: string): Described[] {
  const layers = policy.layers.at(path);
  const ignorer = ignorerOf(layers, path);
  if (ignorer) return [{ key: "ignore", value: "true", origin: verbatim(ignorer.origin) }];
  const presetOrigin = policy.choices.preset ? verbatim("--preset") : originOf(layers, ({ preset }) => preset, path);
  const limitOrigin = originOf(policy.layers.root, ({ maxWarnings }) => maxWarnings, path);
  const rules = policy.rulesAt(path);
  return [
    { key: "preset", value: policy.presetAt(path), origin: presetOrigin ?? DEFAULT },
    ...(limitOrigin ? [{ key: "maxWarnings", value: String(policy.maxWarnings), origin: limitOrigin }] : []),
    ...rules.flatMap(({ options = [] }) => options.flatMap((option) => describeOption(policy, option, path))),
    ...rules.flatMap((rule) => describeRule(policy, rule, path)),
  ];
}
