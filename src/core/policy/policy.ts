import { oncePer } from "../../base/collections";
import { UserError } from "../../base/errors";
import { isRecord } from "../../base/json";
import { RULES } from "../rules";
import type { Grade, Option, Phase, Rule } from "../rules/rule";
import { unknownRule, type Config, type Setting, type Settings } from "./config";
import { ignorerOf, Layers, settingsIn, type ConfigsIn, type Layer } from "./layers";
import { BLOCK, FIX_OR_BLOCK, PRESET_TABLES, WARN, type Action, type Actions, type Preset } from "./presets";

/** What the command line adds to the config. */
export interface Choices {
  preset?: Preset;
  phase?: Phase;
  /** The names of the only rules to run. */
  only?: readonly string[];
  skipLow?: boolean;
  maxWarnings?: number;
  /** Only the rules that can refuse an agent's write run. */
  beforeWrite?: boolean;
}

const ACTIONS_OF_SETTING: Readonly<Record<Action, Actions>> = { fix: FIX_OR_BLOCK, block: BLOCK, warn: WARN };
const STRONGEST_FIRST: readonly Action[] = ["fix", "block", "warn"];

/** What a preset can do with a rule's findings, strongest first. */
export function possibleActions({ grades, edits, isOptIn }: Rule, preset: Preset): Action[] {
  const { actions, isCleanUp } = PRESET_TABLES[preset];
  const possible = grades.flatMap((grade) => (grade === "taste" && !isCleanUp ? [] : actions[grade].slice(edits ? 0 : 1)));
  return isOptIn ? [] : STRONGEST_FIRST.filter((action) => possible.includes(action));
}

export const isMatterOfTaste = ({ grades }: Rule): boolean => grades.every((grade) => grade === "taste");

export const ruleSetting = ({ rules = {} }: Settings, { name }: Rule): Setting | undefined =>
  Object.hasOwn(rules, name) ? rules[name] : undefined;

/** A pattern takes the place of an earlier pattern or a rule of the same name. */
const withPatternsOf = oncePer((layers: readonly Layer[]): readonly Rule[] => [
  ...new Map([...RULES, ...layers.flatMap(({ patterns }) => patterns)].map((rule) => [rule.name, rule])).values(),
]);

/** Decides which rules run where, and what happens to each of their hits. */
export class Policy {
  readonly layers: Layers;
  /** What the root's config files say together. Ask a method for anything that can differ by file. */
  readonly config: Config;
  private readonly loaded = new Map<string, unknown>();

  constructor(
    source: Config | ConfigsIn = {},
    readonly choices: Choices = {},
    private readonly keptIds: ReadonlySet<string> = new Set(),
  ) {
    this.layers = new Layers(typeof source === "function" ? source : (folder) => (folder ? [] : [{ origin: "config", config: source }]));
    this.config = Object.assign({}, ...this.layers.root.map(({ config }) => config)) as Config;
  }

  /** The same configs under other choices. */
  with(choices: Choices): Policy {
    return Object.assign(Object.create(Policy.prototype) as Policy, this, { choices: { ...this.choices, ...choices } });
  }

  /** The built-in rules and the patterns of every config that was read so far, whether on or off. Each name comes once. */
  get rules(): readonly Rule[] {
    return withPatternsOf(this.layers.known);
  }

  /** The rules for one file, whether on or off. */
  rulesAt(path: string): readonly Rule[] {
    return withPatternsOf(this.layers.at(path));
  }

  ruleNamed(name: string): Rule {
    const rule = this.rules.find((each) => each.name === name);
    if (rule) return rule;
    const known = this.rules.map((each) => each.name);
    throw new UserError(unknownRule(name, known));
  }

  ignores(path: string): boolean {
    return ignorerOf(this.layers.at(path), path) !== undefined;
  }

  private lookUp<Value>(read: (settings: Settings) => Value | undefined, path?: string): Value | undefined {
    return settingsIn(this.layers.at(path), read, path).at(-1)?.value;
  }

  /** The preset for all files that have no other. */
  get preset(): Preset {
    return this.presetAt();
  }

  presetAt(path?: string): Preset {
    return this.choices.preset ?? this.lookUp(({ preset }) => preset, path) ?? "recommended";
  }

  includesExcused(path: string): boolean {
    return PRESET_TABLES[this.presetAt(path)].includesExcused === true;
  }

  isCleanUp(path?: string): boolean {
    return PRESET_TABLES[this.presetAt(path)].isCleanUp === true;
  }

  get maxWarnings(): number {
    return this.choices.maxWarnings ?? this.config.maxWarnings ?? Infinity;
  }

  /** Reads the files that options name. */
  loadOptions(read: (path: string) => Buffer): void {
    for (const { key, load } of RULES.flatMap(({ options = [] }) => options)) {
      const path = this.config[key];
      if (load && typeof path === "string") this.loaded.set(key, load(path, read));
    }
  }

  /** An option that is an object takes each of its keys from the last config that has it. */
  option<Value>({ key, fallback, isPerFile, load }: Option<Value>, path?: string): Value {
    if (load) return (this.loaded.get(key) as Value | undefined) ?? fallback;
    const found = settingsIn(this.layers.at(isPerFile ? path : undefined), (settings) => settings[key] as Value | undefined, path);
    return found.reduce((before, { value }) => (isRecord(value) ? { ...before, ...value } : value), fallback);
  }

  /** What the config says of a rule, for one file or for all. */
  settingOf(rule: Rule, path?: string): Setting | undefined {
    return this.lookUp((settings) => ruleSetting(settings, rule), path);
  }

  /** Whether the command line leaves a rule in. */
  isChosen(rule: Rule): boolean {
    const { phase = rule.phase, only = [rule.name], skipLow } = this.choices;
    return phase === rule.phase && only.includes(rule.name) && !(skipLow && rule.phase === 3);
  }

  isOn(rule: Rule, path?: string): boolean {
    const mayBlock = (grade: Grade): boolean => this.actionsFor(rule, grade, path).includes("block");
    if (this.choices.beforeWrite && (rule.isWorkingAid || !rule.grades.some(mayBlock))) return false;
    if (!this.isChosen(rule)) return false;
    const setting = this.settingOf(rule, path);
    if (setting) return setting !== "off";
    return this.choices.only !== undefined || (!rule.isOptIn && (!isMatterOfTaste(rule) || this.isCleanUp(path)));
  }

  /** Whether a person has chosen to keep this finding. */
  keeps(id: string): boolean {
    return this.keptIds.has(id);
  }

  /** Whether any rule judges this commit message against the files of its change. */
  needsFilesFor(message: string): boolean {
    return this.rules.some((rule) => this.isChosen(rule) && rule.needsFilesFor?.(message));
  }

  actionsFor(rule: Rule, grade: Grade, path?: string): Actions {
    const setting = grade === "advice" ? undefined : this.settingOf(rule, path);
    return setting && setting !== "off" ? ACTIONS_OF_SETTING[setting] : PRESET_TABLES[this.presetAt(path)].actions[grade];
  }
}
