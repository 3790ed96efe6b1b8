// One review: what has been decided, and the writing of it. Nothing here knows of a terminal.
import { groupBy } from "../../base/collections";
import { readRegularFile } from "../../base/disk";
import { excerpt, t, type Text } from "../../base/text";
import { decode, decodeSettings } from "../../core/change/encoding";
import type { LineEdit } from "../../core/change/line-edits";
import { standsInTheWay, type FileFix, type Finding } from "../../core/engine/finding";
import { maskOf, type Mask } from "../../core/engine/masking";
import { refixer, type Refix } from "../../core/engine/refix";
import { VERDICTS_FILE, withVerdicts } from "../../core/policy/verdicts";
import { applyFixes, type Applied, type ApplyRequest } from "../../repo/apply/apply-fixes";
import { Journal } from "../../repo/apply/journal";
import { withWriteLock } from "../../repo/apply/locks";
import { updateTeamFile } from "../../repo/apply/team-file";
import type { Repo } from "../../repo/git/repo";
import { follow, lineAfter } from "./follow";

export interface Work extends Pick<ApplyRequest, "root" | "repo" | "policy" | "change" | "mode"> {
  findings: Finding[];
}

/** A finding as it is put to the person. */
export interface Offer {
  finding: Finding;
  /** The whole file. */
  text: string;
  /** Hides the private details of what is shown. */
  mask: Mask;
  /** Empty when no edit is on offer. */
  edits: LineEdit[];
  /** It has an edit, which is not safe together with those already accepted. */
  clashes: boolean;
}

/** `covered` means that an accepted edit removes its lines. */
type Decision = { kind: "keep" | "skip" | "covered" } | { kind: "apply"; shown: LineEdit[] };

const COMMAND = "review";

const byPath = (findings: Iterable<Finding>): Map<string, Finding[]> => groupBy(findings, ({ path }) => path);
const wording = (edits: readonly LineEdit[]): string => JSON.stringify(edits.map(({ removed, inserted }) => [removed, inserted]));

/** Accepted edits wait for `write`, because a file's edits are only known to be safe when they are planned together. */
export class Review {
  readonly tally = { applied: 0, kept: 0 };
  /** What the person should be told. The caller takes them. */
  readonly notes: Text[] = [];
  private decisions = new Map<Finding, Decision>();
  /** For each file, the plan of the accepted edits that are not written yet. */
  private pending = new Map<string, FileFix>();
  /** For each file, the edits that were written since the work was read. */
  private written = new Map<string, LineEdit[]>();
  private texts = new Map<string, string>();
  private refix!: Refix;
  /** The number of this review's run in the journal. */
  private run?: number;
  work!: Work;

  /** `read` gives the work as it is now, with the findings that this review has kept still among them. */
  private constructor(private readonly read: () => Promise<Work>) {}

  static async of(work: Work, read: () => Promise<Work>): Promise<Review> {
    const review = new Review(read);
    await review.adopt(work);
    return review;
  }

  private async adopt(work: Work): Promise<void> {
    const { change, policy, findings } = work;
    const texts = new Map(change.files.map(({ path, text = "" }) => [path, text]));
    for (const { path } of findings) if (!texts.has(path)) texts.set(path, (await change.repository.read(path)) ?? "");
    Object.assign(this, { work, texts, refix: refixer(change, policy), pending: new Map(), written: new Map(), decisions: new Map() });
  }

  get undecided(): Finding[] {
    return this.work.findings.filter((finding) => !this.decisions.has(finding));
  }

  /** The findings that are neither fixed nor kept. */
  get left(): Finding[] {
    return this.work.findings.filter((finding) => !finding.fixed && !["covered", "keep"].includes(`${this.decisions.get(finding)?.kind}`));
  }

  get isBlocked(): boolean {
    return this.left.some(standsInTheWay);
  }

  /** The plan of a file's accepted edits with one more, if all of them stay safe. */
  private async planWith(finding: Finding): Promise<FileFix | undefined> {
    const findings = [...(this.pending.get(finding.path)?.findings ?? []), finding];
    const fix = await this.refix(findings, this.texts.get(finding.path)!);
    return fix.findings.length === findings.length ? fix : undefined;
  }

  /** Absent if an accepted edit removes its lines. */
  async offerOf(finding: Finding): Promise<Offer | undefined> {
    const accepted = this.pending.get(finding.path)?.edits ?? [];
    if ([finding.line, finding.endLine].every((line) => lineAfter(accepted, line) === undefined)) {
      this.decisions.set(finding, { kind: "covered" });
      return undefined;
    }
    const text = this.texts.get(finding.path)!;
    const { edits } = await this.refix([finding], text);
    const clashes = edits.length > 0 && accepted.length > 0 && !(await this.planWith(finding));
    return { finding, text, mask: maskOf(this.work.policy), edits: clashes ? [] : edits, clashes };
  }

  async next(): Promise<Offer | undefined> {
    for (const finding of this.undecided) {
      const offer = await this.offerOf(finding);
      if (offer) return offer;
    }
    return undefined;
  }

  /** Whether the edit is still safe, and so accepted. */
  async accept(finding: Finding, shown: LineEdit[]): Promise<boolean> {
    const fix = await this.planWith(finding);
    if (!fix) return false;
    this.pending.set(finding.path, fix);
    this.decisions.set(finding, { kind: "apply", shown });
    return true;
  }

