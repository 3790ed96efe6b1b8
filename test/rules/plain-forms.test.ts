// The default warns of a rule's plain forms. It is silent on the others, which `tidy` reports.
import { ruleTable } from "../support/rule-table";

const lister = (name, field, check = "isOpen") =>
  `  ${name}(rows) {\n    const found = [];\n    for (const row of rows) {\n      if (row.${check} && this.shows(row.owner)) {\n        found.push(row.${field}.trim());\n      }\n    }\n    if (found.length > this.limit) found.length = this.limit;\n    return found.sort();\n  }`;
const classOf = (...methods) => `export class Board {\n${methods.join("\n")}\n}`;
const titles = lister("titles", "title");
const afterTitles = { oldText: classOf(titles) };
const siblings = ["src/a.js", classOf(titles, lister("labels", "label"))];

ruleTable("clone", {
  "short siblings that differ in a member": [...siblings, "", afterTitles],
  "the same in a clean-up": [...siblings, "warn", { ...afterTitles, tidy: true }],
  "the same under strict": [...siblings, "block", { ...afterTitles, strict: true }],
  "the same in an audit": [...siblings, "warn", { scope: "tree" }],
  "siblings that differ only in their names": ["src/a.js", classOf(titles, lister("headings", "title")), "warn", afterTitles],
  "a variant of another file's code": ["src/a.js", classOf(lister("labels", "label")), "warn", { others: { "src/b.js": classOf(titles) } }],
});

const oldFile = { oldText: "const a = 1;\nconst b = 2;" };
const sections = ["a.js", "// ---- Sizes ----\nconst a = 1;\n// ---- Colours ----\nconst b = 2;"];

ruleTable("banner-comment", {
  "two dividers lay out sections": [...sections, "", oldFile],
  "the same in a clean-up": [...sections, "fix fix", { ...oldFile, tidy: true }],
  "the same under strict": [...sections, "warn warn", { ...oldFile, strict: true }],
  "two steps": ["a.js", "// Step 1: Sizes\nconst a = 1;\n// Step 2: Colours\nconst b = 2;", "warn warn", oldFile],
});

const wrapped = ["a.js", "// Get the session token\nconst token = session\n  .open()\n  .read();"];

ruleTable("restating-comment", {
  "above a statement of several lines": [...wrapped, ""],
  "the same in a clean-up": [...wrapped, "fix", { tidy: true }],
  "the same under strict": [...wrapped, "warn", { strict: true }],
  "above one line": ["a.js", "// Get the session token\nconst token = session.open().read();", "warn"],
});
