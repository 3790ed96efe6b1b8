// Runs one of the audit's checks on a tree that is held in memory.
import { Document } from "../../src/core/facts/document";
import { isSuppressed } from "../../src/core/policy/suppressions";
import { RULES } from "../../src/core/rules";

export function reportOf({ needs, check }, files) {
  const paths = Object.keys(files).sort();
  const document = (path) => Document.of({ path, text: files[path] });
  const summaries = new Map();
  const tree = {
    paths,
    absent: ["linked"],
    unseen: new Set(paths.filter((path) => !document(path))),
    document,
    read: (path) => files[path],
    ignores: () => false,
    option: ({ fallback }) => fallback,
    summariesOf: (summarise) => summaries.get(summarise),
    silences: (names, file, lines) => RULES.some((rule) => names.includes(rule.name) && isSuppressed(file, rule, lines, RULES)),
  };
  const documents = paths.flatMap((path) => document(path) ?? []);
  for (const summarise of needs)
    summaries.set(summarise, new Map(documents.map((each) => [each.path, summarise(each, tree)]).filter(([, summary]) => summary)));
  return check(tree);
}
