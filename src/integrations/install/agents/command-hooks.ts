// The wiring of an agent whose hooks are shell commands in a JSON file.
import { join } from "node:path";
import type { AgentName } from "../../../base/agent-names";
import { t } from "../../../base/text";
import { asBytes, isLink, readBytes, type Actions } from "../actions";
import { migrated } from "../migrate";
import { hasLocalCopy, LOCAL_BIN } from "./program";
import { commandsOf, decodeSettingsFile, settingAt, withCommandsChanged, withEntry, withoutCommands } from "./settings-file";
import type { Wired, Wiring } from "./wiring";

export interface HookFormat extends Pick<Wiring, "title" | "file" | "lastStep"> {
  agent: AgentName;
  events: { prompt: string; beforeTool: string; stop: string };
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
  offSwitch?: { path: readonly string[]; value: boolean };
}

/** It means the same in sh and in PowerShell. */
const GUARD = "; exit 0";

export class CommandHooks implements Wiring {
  readonly title: string;
  readonly file: string;
  readonly lastStep: Wiring["lastStep"];
  private readonly events: string[];
  private readonly blank: string;
  /** deslop however it is started, with any flags. A line that also runs something else is the user's. */
  private readonly ours: RegExp;
  private readonly runsUs: RegExp;

  constructor(private readonly format: HookFormat) {
    ({ title: this.title, file: this.file, lastStep: this.lastStep } = format);
    this.events = [format.events.beforeTool, format.events.stop, format.events.prompt];
    this.blank = format.isFlat ? '{\n  "version": 1\n}\n' : "{}\n";
    const program = String.raw`(?:[^;&|\n]*[\s/\\"'])?(?:git-)?deslop(?:\.cjs|@\S+)?["']?`;
    this.ours = new RegExp(String.raw`^${program} hook ${format.agent}(?: [^;&|\n]*)?(?:${GUARD})?$`);
    this.runsUs = new RegExp(String.raw`deslop\S* hook ${format.agent}\b`);
  }

  /** The settings, if they run deslop at all. */
  private readIfWired(root: string): string | undefined {
    const saved = readBytes(join(root, this.file));
    return this.runsUs.test(saved) ? decodeSettingsFile(this.file, saved, this.format.allowsComments) : undefined;
  }

  private lackingEvents(text: string): string[] {
    return this.events.filter((event) => !commandsOf(text, event).some((command) => this.runsUs.test(command)));
  }

  private ourCommands(text: string): string[] {
    return this.events.flatMap((event) => commandsOf(text, event)).filter((command) => this.ours.test(command));
  }

  private guarded(command: string): string {
    return this.format.failsClosed && this.ours.test(command) && !command.endsWith(GUARD) ? command + GUARD : command;
  }

  private entryFor(event: string, command: string): object {
    const matcher = event === this.format.events.beforeTool ? this.format.matcher : undefined;
    const handler = { type: "command", command };
    return this.format.isFlat ? { matcher, ...handler } : { matcher, hooks: [handler] };
  }

  install(actions: Actions, root: string): void {
    const { agent, allowsComments, localProgram = LOCAL_BIN } = this.format;
    const saved = readBytes(join(root, this.file));
    let text = saved.trim() ? migrated(decodeSettingsFile(this.file, saved, allowsComments)) : this.blank;
    // A hook that joins others takes their flags, so that all judge alike.
    const [command = `${hasLocalCopy(root) ? localProgram : "deslop"} hook ${agent}`] = this.ourCommands(text);
    for (const event of this.lackingEvents(text)) text = withEntry(this.file, text, event, this.entryFor(event, command));
    for (const event of this.events) text = withCommandsChanged(text, event, (each) => this.guarded(each));
    actions.write(join(root, this.file), asBytes(text));
  }

  uninstall(actions: Actions, root: string): void {
    const before = this.readIfWired(root);
    if (before === undefined) return;
    const path = join(root, this.file);
    const after = this.events.reduce((text, event) => withoutCommands(text, event, this.ours), before);
    if (after.trim() === this.blank.trim() && !isLink(path)) actions.remove(path);
    else actions.write(path, asBytes(after));
    if (this.runsUs.test(after)) {
      actions.note(
        t(
          `A command of your own in ${this.file} still runs deslop. It was left alone.`,
          `${this.file} 中你自己的命令仍会运行 deslop，未做改动。`,
        ),
      );
    }
  }

  private faultIn(text: string): Wired["fault"] {
    const { offSwitch, events, agent } = this.format;
    if (offSwitch && settingAt(text, offSwitch.path) === offSwitch.value) {
      const setting = offSwitch.path.join(".");
      return t(`"${setting}" in ${this.file} turns its hooks off. Remove it.`, `${this.file} 中的 "${setting}" 关闭了钩子。请删除它。`);
    }
    const event = this.lackingEvents(text).find((each) => each !== events.prompt);
    if (!event) return undefined;
    return t(
      `${this.file} does not run deslop at ${event}. Run "deslop install --agent ${agent}".`,
      `${this.file} 未在 ${event} 时运行 deslop。请运行 "deslop install --agent ${agent}"。`,
    );
  }

  inspect(root: string): Wired | undefined {
    const text = this.readIfWired(root);
    if (text === undefined || this.lackingEvents(text).length === this.events.length) return undefined;
    const commands = this.ourCommands(text);
    const [first = ""] = commands;
    return {
      program: first.includes(LOCAL_BIN) ? "local" : first.startsWith("deslop ") ? "global" : undefined,
      fault: this.faultIn(text),
      isOutdated:
        migrated(text) !== text || this.lackingEvents(text).length > 0 || commands.some((command) => this.guarded(command) !== command),
    };
  }
}
