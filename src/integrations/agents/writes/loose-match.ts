// Agents' tools forgive a model that misquotes a file's quotation marks or white space.

/** It keeps every offset. */
export const straightenQuotes = (text: string): string => text.replace(/[‘’]/g, "'").replace(/[“”]/g, '"');

const STRICTEST_FIRST = [(line: string): string => line, (line: string): string => straightenQuotes(line.trim())];

/** Each index at which `wanted` stands in `lines`, by the strictest comparison that finds one. */
export function placesOfLines(lines: readonly string[], wanted: readonly string[], from = 0): number[] {
  for (const plain of STRICTEST_FIRST) {
    const [all, sought] = [lines.map(plain), wanted.map(plain)];
    const places = [...all.keys()].filter((start) => start >= from && sought.every((line, index) => all[start + index] === line));
    if (places.length > 0) return places;
  }
  return [];
}
