// An edit is planned on decoded text, in which all bytes that are not UTF-8 look alike. This finds the ones that it keeps.
import { isUtf8 } from "node:buffer";
import { fromByteString, UNDECODED } from "./encoding";

/** A word, a run outside ASCII, or one mark. Each ASCII byte decodes to itself, so these decode apart from one another. */
const piecesOf = (text: string): string[] => text.match(/\w+|[\u0080-\uffff]+|[^]/g) ?? [];

const encoded = (text: string): string => Buffer.from(text).toString("latin1");

/** For each of `wanted`, its earliest place in `source` that keeps their order. Pieces that an edit brings in have none. */
function earliestPlaces(source: readonly string[], wanted: readonly string[]): (number | undefined)[] {
  let next = 0;
  return wanted.map((piece) => {
    const place = source.findIndex((each, index) => index >= next && each.toLowerCase() === piece.toLowerCase());
    if (place < 0) return undefined;
    next = place + 1;
    return place;
  });
}

/** `inserted` as byte strings, given those of the lines that it replaces. Absent if the bytes that it keeps could be one of several. */
export function insertedBytes(replaced: readonly string[], inserted: readonly string[]): string[] | undefined {
  const [oldBytes, text] = [replaced.join("\n"), inserted.join("\n")];
  if (!text.includes(UNDECODED) || isUtf8(fromByteString(oldBytes))) return inserted.map(encoded);
  const oldPieces = piecesOf(oldBytes);
  const decoded = oldPieces.map((piece) => fromByteString(piece).toString());
  const pieces = piecesOf(text);
  // The true place of a piece lies between its earliest and its latest.
  const earliest = earliestPlaces(decoded, pieces);
  const latest = earliestPlaces(decoded.toReversed(), pieces.toReversed()).toReversed();
  const result = pieces.map((piece, index) => {
    if (!piece.includes(UNDECODED)) return encoded(piece);
    const [first, fromEnd] = [earliest[index], latest[index]];
    if (first === undefined || fromEnd === undefined) return undefined;
    const last = decoded.length - 1 - fromEnd;
    const candidates = new Set(oldPieces.filter((_, place) => first <= place && place <= last && decoded[place] === piece));
    return candidates.size === 1 ? [...candidates][0] : undefined;
  });
  return result.includes(undefined) ? undefined : result.join("").split("\n");
}
