import type { Adapter } from "./adapter";
import { claude, CLAUDES_WORDS, readLikeClaude } from "./claude";

export const codex: Adapter = {
  ...claude,
  // A file on another machine cannot be read here.
  read: (payload) =>
    payload.tool_target_is_remote ? undefined : readLikeClaude(payload, { ...CLAUDES_WORDS, writingTools: ["apply_patch"] }),
};
