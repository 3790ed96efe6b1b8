// The config files that apply to a path, and what they say together. A later one wins.
import { matchesGlobs } from "../../base/globs";
import { t, type Text } from "../../base/text";
import { customRule } from "../rules/custom";
import type { Rule } from "../rules/rule";
import { checkRuleNames, type Config, type Settings } from "./config";
import { folderKeys } from "./config-schema";

export interface ConfigFile {
  /** Its name, for people. */
  origin: string;
  config: Config;
}

/** The config of a folder, after the files that it extends. A folder is "" for the root, and otherwise ends in a slash. */
export type ConfigsIn = (folder: string) => ConfigFile[];

export interface Layer extends ConfigFile {
  /** Where its globs start. */
  folder: string;
  patterns: Rule[];
}

/** A setting, and where it was made. */
interface Sourced<Value> {
  value: Value;
  origin: string;
}

/** What each layer and each of its overrides says, for one file or for all. The last counts. */
export function settingsIn<Value>(
  layers: readonly Layer[],
  read: (settings: Settings) => Value | undefined,
  path?: string,
): Sourced<Value>[] {
  const found: Sourced<Value>[] = [];
  for (const { origin, folder, config } of layers) {
    const own = read(config);
    if (own !== undefined) found.push({ value: own, origin });
    config.overrides?.forEach((override, index) => {
      const value = read(override);
      if (value !== undefined && path !== undefined && matchesGlobs(path.slice(folder.length), override.files))
        found.push({ value, origin: `${origin}, overrides[${index}]` });
    });
  }
  return found;
}

/** The layer whose `ignore` takes a path, if no later one gives it back. */
export function ignorerOf(layers: readonly Layer[], path: string): Layer | undefined {
  return layers.reduce<Layer | undefined>((ignorer, layer) => {
    const isTaken = matchesGlobs(path.slice(layer.folder.length), layer.config.ignore, ignorer !== undefined);
    return isTaken ? (ignorer ?? layer) : undefined;
  }, undefined);
}

/** Reads each folder's config when a path under it is first asked about. */
export class Layers {
  readonly root: readonly Layer[];
  /** Every layer that was read so far, the root's first. */
  known: readonly Layer[] = [];
  private readonly byFolder = new Map<string, readonly Layer[]>();
  private readonly byPath = new Map<string, readonly Layer[]>();

  constructor(private readonly configsIn: ConfigsIn) {
    this.root = this.with("", []);
  }

  /** A note for each key that a folder's own config sets in vain. What it extends may be meant for a root too. */
  get misplacedKeys(): Text[] {
    const owns = new Map(this.known.map((layer) => [layer.folder, layer]));
    owns.delete("");
    return [...owns.values()].flatMap(({ origin, config }) =>
      Object.keys(config)
        .filter((key) => !folderKeys().includes(key))
        .map((key) => t(`${origin}: "${key}" counts only in the config at the root.`, `${origin}："${key}" 只在根目录的配置中生效。`)),
    );
  }

  private with(folder: string, above: readonly Layer[]): readonly Layer[] {
    if (!this.byFolder.has(folder)) {
      const files = this.configsIn(folder);
      checkRuleNames(files, above);
      const own = files.map((file) => ({
        ...file,
        folder,
        patterns: (file.config.patterns ?? []).map((pattern) => customRule(pattern, file.origin, folder)),
      }));
      this.byFolder.set(folder, own.length > 0 ? [...above, ...own] : above);
      if (own.length > 0) this.known = [...this.known, ...own];
    }
    return this.byFolder.get(folder)!;
  }

  /** Below a config that ignores a path no other is read, so a fixture's or a third party's cannot stop a commit. */
  at(path?: string): readonly Layer[] {
    if (path === undefined) return this.root;
    if (!this.byPath.has(path)) {
      let layers = this.root;
      for (let slash = path.indexOf("/"); slash > 0 && !ignorerOf(layers, path); slash = path.indexOf("/", slash + 1))
        layers = this.with(path.slice(0, slash + 1), layers);
      this.byPath.set(path, layers);
    }
    return this.byPath.get(path)!;
  }
}
