// Finds a folder's config, and the files that it extends.
import { basename, dirname, join, resolve } from "node:path";
import { UserError } from "../../base/errors";
import { pathUnder } from "../../base/paths";
import { t } from "../../base/text";
import { isNeverRead } from "../../core/change/readable";
import { CONFIG_FILE, configError, parseConfig, parsePackageConfig, type Config } from "../../core/policy/config";
import type { ConfigFile, ConfigsIn } from "../../core/policy/layers";
import { locateBase, type Located } from "./extends";
import { DISK, type SettingsFiles } from "./settings-files";

const MANIFEST = "package.json";
export const isConfigName = (path: string): boolean => [CONFIG_FILE, MANIFEST].includes(basename(path));

function parse(file: string, text: string, origin: string): Config {
  return (basename(file) === MANIFEST ? parsePackageConfig : parseConfig)(text, origin);
}

/** A config and all that it extends, each after its own bases. A file that two of them extend counts once. */
function withBases(files: SettingsFiles, root: string, first: Located, firstConfig: ConfigFile): ConfigFile[] {
  const done = new Map<string, ConfigFile>();
  function visit(located: Located, file: ConfigFile, chain: ReadonlyMap<string, string>): void {
    const here = new Map([...chain, [located.path, file.origin]]);
    for (const name of [file.config.extends ?? []].flat()) {
      const base = locateBase(files, name, located);
      if ("fault" in base)
        throw configError(file.origin, t(`Cannot extend "${name}": ${base.fault.en}.`, `无法继承 "${name}"：${base.fault.zh}。`));
      const origin = pathUnder(root, base.path) ?? base.path;
      if (here.has(base.path)) {
        const loop = [...here.values(), origin].join(" → ");
        throw configError(file.origin, t(`"extends" makes a loop: ${loop}.`, `"extends" 形成了循环：${loop}。`));
      }
      if (!done.has(base.path)) visit(base, { origin, config: parse(base.path, files.read(base.path, origin), origin) }, here);
    }
    done.set(located.path, file);
  }
  visit(first, firstConfig, new Map());
  return [...done.values()];
}

/** `.deslop.json` in each folder, or else the `deslop` key of its package.json. */
export function projectConfigs(files: SettingsFiles, root: string): ConfigsIn {
  const realRoot = files.find(root) ?? root;
  return (folder) => {
    for (const name of isNeverRead(folder) ? [] : [CONFIG_FILE, MANIFEST]) {
      const origin = folder + name;
      const path = files.find(join(realRoot, origin));
      if (path === undefined || (folder !== "" && !files.isFile(path))) continue;
      // The root's config may be a link to the user's own. Those below it come with whatever was cloned or unpacked there.
      const isOutside = folder !== "" && pathUnder(realRoot, path) === undefined;
      if (isOutside && name === MANIFEST) continue;
      if (isOutside)
        throw new UserError(t(`${origin} leads out of the project, so it was not read.`, `${origin} 指向项目之外，因此未被读取。`));
      const config = parse(name, files.read(path, origin), origin);
      const isEmpty = name === MANIFEST && Object.keys(config).length === 0;
      return isEmpty ? [] : withBases(files, realRoot, { path: join(realRoot, origin), bounds: [realRoot] }, { origin, config });
    }
    return [];
  };
}

/** A file that the user names stands for every config of the project. It may also extend what lies in its own folder. */
export function namedConfig(root: string, cwd: string, origin: string): ConfigsIn {
  const named = resolve(cwd, origin);
  const config = parse(named, DISK.read(named, origin), origin);
  const [realRoot, home] = [DISK.find(root)!, DISK.find(dirname(named))!];
  const configs = withBases(DISK, realRoot, { path: join(home, basename(named)), bounds: [realRoot, home] }, { origin, config });
  return (folder) => (folder === "" ? configs : []);
}
