import { ruleTable } from "../support/rule-table";

const erasing = (path, oldText) => ({ also: { [path]: { oldText: `${oldText}\n`, text: "\n" } } });
const gone = erasing("src/api.ts", "export function fetchLegacy() {}");
const said = (sentence, actions, options = gone) => ["docs/api.md", sentence, actions, options];
const defined = (path, code, name, actions = "warn") => said(`It no longer has \`${name}\`.`, actions, erasing(path, code));

ruleTable("tombstone", {
  "a TypeScript field": defined("a.ts", "export interface A {\n  maxWait: number;\n}", "maxWait"),
  "a TSX component": defined("a.tsx", "export const OldBanner = () => <p />;", "OldBanner"),
  "a Python attribute": defined("a.py", "class A:\n    def __init__(self):\n        self.max_wait = 1", "max_wait"),
  "a Rust variant": defined("a.rs", "enum A { SlowPath }", "SlowPath"),
  "a Go method": defined("a.go", "package a\nfunc (a A) FetchOld() {}", "FetchOld"),
  "a Haskell function": defined("A.hs", "oldTotal :: Int\noldTotal = 1", "oldTotal"),
  "a local variable": defined("a.py", "def f():\n    max_wait = 1\n    return max_wait", "max_wait", ""),
  "a name that was only called": defined("a.js", "fetchOld();", "fetchOld", ""),
  "a name in commented-out code": defined("a.js", "// function fetchOld() {}", "fetchOld", ""),
  "a heading of two words": said("The legacy export was removed.", "warn", { oldText: "## Legacy export" }),
  "a task that is struck off": said("- [x] ~~Legacy export~~", "", { oldText: "- [ ] Legacy export" }),
  "another page's heading": said("The legacy export was removed.", "", erasing("b.md", "## Legacy export")),
  "a long new page": said(`${"A step.\n\n".repeat(20)}We no longer ship fetchLegacy.`, "warn"),
  "a comment's ordinary words": ["a.js", "// The legacy export was removed.\nrun();", "", erasing("b.md", "## Legacy Export")],
  "a heading that stands elsewhere": said("The legacy export was removed.", "", {
    ...erasing("b.md", "## Legacy export"),
    others: { "c.md": "# Legacy export\n" },
  }),
  "a heading keeps no code name alive": said("## fetchLegacy\n\nWe no longer ship fetchLegacy.", "warn"),
  "a use in a template keeps it alive": said("We no longer ship fetchLegacy.", "", {
    ...gone,
    others: { "b.js": "run(`${fetchLegacy}`);\n" },
  }),
  "a comment does not": said("We no longer ship fetchLegacy.", "warn", { ...gone, others: { "b.js": "// fetchLegacy\n" } }),
  "a word that a constant was named after": said("It replaces each user-facing client.", "", erasing("a.py", "USER_FACING = 1")),
  "a list of what was removed": said("- Removed `fetchLegacy` from the client", ""),
  "a title's words in a comment": ["a.js", "// We no longer read user data here.\nrun();", "", erasing("b.md", "## user data")],
  "a report in Chinese": ["doc/最终报告.md", "fetchLegacy 已删除。", "", gone],
  "another spelling": said("It formerly used fetch-legacy.", "warn"),
  "a flag of the same spelling": said("It formerly used --fetch-legacy.", ""),
  "used to, with the name as subject": said("fetchLegacy used to retry.", "warn"),
  "used to, as a purpose": said("Used to pick between fetchLegacy and the rest.", ""),
  "replaces the old": said("This replaces the old `fetchLegacy`.", "warn"),
  "a mark in inline code": said("The `no longer` flag guards fetchLegacy.", ""),
  "a name in a link's target": said("It no longer links [there](fetchLegacy).", ""),
  "a block quote": said("> We no longer ship fetchLegacy.", ""),
  "a label on another name": said("Use fetchLegacy, and not the cache (removed).", ""),
  "a label after inline code": said("- `fetchLegacy()` (removed)", "warn"),
  "Chinese around a code name": said("已移除 fetchLegacy。", "warn"),
  "two items are two sentences": said("- no longer slow\n- fetchLegacy docs", ""),
  "a deprecation notice": said("Deprecated: fetchLegacy is no longer exported.", ""),
  "a section under a release heading": said("## 2.0.0\n\n### Fixes\n\nWe no longer ship fetchLegacy.", ""),
  "a migration guide": ["docs/migrating-to-v2.md", "We no longer ship fetchLegacy.", "", gone],
  "a decision record by its shape": said("## Status\n\n## Context\n\nWe no longer ship fetchLegacy.\n\n## Decision", ""),
  "strict binds one word": said("It no longer has a cache.", "block", { ...erasing("a.py", "def cache():\n    return 1"), strict: true }),
  "unless it is a term": said("It no longer has a cache.", "", {
    ...erasing("a.py", "def cache():\n    return 1"),
    strict: true,
    config: { tombstone: { terms: ["cache"] } },
  }),
  "a moved file": said("It was split from old_api.py.", "", {
    also: { "a/old_api.py": { oldText: "A = 1\n" }, "b/old_api.py": "A = 1\n" },
  }),
  "a message that explains its removal": ["COMMIT_EDITMSG", "Drop fetchLegacy\n\nNothing calls fetchLegacy anymore.", "", gone],
  "a message about something else": ["COMMIT_EDITMSG", "Add retries\n\nLoading no longer needs fetchLegacy.", "warn", gone],
  "a revert": ["COMMIT_EDITMSG", 'Revert "Add it"\n\nLoading no longer needs fetchLegacy.', "", gone],
});
