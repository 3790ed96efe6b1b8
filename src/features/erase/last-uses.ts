// For a file, a function or a page: the commit that took away its last use by live code.
import { posix } from "node:path";
import { groupBy, oncePer } from "../../base/collections";
import { folderOf } from "../../base/folders";
import type { Document } from "../../core/facts/document";
import { hasRole } from "../../core/facts/roles";
import { linkageOf } from "../../core/languages/linkages";
import { isAuxiliaryPath, type Graph } from "../../core/rules/audit/graph/graph";
import { linksOf } from "../../core/rules/audit/graph/links";
import { Resolver } from "../../core/rules/audit/graph/resolver";
import { readModule } from "../../core/rules/audit/graph/summary";
import type { PastCommit, PastFile } from "../../repo/git/past-files";
import type { Past, Removal } from "./past";

/** A file, or one of its functions. */
export interface Subject {
  file: PastFile;
  name?: string;
}

export interface LastUse extends Removal {
  /** The file that lost the use, where that is one which used the subject. */
  through?: string;
}

/** It starts an import, or is one item of a long one. */
export const IMPORT_LINE = /\b(?:import|from|require|mod)\b|^\s*(?:\w+ )?["']?[\w./@~-]+["']?,?\s*$/;
/** A deleted file was live if live code used it, and so on for so many steps. */
const MAX_STEPS = 8;

const isPage = (path: string): boolean => /\.mdx?$/.test(path);
const knownAs = (path: string): string => linkageOf(path)?.moduleOf(path) ?? path.replace(/\.mdx?$/, "");
const pathsOf = oncePer(({ changes }: PastFile) => [...new Set(changes.map(({ path }) => path))]);
const wordOf = ({ file, name }: Subject): string => name ?? posix.basename(knownAs(file.path));

export const pastModuleOf = oncePer(readModule);

export class LastUses {
  /** It knows every path that there has been, so an import that once meant another file does not count for this one. */
  private readonly resolver: Resolver;

  constructor(
    private readonly past: Past,
    private readonly graph: Graph,
  ) {
    const paths = past.files.flatMap(pathsOf).filter((path) => linkageOf(path));
    this.resolver = new Resolver(
      new Map(paths.map((path) => [path, graph.files.get(path) ?? { nature: "declares", declarations: [], uses: [] }])),
      graph.tree,
    );
  }

  /** For each import or link, the modules or pages that it may mean. */
  private readonly targetsOf = oncePer((document: Document): string[][] => {
    const uses = pastModuleOf(document)?.uses;
    if (uses) return uses.map((use) => this.resolver.resolve(document.path, use).targets.map(({ path }) => knownAs(path)));
    return linksOf(document).map(({ target }) => [knownAs(posix.join(folderOf(document.path), target))]);
  });

  private imports(document: Document, file: PastFile): boolean {
    const own = pathsOf(file).map(knownAs);
    return this.targetsOf(document).some((targets) => targets.length > 0 && targets.every((target) => own.includes(target)));
  }

  private uses(user: PastFile, document: Document, subject: Subject): boolean {
    const { file, name } = subject;
    if (!document.text.includes(wordOf(subject))) return false;
    if (name === undefined) return user !== file && this.imports(document, file);
    const declared = pastModuleOf(document)?.declarations.find((each) => each.name === name);
    if (declared) return user === file && declared.isUsedHere;
    if (user === file || !new RegExp(String.raw`(?<![\w$])${name}(?![\w$])`).test(document.code)) return false;
    // The name must be this function's. It may come through its folder's index, and a compiled language needs no import nearby.
    const folder = folderOf(file.path);
    const isNear = !linkageOf(file.path)!.runsOnImport && (folderOf(user.path) === folder || file.path.endsWith(".rs"));
    return isNear || this.imports(document, file) || this.targetsOf(document).flat().includes(folder);
  }

  /** A merge takes a use away only if all its parents had it. Otherwise a commit of one branch did. */
  private async takesAway({ file: user, change }: Removal, subject: Subject): Promise<boolean> {
    const { commit, path, oldPath, blob, oldBlobs } = change;
    const before = await Promise.all(oldBlobs.map((each) => this.past.document(oldPath, each)));
    if (!before.every((document) => document && this.uses(user, document, subject))) return false;
    const after = blob && (await this.past.document(path, blob));
    if (blob && (!after || this.uses(user, after, subject))) return false;
    return this.existed(subject, commit);
  }

  private async existed({ file, name }: Subject, commit: PastCommit): Promise<boolean> {
    const then = await this.past.documentBefore(file, commit);
    return !!then && (name === undefined || pastModuleOf(then)!.declarations.some((each) => each.name === name));
  }

  private isKnownLive({ path, isDeleted }: PastFile): boolean {
    return isDeleted ? !isPage(path) && this.resolver.layoutOf(path).isEntry(path) : isPage(path) || this.graph.live.has(path);
  }

  /** What a dead file still used when it lost its own last use, lost that use in the same commit. */
  async find(subjects: readonly Subject[]): Promise<Map<Subject, LastUse>> {
    const found: Map<Subject, LastUse> = await this.findDirect(subjects);
    const isSourceFile = ({ file, name }: Subject): boolean => name === undefined && !isPage(file.path);
    const dying = [...found.keys()].filter(isSourceFile);
    for (const dead of dying) {
      const lastUse = found.get(dead)!;
      const { commit } = lastUse.change;
      const then = (await this.past.documentBefore(dead.file, commit))!;
      for (const other of subjects) {
        const isLater = commit.age < (found.get(other)?.change.commit.age ?? Infinity);
        if (!isLater || isPage(other.file.path) || !this.uses(dead.file, then, other) || !(await this.existed(other, commit))) continue;
        found.set(other, { ...lastUse, through: lastUse.through ?? dead.file.path });
        if (isSourceFile(other)) dying.push(other);
      }
    }
    return found;
  }

  private async findDirect(subjects: readonly Subject[], step = 1): Promise<Map<Subject, Removal>> {
    const kindOf = ({ path }: PastFile): unknown => linkageOf(path) ?? isPage(path);
    const kinds = new Set(subjects.map(({ file }) => kindOf(file)));
    const needsNoImport = ({ file, name }: Subject): boolean => name !== undefined || isPage(file.path) || file.path.endsWith(".java");
    const anywhere = new Set(subjects.filter(needsNoImport).map(wordOf));
    const commits = new Set(subjects.flatMap(({ file }) => file.changes.map(({ commit }) => commit)));
    const mayUse = ({ path, changes }: PastFile): boolean =>
      !(isPage(path) ? hasRole(path, "test") : isAuxiliaryPath(path)) &&
      // To save time, a deleted file's users are sought only among the files that changed with it.
      (step === 1 || changes.some(({ commit }) => commits.has(commit)));
    const removals = await this.past.removals({
      words: [...new Set(subjects.map(wordOf))].filter(Boolean),
      files: this.past.files.filter((file) => kinds.has(kindOf(file)) && mayUse(file)),
      counts: (word, line) => anywhere.has(word) || IMPORT_LINE.test(line),
      // A file's first use most often comes with the file.
      likely: new Set(subjects.map(({ file }) => file.changes.at(-1)!.commit)),
    });

    const losses: { subject: Subject; removal: Removal }[] = [];
    for (const subject of subjects) {
      for (const removal of removals.get(wordOf(subject)) ?? []) {
        if (kindOf(removal.file) !== kindOf(subject.file) || !(await this.takesAway(removal, subject))) continue;
        losses.push({ subject, removal });
        if (this.isKnownLive(removal.file)) break;
      }
    }
    const unsure = [...new Set(losses.map(({ removal }) => removal.file))].filter((file) => !this.isKnownLive(file));
    const users = step < MAX_STEPS ? unsure.map((file) => ({ file })) : [];
    const wasLive = new Set(users.length > 0 ? [...(await this.findDirect(users, step + 1)).keys()].map(({ file }) => file) : []);
    const counted = losses.filter(({ removal: { file } }) => this.isKnownLive(file) || wasLive.has(file));
    return new Map([...groupBy(counted, ({ subject }) => subject)].map(([subject, [last]]) => [subject, last!.removal]));
  }
}
