/** What a tool call is about to do to one file. */
export interface Write {
  /** Absolute, or from the agent's folder. */
  file: string;
  /** The file whose text it starts from, if the call also moves it. */
  movedFrom?: string;
  /** The text that it would leave; empty for a deleted file. It is `undefined` if the edit does not fit the old text. */
  textAfter(oldText: string): string | undefined;
}
