// An audit as the formats for CI take it. Only what got worse is an error.
import { t } from "../../../base/text";
import type { Analysis, Finding } from "../../../core/engine/finding";
import type { Health } from "../health";
import { FULL_SCORE } from "../score";
import { gapsOf } from "./gaps";
import { verdictOf, worseFinding } from "./verdict";

/** Code scanning works out what is new by itself, so SARIF has every finding. Annotations are for what a pull request brought. */
export function analysisFor(format: "sarif" | "github", health: Health): Analysis {
  const { score, comparison, skipped, files, lines } = health;
  const worse = comparison?.worse ?? [];
  const worsened = new Set(worse.map(({ debt }) => debt.finding));
  const graded = health.findings.map((finding): Finding => ({ ...finding, action: worsened.has(finding) ? "block" : "warn" }));
  return {
    findings: format === "github" && comparison ? worse.map(worseFinding) : graded,
    fixes: [],
    skipped,
    notes: [
      t(`Score ${score} of ${FULL_SCORE}.`, `评分 ${score} / ${FULL_SCORE}。`),
      ...(comparison ? verdictOf(comparison) : []),
      ...gapsOf(health),
    ],
    read: { files: files.length, addedLines: lines },
  };
}
