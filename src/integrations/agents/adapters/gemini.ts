import type { Adapter } from "./adapter";
import { claude, readLikeClaude, type Vocabulary } from "./claude";

const WORDS: Vocabulary = { prompt: "BeforeAgent", beforeTool: "BeforeTool", stop: "AfterAgent", writingTools: ["write_file", "replace"] };

const deny = (reason: string): object => ({ decision: "deny", reason });

export const gemini: Adapter = { ...claude, read: (payload) => readLikeClaude(payload, WORDS), refuse: deny, tell: deny };
