// A file name is bytes. One that is not UTF-8 is held as a string in which byte 0xNN is the lone surrogate U+DCNN.
import { isUtf8 } from "node:buffer";

const ESCAPE_BASE = 0xdc00;
const ESCAPED_BYTE = /[\udc80-\udcff]/u;

function decodePart(part: string): string {
  const bytes = Buffer.from(part, "latin1");
  return isUtf8(bytes) ? bytes.toString() : part.replace(/[\x80-\xff]/g, (byte) => String.fromCharCode(ESCAPE_BASE + byte.charCodeAt(0)));
}

/** Each folder and file name is decoded by itself. */
export const decodeName = (bytes: Buffer): string =>
  isUtf8(bytes) ? bytes.toString() : bytes.toString("latin1").replace(/[^/\0]+/g, decodePart);

export function isUtf8Name(name: string): boolean {
  return !ESCAPED_BYTE.test(name);
}

export function encodeName(name: string): Buffer {
  if (isUtf8Name(name)) return Buffer.from(name);
  return Buffer.concat([...name].map((char) => (isUtf8Name(char) ? Buffer.from(char) : Buffer.of(char.charCodeAt(0) - ESCAPE_BASE))));
}

/** The fields of git's `-z` output. */
export const splitNames = (output: Buffer): string[] => decodeName(output).split("\0").slice(0, -1);

export function joinNames(names: readonly string[]): Buffer {
  return encodeName(names.map((name) => `${name}\0`).join(""));
}
