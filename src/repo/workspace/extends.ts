// What a name in `extends` leads to. It is only ever a JSON file of the project or of an installed package.
import { dirname, isAbsolute, join, resolve } from "node:path";
import { errorCode } from "../../base/errors";
import { parseManifest } from "../../base/json";
import { nodeModule } from "../../base/libraries";
import { pathUnder } from "../../base/paths";
import { t, type Text } from "../../base/text";
import type { SettingsFiles } from "./settings-files";

export interface Located {
  path: string;
  /** The folders in which it may extend a file by its path. */
  bounds: readonly string[];
}

type Outcome = Located | { fault: Text };

const OUTSIDE = t("it is outside the project and its packages", "它在项目及其依赖包之外");
const NO_FILE = t("there is no such file", "没有这个文件");

const isWithin = (bounds: readonly string[], path: string): boolean => bounds.some((folder) => pathUnder(folder, path) !== undefined);

/** The folder of the package that holds a file. A linked package can lie anywhere, so only its name shows that it is the one. */
function packageAround(files: SettingsFiles, path: string, name: string): string | undefined {
  const folder = dirname(path);
  const manifest = files.find(join(folder, "package.json"));
  if (manifest && parseManifest(files.read(manifest, manifest)).name === name) return folder;
  return folder === path ? undefined : packageAround(files, folder, name);
}

function inPackage(files: SettingsFiles, name: string, from: Located): Outcome {
  if (!files.hasPackages)
    return {
      fault: t(
        "HEAD has no such file, and a bare repository has no packages. Use --config",
        "HEAD 中没有这个文件，而裸仓库没有依赖包。请使用 --config",
      ),
    };
  let path: string;
  try {
    // This only works out a path. Nothing is loaded.
    path = nodeModule().createRequire(from.path).resolve(name);
  } catch (error) {
    const isHidden = errorCode(error) === "ERR_PACKAGE_PATH_NOT_EXPORTED";
    return {
      fault: isHidden
        ? t('the "exports" of its package do not list it', '所在包的 "exports" 没有列出它')
        : t("there is no such file, and no installed package has it", "没有这个文件，已安装的包中也没有"),
    };
  }
  if (!isAbsolute(path)) return { fault: NO_FILE };
  if (isWithin(from.bounds, path)) return { path, bounds: from.bounds };
  const folder = packageAround(files, path, /^(?:@[^/]+\/)?[^/]+/.exec(name)![0]);
  return folder ? { path, bounds: [...from.bounds, folder] } : { fault: OUTSIDE };
}

function locate(files: SettingsFiles, name: string, from: Located): Outcome {
  const spelled = resolve(dirname(from.path), name);
  const path = files.find(spelled);
  if (path) return isWithin(from.bounds, path) ? { path, bounds: from.bounds } : { fault: OUTSIDE };
  if (!isAbsolute(name) && !name.startsWith(".")) return inPackage(files, name, from);
  return { fault: isWithin(from.bounds, spelled) ? NO_FILE : OUTSIDE };
}

export function locateBase(files: SettingsFiles, name: string, from: Located): Outcome {
  const found = locate(files, name, from);
  if ("fault" in found || (/\.jsonc?$/.test(found.path) && files.isFile(found.path))) return found;
  return { fault: t("it is not a .json file, and a config is never run", "它不是 .json 文件，而配置从不会被执行") };
}
