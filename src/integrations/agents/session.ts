import type { Lang, Text } from "../../base/text";
import type { Workspace, WorkspaceOptions } from "../../repo/workspace/workspace";

/** What the command line says. Each request of an agent opens its own workspace, so a changed config counts at once. */
export interface Session {
  options: WorkspaceOptions;
  langIn(workspace?: Workspace): Lang;
  /** The command line that tidies the saved lines of a turn. */
  tidyCommand(turn: string): string;
  /** Tells the user something that must not stop the agent. */
  warn(text: Text): void;
}
