export interface Grammar {
  parser: string;
  /** Respells valid code that the grammar misreads, keeping every offset. */
  respell?: (source: string) => string;
  /** Where a call on its own reads as something else: the code to parse its ast-grep pattern in, and its kind of node. */
  callPattern?: (call: string) => { context: string; selector: string };
}
