// The wiring of an agent whose hooks are shell commands in a JSON file, in which "hooks" holds a list for each event.
import { join } from "node:path";
import type { Node } from "jsonc-parser";
import type { AgentName } from "../../../base/agent-names";
import { errorMessage, UserError } from "../../../base/errors";
import { jsonc } from "../../../base/libraries";
import { t, type Text } from "../../../base/text";
import { CLAUDES_EVENTS } from "../../agents/adapters";
import type { Actions } from "../actions";
import { asBytes, isFile, isLink, readBytes, readText } from "../files";
import { append, remove } from "../json-splices";
import { migrated } from "../migrate";

export const LOCAL_BIN = "node_modules/.bin/deslop";

export const hasLocalCopy = (root: string): boolean => isFile(join(root, LOCAL_BIN));

/** How one agent is told to run deslop. Its file is shared through git, so it holds no path of this machine. */
export interface Wiring {
  title: string;
  /** From the project's root. */
  file: string;
  /** What the user must still do in the agent. */
  lastStep?: Text;
  install(actions: Actions, root: string): void;
  uninstall(actions: Actions, root: string): void;
  /** The command that starts deslop, and why some work goes unchecked. It is `undefined` if the agent does not run deslop. */
  inspect(root: string): { command?: string; fault?: Text } | undefined;
}

interface HookFormat extends Pick<Wiring, "title" | "file" | "lastStep"> {
  events: typeof CLAUDES_EVENTS;
  /** The tools that write. */
  matcher: string;
  /** The file has a `version`, and its handlers stand in no groups. */
  isFlat?: boolean;
  allowsComments?: boolean;
  /** The project's own copy, for hooks that may run in another folder than the root. */
  localProgram?: string;
  /** A program that reads the file refuses the agent's work if the command fails, as it does for a teammate who has no deslop. */
  failsClosed?: boolean;
  /** The setting, and its value, that turns off all hooks. */
  offSwitch?: [path: string, value: boolean];
}

// A byte-order mark is not JSON. A space in its place keeps the offsets.
const withoutMark = (text: string): string => text.replace(/^\uFEFF/, " ");
const parse = (text: string): Node => jsonc().parseTree(withoutMark(text))!;
/** Of two equal keys the last counts, as in `JSON.parse`. */
const valueAt = (node: Node | undefined, key: string): Node | undefined =>
  node?.type === "object" ? node.children!.findLast(({ children }) => children![0]!.value === key)?.children![1] : undefined;
const itemsOf = (node: Node | undefined): Node[] => (node?.type === "array" ? node.children! : []);

export const notChanged = ({ en, zh }: Text): UserError => new UserError(t(`${en}. The file was not changed.`, `${zh}。文件未被改动。`));

/** It is `undefined` for a file that is missing or blank. */
function readSettings(root: string, file: string, allowsComments = false): string | undefined {
  const text = readText(join(root, file));
  if (!text.trim()) return undefined;
  try {
    if (asBytes(text) !== readBytes(join(root, file))) throw new Error("not UTF-8");
    JSON.parse(allowsComments ? jsonc().stripComments(withoutMark(text), " ") : withoutMark(text));
    return text;
  } catch (error) {
    throw notChanged(t(`${file} is not valid JSON (${errorMessage(error)})`, `${file} 不是有效的 JSON（${errorMessage(error)}）`));
  }
}

/** A handler stands in the event's list, or in the "hooks" of a group there. */
function commandNodes(text: string, event: string): Node[] {
  const entries = itemsOf(valueAt(valueAt(parse(text), "hooks"), event));
  const handlers = entries.flatMap((entry) => [entry, ...itemsOf(valueAt(entry, "hooks"))]);
  return handlers.flatMap((handler) => valueAt(handler, "command") ?? []).filter(({ type }) => type === "string");
}

const commandsOf = (text: string, event: string): string[] => commandNodes(text, event).map(({ value }) => value as string);

function withEntry(file: string, text: string, event: string, entry: object): string {
  const requireType = (node: Node | undefined, type: "object" | "array", name: string): void => {
    if (node && node.type !== type) throw notChanged(t(`${file}: ${name} must be a JSON ${type}`, `${file}：${name} 必须是 JSON ${type}`));
  };
  const root = parse(text);
  const hooks = valueAt(root, "hooks");
  const entries = valueAt(hooks, event);
  requireType(root, "object", "$");
  requireType(hooks, "object", "hooks");
  requireType(entries, "array", `hooks.${event}`);
  if (entries) return append(text, entries, entry);
  return hooks ? append(text, hooks, [entry], event) : append(text, root, { [event]: [entry] }, "hooks");
}

