import { complexityProbe } from "./functions/complexity-probe";
import { nearCloneProbe } from "./functions/near-clone-probe";
import type { AuditProbe } from "./probe";
import { graphProbe } from "./graph/probe";

/** What `deslop audit` asks of the tree, besides the rules of the hook. */
export const PROBES: readonly AuditProbe[] = [nearCloneProbe, complexityProbe, graphProbe];
