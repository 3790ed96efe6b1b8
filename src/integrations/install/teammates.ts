// What stands between a teammate's usual `npm install` and a checked commit.
import { dirname, join, relative, resolve } from "node:path";
import { parseManifest } from "../../base/json";
import { t, type Text } from "../../base/text";
import { isIgnored } from "../../repo/git/ignored";
import { isUnder, readText } from "./files";
import { fetchesDeslop } from "./framework";
import { huskyFolder } from "./husky";
import type { Manager } from "./install";
import { isFramework, type Site } from "./site";

type Manifest = Partial<Record<"dependencies" | "devDependencies" | "scripts", Record<string, string>>>;

const NEEDS_PROGRAM = t(
  "A teammate's commits go unchecked until they install deslop too. docs/teams.md shows how the project can bring it for them.",
  "队友也安装 deslop 之前，其提交不会被检查。docs/teams.md 说明了如何让项目自动带上它。",
);
const NEEDS_HOOKS = t(
  'Git does not share these hooks. To have "npm install" wire them for a teammate, add the script "prepare": "deslop install || exit 0".',
  'git 不会共享这些钩子。要让 "npm install" 为队友接好钩子，请添加脚本 "prepare": "deslop install || exit 0"。',
);

async function whyInstallFails({ repo }: Site, folder: string, source: string): Promise<Text | undefined> {
  if (source.startsWith("file:")) {
    const file = resolve(folder, source.slice("file:".length));
    if (isUnder(repo.root, file) && !(await isIgnored(repo, relative(repo.root, file)))) return undefined;
    return t(
      `A teammate's "npm install" will fail, because git does not share ${file}. Commit the tarball.`,
      `队友的 "npm install" 会失败，因为 git 不会共享 ${file}。请提交该压缩包。`,
    );
  }
  const setting = /^git|\.git(?:#|$)|^\w[\w.-]*\//.test(source) ? "allow-git" : /^https?:/.test(source) && "allow-remote";
  if (!setting || new RegExp(`^${setting} *= *(?:root|all)`, "m").test(readText(join(folder, ".npmrc")))) return undefined;
  return t(
    `A teammate's "npm install" will fail under npm 12. Commit the line "${setting}=root" in .npmrc.`,
    `队友的 "npm install" 在 npm 12 下会失败。请在 .npmrc 中加入并提交 "${setting}=root"。`,
  );
}

export async function teammateWarnings(site: Site, manager: Manager): Promise<(Text | undefined)[]> {
  if (isFramework(manager) && fetchesDeslop(site)) return [];
  const husky = huskyFolder(site);
  const folder = husky ? dirname(husky.path) : site.root;
  const { dependencies, devDependencies, scripts } = parseManifest(readText(join(folder, "package.json"))) as Manifest;
  const source = { ...dependencies, ...devDependencies }["git-deslop"];
  if (typeof source !== "string") return [NEEDS_PROGRAM];
  const wiresHooks = /deslop install|husky|hooksPath|simple-git-hooks/.test(`${scripts?.prepare} ${scripts?.postinstall}`);
  const isOwnToClone = manager === "plain" || manager === "config" || manager === "husky";
  return [await whyInstallFails(site, folder, source), isOwnToClone && !wiresHooks ? NEEDS_HOOKS : undefined];
}
