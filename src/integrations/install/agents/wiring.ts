import type { Text } from "../../../base/text";
import type { Actions } from "../actions";

/** What an agent's config says of deslop. */
export interface Wired {
  /** How it starts deslop. It is `undefined` for a command of the user's own. */
  program?: "local" | "global";
  /** Why some of the agent's work goes unchecked. */
  fault?: Text;
  /** An earlier deslop wrote it, and it still works. */
  isOutdated?: boolean;
}

/** How one agent is told to run deslop. Its file is shared through git, so it holds no path of this machine. */
export interface Wiring {
  title: string;
  /** From the project's root. */
  file: string;
  /** What the user must still do in the agent. */
  lastStep?: Text;
  install(actions: Actions, root: string): void;
  uninstall(actions: Actions, root: string): void;
  /** It is `undefined` if the agent does not run deslop. */
  inspect(root: string): Wired | undefined;
}
