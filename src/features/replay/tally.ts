// Adds up replayed commits. It keeps counts and samples, and lets each analysis go.
import { compareStrings, groupBy, sumBy } from "../../base/collections";
import { crypto } from "../../base/libraries";
import { t, verbatim, type Text } from "../../base/text";
import { MESSAGE_PATH } from "../../core/change/change";
import type { Finding } from "../../core/engine/finding";
import type { Policy } from "../../core/policy/policy";
import { ShallowEdgeError } from "../../repo/source/committed";
import { totalOf, type ActionCounts, type FileSummary, type ReplaySummary, type RuleSummary } from "../../report/replay/summary";
import type { Replayed } from "./range";
import { toPeriods, trendOf, type Reading } from "./trend";

const WORST_FILES = 10;
const SHALLOW_EDGE = t("its parent is beyond the edge of this shallow clone", "它的父提交不在此浅克隆中");
const noFindings = (): ActionCounts => ({ fix: 0, block: 0, warn: 0 });

/**
 * A fair sample of a stream of findings. Each draws a lot, which is a hash of its commit and its id, and the lowest lots stay.
 * So a finding that one run shows is also shown by a run that keeps more, or that reads fewer of the other commits.
 */
export class Sample {
  private entries: { lot: string; arrival: number; finding: Finding }[] = [];
  private arrivals = 0;

  constructor(private readonly size: number) {}

  offer(finding: Finding): void {
    const lot = crypto().createHash("sha256").update(`${finding.commit}\0${finding.id}`).digest("hex");
    // A finding's text is a slice of its file, and would keep all of the file alive.
    this.entries.push({ lot, arrival: this.arrivals++, finding: structuredClone(finding) });
    if (this.entries.length >= 2 * this.size) this.trim();
  }

  /** In the order in which they were offered. */
  findings(): Finding[] {
    this.trim();
    return this.entries.toSorted((a, b) => a.arrival - b.arrival).map(({ finding }) => finding);
  }

  private trim(): void {
    this.entries = this.entries.sort((a, b) => compareStrings(a.lot, b.lot)).slice(0, this.size);
  }
}

export class Tally {
  private readonly commits = { read: 0, edited: 0, blocked: 0, warned: 0, clean: 0 };
  private readonly findings = noFindings();
  private readonly rules = new Map<string, Omit<RuleSummary, "samples"> & { sample: Sample }>();
  private readonly files = new Map<string, FileSummary>();
  private readonly readings: Reading[] = [];
  private readonly unreadable: ReplaySummary["unreadable"] = [];
  private readonly skipped = new Map<string, Text>();
  private readonly notes = new Map<string, Text>();

  constructor(
    private readonly policy: Policy,
    private readonly samplesPerRule: number,
  ) {
    this.addRules();
  }

  /** A package's patterns are known once a commit has touched it. */
  private addRules(): void {
    for (const rule of this.policy.rules.filter(({ name }) => !this.rules.has(name)))
      this.rules.set(rule.name, { rule, commits: 0, findings: noFindings(), sample: new Sample(this.samplesPerRule) });
  }

  add(replayed: Replayed): void {
    if (replayed.error) {
      const { id, error } = replayed;
      this.unreadable.push({ commit: id, reason: error instanceof ShallowEdgeError ? SHALLOW_EDGE : verbatim(error.message) });
      return;
    }
    const { findings, skipped, notes, read, excessOfWarnings } = replayed.analysis;
    const inFiles = findings.filter(({ path }) => path !== MESSAGE_PATH);
    this.addRules();
    const actions = new Set(findings.map(({ action }) => action));
    this.commits.read++;
    if (actions.has("fix")) this.commits.edited++;
    if (actions.has("block") || excessOfWarnings) this.commits.blocked++;
    if (actions.has("warn")) this.commits.warned++;
    if (actions.size === 0) this.commits.clean++;
    for (const name of new Set(findings.map(({ rule }) => rule))) this.rules.get(name)!.commits++;
    for (const finding of findings) {
      const counts = this.rules.get(finding.rule)!;
      this.findings[finding.action]++;
      counts.findings[finding.action]++;
      counts.sample.offer(finding);
    }
    for (const [path, own] of groupBy(inFiles, ({ path }) => path)) {
      const before = this.files.get(path) ?? { findings: 0, commits: 0 };
      this.files.set(path, { path, findings: before.findings + own.length, commits: before.commits + 1 });
    }
    this.readings.push({ time: replayed.commit.authorTime, addedLines: read.addedLines, findings: inFiles.length });
    for (const { path, reason } of skipped) this.skipped.set(path, reason);
    for (const note of notes) if (note !== excessOfWarnings) this.notes.set(note.en, note);
  }

  summary(range: string): ReplaySummary {
    const { policy, commits, findings, unreadable } = this;
    const periods = toPeriods(this.readings);
    return {
      range,
      preset: policy.preset,
      commits,
      addedLines: sumBy(periods, ({ addedLines }) => addedLines),
      findings,
      rules: [...this.rules.values()]
        .filter((each) => each.commits > 0 || policy.isOn(each.rule))
        .map(({ sample, ...counts }) => ({ ...counts, samples: sample.findings() }))
        .sort((a, b) => totalOf(b.findings) - totalOf(a.findings) || compareStrings(a.rule.name, b.rule.name)),
      worstFiles: [...this.files.values()].sort((a, b) => b.findings - a.findings || compareStrings(a.path, b.path)).slice(0, WORST_FILES),
      periods,
      trend: trendOf(periods),
      unreadable,
      skipped: [...this.skipped].map(([path, reason]) => ({ path, reason })),
      notes: [...this.notes.values()],
    };
  }
}
