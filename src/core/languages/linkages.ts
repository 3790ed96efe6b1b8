// Apart from the list of languages, which every hook loads.
import { linkage as go } from "./go/linkage";
import { linkage as java } from "./java/linkage";
import { linkage as javascript } from "./javascript/linkage";
import type { Linkage } from "./model/linkage";
import { linkage as python } from "./python/linkage";
import { linkage as rust } from "./rust/linkage";

const LINKAGES: readonly Linkage[] = [javascript, python, rust, go, java];

export const linkageOf = (path: string): Linkage | undefined => LINKAGES.find(({ paths }) => paths.test(path));
