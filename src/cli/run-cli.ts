import { formatGithub } from "../report/github";
import { formatSarif } from "../report/sarif";
import type { Command } from "./command";
import { AUDIT_NAMES } from "./commands/audit-names";
import { check } from "./commands/check";
import { clean } from "./commands/clean";
import { commitMsg } from "./commands/commit-msg";
import { doctor } from "./commands/doctor";
import { explain } from "./commands/explain";
import { hook } from "./commands/hook";
import { MCP } from "./commands/mcp";
import { install } from "./commands/install";
import { preCommit } from "./commands/pre-commit";
import { replay } from "./commands/replay";
import { review } from "./commands/review";
import { rules } from "./commands/rules";
import { tidy } from "./commands/tidy";
import { undo } from "./commands/undo";
import { uninstall } from "./commands/uninstall";
import { main } from "./main";

const COMMANDS: readonly Command[] = [
  tidy,
  check,
  review,
  undo,
  install,
  uninstall,
  doctor,
  replay,
  rules,
  explain,
  preCommit,
  commitMsg,
  hook,
];

/** `more` are the commands that only some bundles hold. */
export function runCli(more: readonly Command[] = []): Promise<never> {
  const elsewhere = [...AUDIT_NAMES.filter(({ name }) => !more.some((command) => command.name === name)), MCP];
  const commands = [...COMMANDS, ...more];
  return main([clean([...commands, ...elsewhere].map(({ name }) => name)), ...commands], {
    formatters: { sarif: formatSarif, github: formatGithub },
    elsewhere,
  });
}