/** Takes with each handler the group, event and "hooks" that it would leave empty. */
function withoutCommands(text: string, event: string, pattern: RegExp): string {
  const handler = commandNodes(text, event).find(({ value }) => pattern.test(value))?.parent?.parent;
  if (!handler) return text;
  const hooks = valueAt(parse(text), "hooks")!;
  const list = handler.parent!;
  const entry = list.offset === valueAt(hooks, event)!.offset ? handler : list.parent!.parent!;
  const eventProperty = entry.parent!.parent!;
  const member = [handler, entry, eventProperty].find(({ parent }) => parent!.children!.length > 1) ?? eventProperty.parent!.parent!;
  return withoutCommands(remove(text, member), event, pattern);
}

/** It means the same in sh and in PowerShell. */
const GUARD = "; exit 0";

export function commandHooks(agent: AgentName, format: HookFormat): Wiring {
  const { file, isFlat, localProgram = LOCAL_BIN, offSwitch } = format;
  const { beforeTool, stop, prompt } = format.events;
  const events = [beforeTool, stop, prompt];
  const blank = isFlat ? '{\n  "version": 1\n}\n' : "{}\n";
  const runsUs = new RegExp(String.raw`deslop\S* hook ${agent}\b`);
  // deslop however it is started, with any flags. A line that also runs something else is the user's.
  const program = String.raw`(?:[^;&|\n]*[\s/\\"'])?(?:git-)?deslop(?:\.cjs|@\S+)?["']?`;
  const ours = new RegExp(String.raw`^${program} hook ${agent}(?: [^;&|\n]*)?(?:${GUARD})?$`);

  const isWired = (root: string): boolean => runsUs.test(readBytes(join(root, file)));
  const read = (root: string): string => readSettings(root, file, format.allowsComments) ?? blank;
  const lacking = (text: string): string[] => events.filter((event) => !commandsOf(text, event).some((each) => runsUs.test(each)));
  const ourCommand = (text: string): string | undefined =>
    events.flatMap((event) => commandsOf(text, event)).find((each) => ours.test(each));

  function faultIn(text: string): Text | undefined {
    const [setting = "", off] = offSwitch ?? [];
    if (offSwitch && setting.split(".").reduce<Node | undefined>(valueAt, parse(text))?.value === off)
      return t(`"${setting}" in ${file} turns its hooks off. Remove it.`, `${file} 中的 "${setting}" 关闭了钩子。请删除它。`);
    const event = lacking(text).find((each) => each !== prompt);
    const cure = `"deslop install --agent ${agent}"`;
    return event
      ? t(`${file} does not run deslop at ${event}. Run ${cure}.`, `${file} 未在 ${event} 时运行 deslop。请运行 ${cure}。`)
      : undefined;
  }

  return {
    ...format,
    install(actions, root) {
      let text = migrated(read(root));
      // A hook that joins others takes their flags, so that all judge alike.
      const command = ourCommand(text) ?? `${hasLocalCopy(root) ? localProgram : "deslop"} hook ${agent}${format.failsClosed ? GUARD : ""}`;
      const handler = { type: "command", command };
      for (const event of lacking(text)) {
        const matcher = event === beforeTool ? format.matcher : undefined;
        text = withEntry(file, text, event, isFlat ? { matcher, ...handler } : { matcher, hooks: [handler] });
      }
      actions.write(join(root, file), asBytes(text));
    },
    uninstall(actions, root) {
      if (!isWired(root)) return;
      const path = join(root, file);
      const rest = events.reduce((text, event) => withoutCommands(text, event, ours), read(root));
      if (rest.trim() === blank.trim() && !isLink(path)) actions.remove(path);
      else actions.write(path, asBytes(rest));
      if (runsUs.test(rest))
        actions.note(t(`A command of your own in ${file} still runs deslop.`, `${file} 中你自己的命令仍会运行 deslop。`));
    },
    inspect(root) {
      const text = isWired(root) ? read(root) : blank;
      return lacking(text).length < events.length ? { command: ourCommand(text), fault: faultIn(text) } : undefined;
    },
  };
}
