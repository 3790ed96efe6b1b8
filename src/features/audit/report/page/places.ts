// The tree of folders and files that the map shows.
import { compareStrings, groupBy } from "../../../../base/collections";
import type { FileHealth } from "../../file-health";
import type { Axis } from "../../probe";
import { scoreOf, sumOf } from "../../score";

export interface Place {
  /** From its parent. A folder's ends in a slash, and takes in the folders that hold nothing else. */
  name: string;
  path: string;
  parent?: Place;
  /** The largest first. */
  children: Place[];
  file?: FileHealth;
  lines: number;
  findings: number;
  score: number;
  /** Set where it has a panel of its own. */
  id?: string;
}

/** A browser is slow to open a page with many more. */
const MAX_PANELS = 1500;

function placeOf(files: readonly FileHealth[], above: string, axes: readonly Axis[], parent?: Place): Place {
  const [first, last] = [files[0]!.path, files.at(-1)!.path];
  const isFile = parent !== undefined && files.length === 1;
  let shared = above.length;
  while (shared < first.length && first[shared] === last[shared]) shared++;
  const path = isFile ? first : first.slice(0, first.lastIndexOf("/", shared - 1) + 1);
  const place: Place = {
    name: path.slice(above.length),
    path,
    parent,
    children: [],
    file: isFile ? files[0] : undefined,
    lines: files.reduce((sum, { lines }) => sum + lines, 0),
    findings: files.reduce((sum, { findings }) => sum + findings.length, 0),
    score: scoreOf(sumOf(files), axes).score,
  };
  const groups = isFile ? [] : groupBy(files, (file) => file.path.slice(path.length).split("/")[0]).values();
  place.children = [...groups]
    .map((group) => placeOf(group, path, axes, place))
    .sort((a, b) => b.lines - a.lines || compareStrings(a.name, b.name));
  return place;
}

/**
 * The places that get a panel, the root first. `files` are in order of path. A folder has at least the findings and lines of
 * what it holds, so none is left out above a place that is in.
 */
export function panelsOf(files: readonly FileHealth[], axes: readonly Axis[]): Place[] {
  const places = [placeOf(files, "", axes)];
  for (const place of places) for (const child of place.children) places.push(child);
  const panels = places
    .filter(({ file, findings }) => !file || findings > 0)
    .sort((a, b) => b.findings - a.findings || b.lines - a.lines)
    .slice(0, MAX_PANELS);
  panels.forEach((place, index) => (place.id = `p${index}`));
  return panels;
}
