// An adapter turns one agent's hook input into an event, and words the answers as that agent wants them.
import { badInput, writesOf } from "../writes/tool-input";
import type { Write } from "../writes/write";

export type Payload = Record<string, unknown>;

export type Moment =
  /** A turn begins. What is uncommitted now is not the agent's. */
  | { kind: "start" }
  | { kind: "write"; writes: Write[] }
  /** A tool has run, and its result can carry findings. */
  | { kind: "written" }
  /** The agent wants to end its turn, and can be sent back. */
  | { kind: "stop" }
  /** The turn is over. */
  | { kind: "end" };

export interface Origin {
  cwd?: string;
  /** The agent's id for the conversation. */
  conversation?: string;
  /** A file that the agent made when the conversation began. */
  transcript?: string;
}

export type AgentEvent = Moment & Origin;

export interface Adapter {
  /** It is `undefined` for an event that is none of our business. */
  read(payload: Payload): AgentEvent | undefined;
  refuse(reason: string): object;
  tell(reason: string): object;
  /** Lets the work go on, for an agent that takes silence as a fault. The others get no "allow": it would skip the user's own prompt. */
  pass?(payload: Payload): object;
  /** Shows the user a line, and lets the work go on. */
  notify?(message: string): object;
}

export const optionalString = (value: unknown): string | undefined => (typeof value === "string" && value !== "" ? value : undefined);

export function beforeTool(writingTools: readonly string[], name: unknown, input: unknown): Moment | undefined {
  if (typeof name !== "string") throw badInput("tool_name");
  return writingTools.includes(name) ? { kind: "write", writes: writesOf(input) } : undefined;
}
