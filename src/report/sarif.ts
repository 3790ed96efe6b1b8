// SARIF 2.1.0. Like the JSON report, it is never translated, and the same input gives the same bytes.
import { version } from "../../package.json";
import { encodeName } from "../base/file-names";
import { MESSAGE_PATH } from "../core/change/change";
import { UNDECODED } from "../core/change/encoding";
import type { LineEdit } from "../core/change/line-edits";
import { wholeMessage, type Analysis, type Finding } from "../core/engine/finding";
import { possibleActions } from "../core/policy/policy";
import type { Rule } from "../core/rules/rule";
import type { Formatter } from "./formatter";
import { formatJson } from "./json";
import { explainRule, manualOf } from "./rule-docs";
import { mostSeriousFirst } from "./seriousness";

/** GitHub refuses a longer description. */
const MAX_DESCRIPTION = 1024;
/** GitHub refuses a whole run that has more. */
const MAX_RESULTS = 25_000;

/** Encodes the name's bytes, because a name need not be UTF-8. */
function artifactLocation(path: string): object {
  const uri = encodeName(path)
    .toString("latin1")
    .replace(/[^\w./~-]/g, (byte) => `%${byte.charCodeAt(0).toString(16).toUpperCase().padStart(2, "0")}`);
  return { uri, uriBaseId: "%SRCROOT%" };
}

/** In a SARIF message, braces mark a placeholder and `[text](target)` is a link. */
function plainMessage(text: string): object {
  return { text: (text.includes("](") ? text.replace(/[\\[\]]/g, "\\$&") : text).replace(/[{}]/g, "$&$&") };
}

function descriptor(rule: Rule): object {
  const help = explainRule(rule, "en");
  return {
    id: rule.name,
    shortDescription: { text: rule.summary.en.slice(0, MAX_DESCRIPTION) },
    fullDescription: { text: manualOf(rule, "en").trimEnd().split("\n\n")[0]!.slice(0, MAX_DESCRIPTION) },
    help: { text: help, markdown: help },
    defaultConfiguration: { level: possibleActions(rule, "recommended").some((action) => action !== "warn") ? "error" : "warning" },
    properties: { phase: rule.phase },
  };
}

/** No replacement writes a line break, so the file keeps its own, whichever they are. */
function replacements({ line, removed, inserted }: LineEdit, unbrokenLastLine: number | undefined): object[] {
  const through = (first: number, last: number): object => ({
    startLine: line + first,
    startColumn: 1,
    endLine: line + last,
    endColumn: removed[last]!.length + 1,
  });
  const last = removed.length - 1;
  if (inserted.length === 0) {
    return [
      {
        deletedRegion:
          line + last === unbrokenLastLine ? through(0, last) : { startLine: line, startColumn: 1, endLine: line + last + 1, endColumn: 1 },
      },
    ];
  }
  return inserted.map((text, index) => ({
    deletedRegion: through(index, index === inserted.length - 1 ? last : index),
    insertedContent: { text },
  }));
}

/** A fix may be applied alone, so it takes only the imports that no other fix's statement needs. */
function ownImportEdits(finding: Finding, findings: readonly Finding[]): LineEdit[] {
  return finding.scaffoldEdits?.filter((edit) => !findings.some((other) => other !== finding && other.scaffoldEdits?.includes(edit))) ?? [];
}

/** The fixes that are still to be made, in files. A range of commits has none: its lines may have moved since. */
function fixesOf({ fixes }: Analysis): Map<Finding, object[]> {
  const found = new Map<Finding, object[]>();
  for (const { path, edits, findings, unbrokenLastLine } of fixes.filter((fix) => fix.path !== MESSAGE_PATH)) {
    for (const finding of findings) {
      const { fixed, edit } = finding;
      // JSON cannot hold the bytes of a line that is not UTF-8.
      if (fixed || !edit || edit.inserted.some((line) => line.includes(UNDECODED))) continue;
      // A masked edit would write its mask into the file.
      if (edit.inserted.length > 0 && !edits.includes(edit)) continue;
      const description = { text: edit.inserted.length === 0 ? "Remove it." : "Rewrite the line without it." };
      const all = [...ownImportEdits(finding, findings), edit].flatMap((each) => replacements(each, unbrokenLastLine));
      found.set(finding, [{ description, artifactChanges: [{ artifactLocation: artifactLocation(path), replacements: all }] }]);
    }
  }
  return found;
}

function result(finding: Finding, rules: readonly Rule[], fixes: object[] | undefined): object {
  const { id, rule, phase, certainty, action, fixed, path, line, endLine, column, commit } = finding;
  return {
    ruleId: rule,
    ruleIndex: rules.findIndex(({ name }) => name === rule),
    level: action === "warn" ? "warning" : "error",
    message: plainMessage(wholeMessage(finding).en),
    locations: [
      { physicalLocation: { artifactLocation: artifactLocation(path), region: { startLine: line, startColumn: column, endLine } } },
    ],
    // GitHub's upload action works out `primaryLocationLineHash` itself, and warns of any other value under that key.
    partialFingerprints: { "deslop/v1": id },
    fixes,
    properties: { phase, certainty, action, fixed, commit },
  };
}

/** In the order of the report. */
function withinLimit(findings: Finding[]): Finding[] {
  if (findings.length <= MAX_RESULTS) return findings;
  const kept = new Set(mostSeriousFirst(findings).slice(0, MAX_RESULTS));
  return findings.filter((finding) => kept.has(finding));
}

function notifications({ findings, skipped, notes }: Analysis): object[] {
  const overflow = `Only the ${MAX_RESULTS} most serious of ${findings.length} findings are listed. "--format json" lists all.`;
  return [
    ...(findings.length > MAX_RESULTS ? [{ level: "warning", message: plainMessage(overflow) }] : []),
    ...skipped.map(({ path, reason }) => ({
      level: "warning",
      message: plainMessage(`Skipped: ${reason.en}.`),
      locations: [{ physicalLocation: { artifactLocation: artifactLocation(path) } }],
    })),
    ...notes.map(({ en }) => ({ level: "note", message: plainMessage(en) })),
  ];
}

export const formatSarif: Formatter = (analysis, { rules }) => {
  const fixes = fixesOf(analysis);
  const run = {
    tool: { driver: { name: "deslop", semanticVersion: version, rules: rules.map(descriptor) } },
    columnKind: "utf16CodeUnits",
    invocations: [{ executionSuccessful: true, toolExecutionNotifications: notifications(analysis) }],
    results: withinLimit(analysis.findings).map((finding) => result(finding, rules, fixes.get(finding))),
  };
  return formatJson({ $schema: "https://json.schemastore.org/sarif-2.1.0.json", version: "2.1.0", runs: [run] });
};
