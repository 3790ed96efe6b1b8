import { isUtf8 } from "node:buffer";
import { encodings } from "../../base/libraries";

const BINARY_SNIFF_BYTES = 8000;

/** What decoding leaves in place of bytes that are not UTF-8. */
export const UNDECODED = "\ufffd";

export function isUtf16(bytes: Buffer): boolean {
  return (bytes[0] === 0xff && bytes[1] === 0xfe) || (bytes[0] === 0xfe && bytes[1] === 0xff);
}

/** Git's own test. */
export function isBinary(bytes: Buffer): boolean {
  return bytes.subarray(0, BINARY_SNIFF_BYTES).includes(0);
}

/** The text that rules see: the same whatever the file's BOM and line endings. */
export function decode(bytes: Buffer): string {
  return bytes
    .toString()
    .replace(/^\ufeff/, "")
    .replaceAll("\r\n", "\n");
}

/** A text that is read and never edited, such as a config. Windows PowerShell saves those as UTF-16. */
export function decodeSettings(bytes: Buffer): string {
  return isUtf16(bytes) ? encodings().legacyHookDecode(bytes).replaceAll("\r\n", "\n") : decode(bytes);
}

/** A file's bytes as strings with one character for each byte. `lines` have their endings. */
export function byteLines(bytes: Buffer): { bom: string; lines: string[] } {
  const all = bytes.toString("latin1");
  const bom = /^(?:\xef\xbb\xbf)?/.exec(all)![0];
  return { bom, lines: all.slice(bom.length).match(/[^\n]*\n|[^\n]+/g) ?? [] };
}

export const fromByteString = (bytes: string): Buffer => Buffer.from(bytes, "latin1");
export const lineBreakOf = (line = ""): string => /\r?\n$/.exec(line)?.[0] ?? "";
export const withoutLineBreak = (line: string): string => line.replace(/\r?\n$/, "");

/**
 * Two lines that are not UTF-8 can decode to the same text. Here each such line is left as its bytes, to be compared
 * and hashed but never read. Absent when decoding loses nothing.
 */
export function losslessText(bytes: Buffer): string | undefined {
  if (isUtf8(bytes)) return undefined;
  return byteLines(bytes)
    .lines.map((line) => (isUtf8(fromByteString(line)) ? fromByteString(line).toString() : line))
    .join("")
    .replaceAll("\r\n", "\n");
}

/** The lines of a decoded text, without their endings. */
export function splitLines(text: string): string[] {
  const lines = text.split("\n");
  if (lines.at(-1) === "") lines.pop();
  return lines;
}

export const joinLines = (lines: readonly string[]): string => lines.map((line) => `${line}\n`).join("");

export function countLines(text: string): number {
  let count = text === "" || text.endsWith("\n") ? 0 : 1;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) count++;
  return count;
}
