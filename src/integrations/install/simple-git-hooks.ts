// simple-git-hooks writes its hooks afresh at each run, usually at each `npm install`, so deslop has to be in its config.
import { join } from "node:path";
import type { Node } from "jsonc-parser";
import { jsonc } from "../../base/libraries";
import { t, type Text } from "../../base/text";
import { isFile, MARK, namesIn, readBytes, withoutBom } from "./files";
import { append, remove } from "./json-splices";
import { callsDeslop, copyProjectRunner, PROJECT_RUNNER } from "./runner";
import { HOOKS, type Hook, type Site } from "./site";

const NAME = "simple-git-hooks";
const MANIFEST = "package.json";
/** In the order in which it looks. */
const CONFIGS = [
  ...[`.${NAME}`, NAME].flatMap((stem) => [".cjs", ".js", ".mjs"].map((extension) => stem + extension)),
  `.${NAME}.json`,
  `${NAME}.json`,
  MANIFEST,
];

/** Its hooks stay as they are when another branch is checked out, and that branch may lack the script. */
const callOf = (hook: Hook): string =>
  `[ ! -f ${PROJECT_RUNNER} ] || sh ${PROJECT_RUNNER} ${hook}${hook === "commit-msg" ? ' "$1"' : ""} || exit`;
const prefixOf = (hook: Hook): string => `${callOf(hook)}; `;
const insideJsonString = (text: string): string => JSON.stringify(text).slice(1, -1);

/** The node that maps hooks to commands. A config that is a program has none. */
function commandsIn(file: string, bytes: string): Node | undefined {
  if (!file.endsWith(".json")) return undefined;
  const tree = jsonc().parseTree(withoutBom(bytes).padStart(bytes.length));
  return tree && file.endsWith(MANIFEST) ? jsonc().findNodeAtLocation(tree, [NAME]) : tree;
}

function findConfig({ root }: Site): string | undefined {
  const file = CONFIGS.map((name) => join(root, name)).find(isFile);
  return file?.endsWith(MANIFEST) && !commandsIn(file, readBytes(file)) ? undefined : file;
}

export const hasSimpleConfig = (site: Site): boolean => findConfig(site) !== undefined;
export const isSimpleActive = ({ folder }: Site): boolean =>
  namesIn(folder).some((name) => readBytes(join(folder, name)).includes("$SKIP_SIMPLE_GIT_HOOKS"));

function isConfigured(file: string | undefined, hook: Hook): boolean {
  if (!file) return false;
  const bytes = readBytes(file);
  const commands = commandsIn(file, bytes);
  return callsDeslop(commands ? String(jsonc().findNodeAtLocation(commands, [hook])?.value) : bytes, hook);
}

/** Whether git's hook reaches deslop by a command of the config, and not by a line that `install` put into the hook. */
export function simpleRuns({ folder }: Site, hook: Hook): boolean {
  const script = readBytes(join(folder, hook));
  return callsDeslop(script, hook) && !script.includes(MARK);
}

const addByHand = (hook: Hook): Text =>
  t(
    `${NAME} will drop deslop when it next runs. In its config, start the "${hook}" command with: ${callOf(hook)};`,
    `${NAME} 下次运行时会去掉 deslop。请在其配置中让 "${hook}" 命令以此开头：${callOf(hook)};`,
  );

/** For a hook that runs deslop by a line of `install`'s, which the next run of simple-git-hooks will write over. */
export const whyNextRunDrops = (site: Site, hook: Hook): Text | undefined =>
  isConfigured(findConfig(site), hook) ? undefined : addByHand(hook);

/** `undefined` if the config has no place for the call. */
function withCall(file: string, bytes: string, hook: Hook): string | undefined {
  const commands = commandsIn(file, bytes);
  if (commands?.type !== "object") return undefined;
  const theirs = jsonc().findNodeAtLocation(commands, [hook]);
  if (!theirs) return append(bytes, commands, callOf(hook), hook);
  const start = theirs.offset + 1;
  return theirs.type === "string" ? bytes.slice(0, start) + insideJsonString(prefixOf(hook)) + bytes.slice(start) : undefined;
}

function withoutCall(file: string, bytes: string, hook: Hook): string {
  const commands = commandsIn(file, bytes);
  const command = commands && jsonc().findNodeAtLocation(commands, [hook]);
  if (!command) return bytes;
  return command.value === callOf(hook) ? remove(bytes, command.parent!) : bytes.replace(insideJsonString(prefixOf(hook)), "");
}

/** Gives the hooks that git now reaches. The program is not run: it deletes every hook that its config does not name. */
export function wireSimple(site: Site): Hook[] {
  const file = findConfig(site);
  // A config in a subfolder is known only by the hooks that it has written.
  const missing = HOOKS.filter((hook) => !isConfigured(file, hook) && (file || !simpleRuns(site, hook)));
  for (const hook of missing) {
    const edited = file && withCall(file, readBytes(file), hook);
    if (edited) site.actions.write(file, edited);
    else site.actions.note(addByHand(hook));
  }
  if (missing.length > 0 || (file && readBytes(file).includes(PROJECT_RUNNER))) copyProjectRunner(site);
  const reached = HOOKS.filter((hook) => simpleRuns(site, hook));
  if (reached.length < HOOKS.length)
    site.actions.note(t(`Until ${NAME} next runs, plain hooks run deslop.`, `在 ${NAME} 下次运行之前，由普通钩子运行 deslop。`));
  return reached;
}

/** Gives what the config now holds. */
export function unwireSimple(site: Site): string {
  const file = findConfig(site);
  const rest = file ? HOOKS.reduce((bytes, hook) => withoutCall(file, bytes, hook), readBytes(file)) : "";
  if (file) site.actions.write(file, rest);
  for (const hook of HOOKS.filter((each) => !callsDeslop(rest, each))) {
    const generated = join(site.folder, hook);
    const script = readBytes(generated);
    if (script.endsWith(`\n${callOf(hook)}`)) site.actions.remove(generated);
    else if (script.includes(prefixOf(hook))) site.actions.write(generated, script.replace(prefixOf(hook), ""));
  }
  return rest;
}
