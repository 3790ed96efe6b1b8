// The bundle with every command. Each is loaded only when it runs, or when the help lists it.
import { formatGithub } from "../report/github";
import { formatSarif } from "../report/sarif";
import { main, type Commands } from "./main";

const COMMANDS: Commands = {
  "": async () => (await import("./commands/clean")).clean(Object.keys(COMMANDS).slice(1)),
  tidy: async () => (await import("./commands/tidy")).tidy,
  check: async () => (await import("./commands/check")).check,
  review: async () => (await import("./commands/review")).review,
  undo: async () => (await import("./commands/undo")).undo,
  install: async () => (await import("./commands/install")).install,
  uninstall: async () => (await import("./commands/install")).uninstall,
  doctor: async () => (await import("./commands/doctor")).doctor,
  replay: async () => (await import("./commands/replay")).replay,
  rules: async () => (await import("./commands/rules")).rules,
  explain: async () => (await import("./commands/rules")).explain,
  "pre-commit": async () => (await import("./commands/pre-commit")).preCommit,
  "commit-msg": async () => (await import("./commands/commit-msg")).commitMsg,
  hook: async () => (await import("./commands/hook")).hook,
  audit: async () => (await import("./commands/audit")).audit,
  similar: async () => (await import("./commands/similar")).similar,
  erase: async () => (await import("./commands/erase")).erase,
  mcp: async () => (await import("./commands/mcp")).mcp,
};

void main(COMMANDS, { sarif: formatSarif, github: formatGithub });
