// Each source file, with its imports resolved and what its project says of it.
import { groupBy } from "../../../../base/collections";
import { hasRole, SAMPLES } from "../../../facts/roles";
import { languageOf } from "../../../languages";
import { linkageOf } from "../../../languages/linkages";
import type { Audience, Layout, Linkage, LinkedTree, Target, Use } from "../../../languages/model/linkage";
import type { SurveyedTree } from "../tree-check";
import { NameIndex, type Group } from "./name-index";
import type { FileSummary, Module } from "./summary";

export interface Edge extends Target, Pick<Use, "timing" | "takes" | "start"> {
  line: number;
}

export interface SourceFile extends Module {
  path: string;
  lines: number;
  linkage: Linkage;
  /** Tells its project from the others of any language. */
  project: string;
  /** Its project's folder. */
  root: string;
  audience: Audience;
  /** A test, an example, a scaffold, a file of ambient types or a copy of someone else's code. Nothing is said of it. */
  isAside: boolean;
  /** Something outside the code loads it, and may read whatever it exports. */
  isLoaded: boolean;
  isFromKit: boolean;
  mayBeDiscovered?: boolean;
  imports: Edge[];
  companions: Group;
  /** The files that its strings may name. */
  mentions: Group[];
}

/** An alias that may mean more files than this only counts as a mention of them. */
const MAX_GUESSES = 5;

export const isAsidePath = (path: string): boolean =>
  languageOf(path)?.declarationPaths?.test(path) === true || hasRole(path, "test", "ci", ...SAMPLES);

/** Says which of some source files an import means. */
export class Resolver {
  readonly index: NameIndex;
  private readonly layouts = new Map<Linkage, Layout>();

  constructor(outlines: LinkedTree["outlines"], tree: SurveyedTree) {
    this.index = new NameIndex([...outlines.keys()]);
    for (const [linkage, own] of groupBy(outlines, ([path]) => linkageOf(path)!))
      this.layouts.set(linkage, linkage.layoutOf({ paths: tree.paths, outlines: new Map(own), read: (path) => tree.read(path) }));
  }

  layoutOf(path: string): Layout {
    return this.layouts.get(linkageOf(path)!)!;
  }

  /** An import that no layout knows is guessed from the end of its path. `vague` are the guesses that fit too many files. */
  resolve(from: string, use: Use): { targets: Target[]; vague: Group[] } {
    const targets = this.layoutOf(from).resolve(from, use);
    if (targets) return { targets, vague: [] };
    const groups = this.index.byPath(`./${use.specifier.replace(/^[@~#$]|\?.*/g, "")}`, true);
    const paths = groups.filter(({ length }) => length <= MAX_GUESSES).flat();
    return { targets: paths.map((path) => ({ path, isExact: false })), vague: groups.filter(({ length }) => length > MAX_GUESSES) };
  }
}

export function linkFiles(
  summaries: ReadonlyMap<string, FileSummary>,
  modules: ReadonlyMap<string, Module>,
  resolver: Resolver,
): SourceFile[] {
  const loading = new Set([...modules].flatMap(([path, { loaderLine }]) => (loaderLine ? linkageOf(path)! : [])));
  return [...modules].map(([path, module]) => {
    const summary = summaries.get(path)!;
    const linkage = linkageOf(path)!;
    const layout = resolver.layoutOf(path);
    const root = layout.projectOf(path);
    const mentions = resolver.index.namedBy(summary.mentions, loading.has(linkage));
    const imports = module.uses.flatMap((use): Edge[] => {
      const { targets, vague } = resolver.resolve(path, use);
      mentions.push(...vague);
      return targets.map((target) => ({ ...target, timing: use.timing, takes: use.takes, start: use.start, line: use.line }));
    });
    return {
      ...module,
      path,
      lines: summary.lines,
      linkage,
      project: `${linkage.paths.source}\0${root}`,
      root,
      audience: layout.audienceOf(path),
      isAside: isAsidePath(path) || hasRole(`${root}/`, "template"),
      isLoaded: layout.isEntry(path),
      mayBeDiscovered: layout.mayBeDiscovered?.(path),
      isFromKit: layout.isFromKit?.(path) === true,
      imports: imports.filter((edge) => edge.path !== path),
      companions: layout.companionsOf?.(path) ?? [],
      mentions,
    };
  });
}
