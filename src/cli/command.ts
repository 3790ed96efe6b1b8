import type { Text } from "../base/text";
import type { FlagName } from "./flags";
import type { Invocation } from "./invocation";

export interface Command {
  /** Empty for bare `deslop`. */
  name: string;
  /** What follows the name in the usage line. */
  operands?: string;
  /** How many operands it takes at most. The default is none. */
  maxOperands?: number;
  summary: Text;
  flags: readonly FlagName[];
  /** Git runs it. `DESLOP=0` skips it, and a fault of deslop's own lets the commit through. */
  isHook?: boolean;
  /** Its --rule may name a rule that only an audit runs. */
  takesAuditRules?: boolean;
  /** The exit code of every error, where a protocol gives 2 another meaning. */
  errorCode?: number;
  /** Gives the exit code. */
  run(invocation: Invocation): Promise<number>;
}

/** As much of a command as the help's list needs. */
export type Listed = Pick<Command, "name" | "summary">;
