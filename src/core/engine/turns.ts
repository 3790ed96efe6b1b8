// The parser's memory is only freed between turns of the event loop.
import { timers } from "../../base/libraries";

const CHARACTERS_PER_TURN = 200_000;

let sinceTurn = 0;

/** Call it when the work on a text is over. Now and then it lets the event loop take a turn. */
export async function doneWith(text: string): Promise<void> {
  sinceTurn += text.length;
  if (sinceTurn > CHARACTERS_PER_TURN) sinceTurn = await timers().setImmediate(0);
}
