// The rules of `deslop audit`. Only their names, options and manuals are here, because a config or a marker may name them.
import type { Rule } from "../rule";
import { complexFunction } from "./complex-function";
import { nearClone } from "./near-clone";

export const AUDIT_RULES: readonly Rule[] = [nearClone, complexFunction];
