import { UserError } from "../../base/errors";
import { isRecord, JsonSyntaxError, parseLooseJson } from "../../base/json";
import { didYouMean } from "../../base/nearest";
import { joinTexts, t, type Lang, type Text } from "../../base/text";
import { RULES } from "../rules";
import type { PatternConfig } from "../rules/custom";
import { configSchema, type SETTINGS } from "./config-schema";
import type { Preset } from "./presets";
import { faultOf } from "./validate";

export type Setting = (typeof SETTINGS)[number];

export interface JudgeConfig {
  api?: "ollama" | "llama.cpp" | "llama-server";
  url: string;
  model?: string;
  denylist?: string;
  timeoutSeconds?: number;
}

/** What the config says for all files, or an override for some. Its other keys are the options of rules. */
export interface Settings {
  preset?: Preset;
  rules?: Record<string, Setting>;
  [option: string]: unknown;
}

export interface Config extends Settings {
  extends?: string | string[];
  maxWarnings?: number;
  lang?: Lang;
  ignore?: string[];
  overrides?: (Settings & { files: string[] })[];
  patterns?: PatternConfig[];
  judge?: JudgeConfig;
  agentWarnings?: boolean;
}

export const CONFIG_FILE = ".deslop.json";

export function unknownRule(name: string, known: readonly string[]): Text {
  return joinTexts(t(`Unknown rule "${name}".`, `未知的规则 "${name}"。`), didYouMean(name, known));
}

export function configError(origin: string, fault: Text): UserError {
  return new UserError(t(`${origin}: ${fault.en}`, `${origin}：${fault.zh}`));
}

const patternNames = ({ patterns = [] }: Config): string[] => patterns.map(({ name }) => name);

/** A config may name its own patterns, those of the files that it is read with, and those of the folders above. */
export function checkRuleNames(files: readonly { origin: string; config: Config }[], above: readonly { config: Config }[]): void {
  for (const { origin, config } of files) {
    const builtIn = RULES.map(({ name }) => name);
    const known = [...builtIn, ...[...above, ...files].flatMap((file) => patternNames(file.config))];
    const twice = patternNames(config).find((name, index, all) => all.indexOf(name) < index);
    if (twice)
      throw configError(origin, t(`The pattern "${twice}" has the name of another pattern.`, `模式 "${twice}" 与另一个模式重名。`));
    const unknown = [config, ...(config.overrides ?? [])]
      .flatMap(({ rules = {} }) => Object.keys(rules))
      .find((name) => !known.includes(name));
    if (unknown !== undefined) throw configError(origin, unknownRule(unknown, known));
  }
}

/** `origin` names the config in errors. */
export function checkConfig(value: unknown, origin: string): Config {
  const fault = faultOf(value, configSchema());
  if (fault) throw configError(origin, fault);
  return value as Config;
}

function parseJson(text: string, origin: string): unknown {
  try {
    return parseLooseJson(text);
  } catch (error) {
    if (!(error instanceof JsonSyntaxError)) throw error;
    throw new UserError(
      t(`${origin}:${error.line}: not valid JSON (${error.message}).`, `${origin}:${error.line}：不是有效的 JSON（${error.message}）。`),
    );
  }
}

export function parseConfig(text: string, origin: string): Config {
  const value = parseJson(text, origin);
  return checkConfig(value === undefined ? {} : value, origin);
}

/** The `deslop` key of a package.json. A broken one that has no such key is not our concern. */
export function parsePackageConfig(text: string, origin: string): Config {
  if (!/"deslop"\s*:/.test(text)) return {};
  const manifest = parseJson(text, origin);
  return isRecord(manifest) && "deslop" in manifest ? checkConfig(manifest.deslop, `${origin} ("deslop")`) : {};
}
