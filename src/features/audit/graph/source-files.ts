// Each source file, with its imports resolved and what its project says of it.
import { groupBy } from "../../../base/collections";
import { isCiPath, isLessonPath, isTestPath, isVerbatimPath } from "../../../core/facts/roles";
import { languageOf } from "../../../core/languages";
import { linkageOf } from "../../../core/languages/linkages";
import type { Audience, Layout, Linkage, Target, Use } from "../../../core/languages/model/linkage";
import type { SurveyedTree } from "../probe";
import type { Group, NameIndex } from "./name-index";
import type { FileSummary, Module } from "./summary";

export interface Edge extends Target, Pick<Use, "timing" | "takes"> {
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
  imports: Edge[];
  companions: Group;
  /** The files that its strings may name. */
  mentions: Group[];
}

/** An alias that may mean more files than this only counts as a mention of them. */
const MAX_GUESSES = 5;
/** A project that is copied to start others from. */
const SCAFFOLD = /(?:^|\/)(?:templates?|scaffolds?)(?:\/|$)/;

function layoutsOf(modules: ReadonlyMap<string, Module>, tree: SurveyedTree): Map<Linkage, Layout> {
  const byLinkage = groupBy(modules, ([path]) => linkageOf(path)!);
  const read = (path: string): string | undefined => tree.read(path);
  return new Map([...byLinkage].map(([linkage, own]) => [linkage, linkage.layoutOf({ paths: tree.paths, outlines: new Map(own), read })]));
}

function isAside(path: string, root: string): boolean {
  const isAmbient = languageOf(path)?.declarationPaths?.test(path) === true;
  return isAmbient || SCAFFOLD.test(root) || [isTestPath, isLessonPath, isVerbatimPath, isCiPath].some((isSuch) => isSuch(path));
}

/** What an import that no layout knows may mean, going by the end of its path. */
function guess({ specifier }: Use, index: NameIndex): { targets: Target[]; vague: Group[] } {
  const groups = index.byPath(`./${specifier.replace(/^[@~#$]|\?.*/g, "")}`);
  const paths = groups.filter(({ length }) => length <= MAX_GUESSES).flat();
  return { targets: paths.map((path) => ({ path, isExact: false })), vague: groups.filter(({ length }) => length > MAX_GUESSES) };
}

export function linkFiles(
  summaries: ReadonlyMap<string, FileSummary>,
  modules: ReadonlyMap<string, Module>,
  index: NameIndex,
  tree: SurveyedTree,
): SourceFile[] {
  const layouts = layoutsOf(modules, tree);
  const loading = new Set([...modules].flatMap(([path, { loadsAnything }]) => (loadsAnything ? linkageOf(path)! : [])));
  return [...modules].map(([path, module]) => {
    const summary = summaries.get(path)!;
    const linkage = linkageOf(path)!;
    const layout = layouts.get(linkage)!;
    const root = layout.projectOf(path);
    const mentions = index.namedBy(summary.mentions, loading.has(linkage));
    const imports = module.uses.flatMap((use): Edge[] => {
      const resolved = layout.resolve(path, use);
      const { targets, vague } = resolved ? { targets: resolved, vague: [] } : guess(use, index);
      mentions.push(...vague);
      return targets.map((target) => ({ ...target, timing: use.timing, takes: use.takes, line: use.line }));
    });
    return {
      ...module,
      path,
      lines: summary.lines,
      linkage,
      project: `${linkage.paths.source}\0${root}`,
      root,
      audience: layout.audienceOf(path),
      isAside: isAside(path, root),
      isLoaded: layout.isEntry(path),
      isFromKit: layout.isFromKit?.(path) === true,
      imports: imports.filter((edge) => edge.path !== path),
      companions: layout.companionsOf?.(path) ?? [],
      mentions,
    };
  });
}
