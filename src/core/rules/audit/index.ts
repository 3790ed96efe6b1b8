// The rules of `deslop audit`. Only their names, options and manuals are here, because a config or a marker may name them.
import type { Rule } from "../rule";
import { complexFunction } from "./complex-function";
import { nearClone } from "./near-clone";
import { brokenLink } from "./broken-link";
import { crowdedFolder } from "./crowded-folder";
import { importCycle } from "./import-cycle";
import { misplacedFile } from "./misplaced-file";
import { unusedExport } from "./unused-export";

export const AUDIT_RULES: readonly Rule[] = [
  nearClone,
  complexFunction,
  unusedExport,
  importCycle,
  crowdedFolder,
  misplacedFile,
  brokenLink,
];
