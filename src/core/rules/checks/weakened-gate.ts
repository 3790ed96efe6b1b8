import { groupBy } from "../../../base/collections";
import { joinTexts, t } from "../../../base/text";
import { wordsOf } from "../../../base/words";
import type { Document } from "../../facts/document";
import {
  bareScriptsAmong,
  checkRunsIn,
  commentOn,
  mayHoldGates,
  settingsFor,
  valuesOf,
  type CheckRun,
  type SettingValue,
} from "../../facts/gates";
import { oldSideOf } from "../../facts/old-side";
import { hasRole, VERBATIM } from "../../facts/roles";
import type { Setting } from "../../languages/model/gates";
import type { Hit, Rule } from "../rule";

const MIN_WORDS_OF_A_REASON = 5;
const PUT_BACK = t("Put it back, and fix what the check reports.", "请恢复它，并修复检查报告的问题。");

/** The values of one key that are weaker than they were. Where it stands several times, they are compared in order. */
function weakened({ weak, needsFormerValue }: Setting, values: SettingValue[], former: SettingValue[]): SettingValue[] {
  const isPaired = values.length === former.length;
  if (typeof weak === "string") {
    const sign = weak === "lower" ? -1 : 1;
    return isPaired ? values.filter(({ value }, index) => Math.sign(Number(value) - Number(former[index]!.value)) === sign) : [];
  }
  const isWeak = ({ value }: SettingValue): boolean => weak.test(value);
  if (values.filter(isWeak).length <= former.filter(isWeak).length) return [];
  if (isPaired) return values.filter((value, index) => isWeak(value) && !isWeak(former[index]!));
  return needsFormerValue ? [] : values.filter(isWeak);
}

function* loweredSettings(document: Document, oldSide: Document, setting: Setting): Generator<Hit> {
  const [values, former] = [valuesOf(document, setting), valuesOf(oldSide, setting)];
  const formerByKey = groupBy(former, ({ key }) => key);
  const lowered = [...groupBy(values, ({ key }) => key)].flatMap(([key, own]) => weakened(setting, own, formerByKey.get(key) ?? []));
  const added = lowered.filter((value) => document.touches(value));
  // The floors of one table go down together, for one reason.
  for (const { start, end, key } of setting.weak === "lower" ? added.slice(0, 1) : added) {
    yield { start, end, message: joinTexts(t(`"${key}" now lets more through than before.`, `"${key}" 现在比以前放得更松。`), PUT_BACK) };
  }
  const { isRequiredUnless, weak } = setting;
  const dropped = values.length === 0 && weak instanceof RegExp && former.find(({ value }) => !weak.test(value));
  if (dropped && isRequiredUnless && !isRequiredUnless.test(document.text)) {
    const message = joinTexts(t(`"${dropped.key}" is no longer set.`, `"${dropped.key}" 不再被设置。`), PUT_BACK);
    yield { start: 0, end: 0, message, key: dropped.key, causedElsewhere: true };
  }
}

const isBinding = ({ mask, isCommentedOut }: CheckRun): boolean => !mask && !isCommentedOut;

/** A comment of a few words stands on the line, or right above it. */
function hasReason(document: Document, offset: number): boolean {
  const line = document.lineOf(offset);
  const above = line > 1 ? commentOn(document, line - 1) : undefined;
  const comment = commentOn(document, line) ?? (above?.standsAlone ? above : undefined);
  return wordsOf(comment?.words ?? "").length >= MIN_WORDS_OF_A_REASON;
}

function* maskedChecks(document: Document, oldSide: Document | undefined): Generator<Hit> {
  const runs = checkRunsIn(document);
  const idle = runs.filter((run) => !isBinding(run) && document.touches(run.mask ?? run));
  const former = idle.length > 0 && oldSide ? checkRunsIn(oldSide) : [];
  const [bindingBefore, bindingNow] = [former, runs].map((all) => groupBy(all.filter(isBinding), ({ command }) => command));
  const formerCommands = new Set(former.map(({ command }) => command));
  const reported = new Set<number>();
  for (const run of idle) {
    const { start, end } = run.mask ?? run;
    const count = (binding: typeof bindingNow): number => binding!.get(run.command)?.length ?? 0;
    const wasBinding = count(bindingBefore) > count(bindingNow);
    const isNew = !run.isCommentedOut && count(bindingNow) === 0 && !formerCommands.has(run.command);
    if ((!wasBinding && !isNew) || reported.has(start)) continue;
    reported.add(start);
    const message = t(
      `A failure of "${run.command}" would go unnoticed. Let it fail the run, and fix what it reports.`,
      `"${run.command}" 即使失败也不会被察觉。请让它的失败中止运行，并修复它报告的问题。`,
    );
    yield { start, end, message, isExcused: !wasBinding || (!run.isCommentedOut && hasReason(document, start)) };
  }
}

export const weakenedGate: Rule = {
  name: "weakened-gate",
  phase: 2,
  mayBeBug: true,
  label: t("weakened check", "被削弱的检查"),
  summary: t(
    "A test, lint or type check that may now fail unnoticed, or was made less strict.",
    "现在失败也不会被察觉，或被放宽了的测试、lint 或类型检查。",
  ),
  grades: ["likely"],
  reads: ["code", "string"],
  needs: "gates",
  roles: { example: "skip" },
  // It has no trigger: a setting may be deleted, and the file's path already turns nearly every file away.
  *check(document) {
    if (!mayHoldGates(document) || hasRole(document.path, ...VERBATIM)) return;
    const oldSide = oldSideOf(document);
    yield* maskedChecks(document, oldSide);
    if (oldSide) for (const setting of settingsFor(document)) yield* loweredSettings(document, oldSide, setting);
  },
  checkChange: ({ change }) =>
    bareScriptsAmong(change.messageOnly ? [] : change.files).flatMap((document) =>
      [...maskedChecks(document, oldSideOf(document))].map((hit) => ({ ...hit, document })),
    ),
};
