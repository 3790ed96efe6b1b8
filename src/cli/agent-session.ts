import { resolve } from "node:path";
import type { Session } from "../integrations/agents/session";
import type { FlagName } from "./flags";
import type { Invocation } from "./invocation";
import { commandFromAnywhere, withProgram } from "./program";
import { policyFlags, withPreset } from "./repeat-command";

export const AGENT_FLAGS: readonly FlagName[] = ["phase", "rule", "skip-low", "max-warnings", "preset", "config"];

export function agentSession(invocation: Invocation): Session {
  const { configFile, ...options } = invocation.workspaceOptions;
  // An event may name another folder, and the flag was spelled from this one.
  return {
    options: { ...options, configFile: configFile && resolve(invocation.cwd, configFile) },
    langIn: (workspace) => invocation.langIn(workspace),
    tidyCommand: (turn) => commandFromAnywhere("tidy", "--turn", turn, ...policyFlags(withPreset(invocation, undefined), true)),
    warn: (text) => invocation.complain(withProgram(text)),
  };
}
