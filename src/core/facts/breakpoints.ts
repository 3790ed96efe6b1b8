import { escapeRegExp } from "../syntax/scanner";
import { spanOf, type Span } from "../syntax/region";
import type { Node } from "../syntax/tree";
import type { Document } from "./document";
import { callAt, type CallSite } from "./expressions";
import { importsOf, isStandardName } from "./imports";

export interface Breakpoint extends Span {
  name: string;
  /** One of these is set where the tree has it. */
  call?: CallSite;
  statement?: Node;
}

/** The calls of a breakpoint that is imported under any name, or whose module is. */
function importedCalls(document: Document): RegExpExecArray[] {
  const { importedBreakpoints } = document.debugging;
  const callees = (importedBreakpoints ? importsOf(document) : []).flatMap(({ name, module }) =>
    ["", ".set_trace", ".breakpoint"].flatMap((member) =>
      importedBreakpoints!.test(module + member) ? [escapeRegExp(name + member)] : [],
    ),
  );
  const pattern = String.raw`(?<![\w.])(?:${callees.join("|")})(?= ?\()`;
  return callees.length === 0 ? [] : document.matches(new RegExp(pattern, "g"));
}

/** The breakpoints that the change adds. */
export function* addedBreakpoints(document: Document): Generator<Breakpoint> {
  const { structure } = document.codeLanguage;
  const { breakpoints, breakpointStatement } = document.debugging;
  const matches = [...document.matchesNearAdded(breakpoints), ...importedCalls(document)];
  for (const match of new Map(matches.map((each) => [each.index, each])).values()) {
    const found = { ...spanOf(match), name: match[0] };
    if (!document.touches(found)) continue;
    const statement = structure && breakpointStatement ? document.tree!.at(found.start).closest([breakpointStatement]) : undefined;
    const call = structure && !breakpointStatement ? callAt(document, found.start, found.end) : undefined;
    const node = statement ?? call?.node;
    if (call && !found.name.includes(".") && !isStandardName(document, found.start)) continue;
    if (node) yield { ...found, end: node.end, call, statement };
    else if (!structure || document.tree!.errorOffset !== undefined) yield found;
  }
}
