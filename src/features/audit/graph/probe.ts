import { brokenLink } from "../../../core/rules/audit/broken-link";
import { complexFunction } from "../../../core/rules/audit/complex-function";
import { crowdedFolder } from "../../../core/rules/audit/crowded-folder";
import { importCycle } from "../../../core/rules/audit/import-cycle";
import { misplacedFile } from "../../../core/rules/audit/misplaced-file";
import { nearClone } from "../../../core/rules/audit/near-clone";
import { unusedExport } from "../../../core/rules/audit/unused-export";
import type { AuditProbe } from "../probe";
import { standaloneExamples } from "./collections";
import { findCycles } from "./cycles";
import { findDeadCode } from "./dead-code";
import { findFolderFaults } from "./folders";
import { buildGraph, judgedFiles } from "./graph";
import { findBrokenLinks } from "./links";
import { findMisplaced } from "./misplaced";
import { summarise, type FileSummary } from "./summary";

/** What refers to what. Dead code is charged by the line, and cycles by the file. */
export const graphProbe: AuditProbe<FileSummary> = {
  rules: [unusedExport, importCycle, crowdedFolder, misplacedFile, brokenLink],
  informs: [nearClone, complexFunction],
  readsIgnored: true,
  summarise,
  conclude(summaries, tree) {
    const graph = buildGraph(summaries, tree);
    const files = judgedFiles(graph, tree);
    const { hits, notes } = findDeadCode(graph, tree);
    const links = [...summaries].map(([path, { links = [] }]) => [path, links] as const);
    return {
      hits: [
        ...hits,
        ...findCycles(graph, tree),
        ...findFolderFaults(graph, tree),
        ...findMisplaced(graph, tree),
        ...findBrokenLinks(links, tree),
      ],
      opportunities: {
        deadCode: new Map(files.map(({ path, lines }) => [path, lines])),
        cycles: new Map(files.map(({ path }) => [path, 1])),
      },
      exhibits: standaloneExamples(files, graph),
      notes,
    };
  },
};