  private async storeVerdicts(kept: Finding[], formerIds: string[] = []): Promise<void> {
    const verdicts = kept.map(({ id, rule, path, text }) => ({ id, rule, path, text: excerpt(text) }));
    await updateTeamFile(this.work, VERDICTS_FILE, (stored) => withVerdicts(decodeSettings(stored ?? Buffer.of()), verdicts, formerIds));
  }

  async keep(finding: Finding): Promise<void> {
    await this.storeVerdicts([finding]);
    this.decisions.set(finding, { kind: "keep" });
    this.tally.kept++;
  }

  skip(finding: Finding): void {
    this.decisions.set(finding, { kind: "skip" });
  }

  private hasChangedOnDisk(path: string): boolean {
    const bytes = readRegularFile(this.work.root, path);
    return !Buffer.isBuffer(bytes) || decode(bytes) !== this.texts.get(path);
  }

  /** A review writes before each visit to the editor and at its end. The journal gets one run, so that one `undo` undoes it all. */
  private async applyInOneRun(fixes: FileFix[]): Promise<Applied> {
    const journal = new Journal(this.work.repo);
    const [last = 0] = journal.numbers();
    const applied = await applyFixes({ ...this.work, fixes, command: COMMAND });
    await withWriteLock(this.work.repo, async () => {
      const [newest = 0, previous] = journal.numbers();
      if (newest !== last + 1 || journal.read(newest).command !== COMMAND) return;
      if (previous !== undefined && previous === this.run && !journal.read(previous).undone) {
        const run = journal.read(newest);
        // Undo takes the files in order, so the later edits come first.
        journal.write(newest, { ...run, files: [...run.files, ...journal.read(previous).files] });
        journal.remove(previous);
      }
      this.run = newest;
    });
    return applied;
  }

  /** Writes the accepted edits. The review can only go on after a `refresh`. */
  async write(): Promise<void> {
    if ([...this.pending.keys()].some((path) => this.hasChangedOnDisk(path))) await this.refresh();
    const fixes = [...this.pending.values()];
    if (fixes.length === 0) return;
    this.pending = new Map();
    this.notes.push(...(await this.applyInOneRun(fixes)).notes);
    for (const { path, edits, findings } of fixes) {
      this.tally.applied += findings.filter(({ fixed }) => fixed).length;
      if (findings.every(({ fixed }) => fixed)) this.written.set(path, edits);
    }
  }

  /** The line at which a finding stands after `write`. */
  lineOf({ path, line }: Finding): number {
    return lineAfter(this.written.get(path) ?? [], line) ?? line;
  }

  /** Writes the accepted edits. They can change the id of what was kept beside them, so its verdict is renewed. */
  async finish(): Promise<void> {
    await this.write();
    if ([...this.decisions].some(([{ path }, { kind }]) => kind === "keep" && this.written.has(path))) await this.refresh();
  }

  /** Reads the work again, and carries each decision over to its finding's new place. */
  async refresh(): Promise<void> {
    const { work, texts, decisions, pending, written } = this;
    await this.adopt(await this.read());
    const news = byPath(this.work.findings);
    const successors = new Map(
      [...byPath(work.findings.filter(({ fixed }) => !fixed))].flatMap(([path, findings]) =>
        follow({ text: texts.get(path)!, findings }, written.get(path) ?? [], {
          text: this.texts.get(path) ?? "",
          findings: news.get(path) ?? [],
        }),
      ),
    );
    const kept: Finding[] = [];
    const formerIds: string[] = [];
    for (const [old, decision] of decisions) {
      const finding = successors.get(old);
      if (decision.kind === "apply" && pending.has(old.path)) await this.acceptAgain(old, finding, decision.shown);
      else if (finding && decision.kind === "keep") {
        this.decisions.set(finding, decision);
        kept.push(finding);
        if (old.id !== finding.id) formerIds.push(old.id);
      } else if (finding && decision.kind !== "covered") this.skip(finding);
    }
    if (formerIds.length > 0) await this.storeVerdicts(kept, formerIds);
  }

  /** A yes holds only for the very edit that was shown. */
  private async acceptAgain(old: Finding, finding: Finding | undefined, shown: LineEdit[]): Promise<void> {
    const isSame = finding && wording((await this.refix([finding], this.texts.get(finding.path)!)).edits) === wording(shown);
    if (isSame && (await this.accept(finding, shown))) return;
    const place = `${old.path}:${old.line}`;
    this.notes.push(
      t(`The edit at ${place} was not made: the code changed during the review.`, `未修改 ${place}：代码在审阅期间发生了变化。`),
    );
  }
}

interface Amendment {
  /** Files of the last commit that changed during the review. */
  paths: string[];
  /** Some of them had other uncommitted edits before it. */
  hasOtherEdits: boolean;
}

/** After a review of the last commit, the edits are only in the working files. `work` is as it was read before the review. */
export async function amendmentAfter(repo: Repo, { root, change, findings }: Work): Promise<Amendment> {
  const reviewed = new Set(findings.map(({ path }) => path));
  const amendment: Amendment = { paths: [], hasOtherEdits: false };
  for (const { path, text, oldText } of change.files.filter((file) => reviewed.has(file.path))) {
    const [onDisk, committed] = [readRegularFile(root, path), await repo.objects.read(`${repo.head}:${path}`)];
    if (!Buffer.isBuffer(onDisk) || !Buffer.isBuffer(committed) || decode(onDisk) === text || decode(committed) === oldText) continue;
    amendment.paths.push(path);
    amendment.hasOtherEdits ||= decode(committed) !== text;
  }
  return amendment;
}
