import { ruleTable } from "../support/rule-table";

const tidy = { tidy: true };

ruleTable("needless-guard", {
  "a type": ["a.ts", 'function trim(text: string) {\n  if (typeof text !== "string") return "";\n  return text.trim();\n}', "warn", tidy],
  "an array": ["a.ts", "const size = (rows: Row[]) => (Array.isArray(rows) ? rows.length : 0);", "warn", tidy],
  "a private method": ["a.ts", "class A {\n  private size(rows: Row[]) {\n    return rows?.length;\n  }\n}", "warn", tidy],
  "an optional parameter": ["a.ts", "const size = (rows?: Row[]) => rows?.length;", "", tidy],
  "an exported function": ["a.ts", "export const size = (rows: Row[]) => rows?.length;", "", tidy],
  "one that is exported later": ["a.ts", "const size = (rows: Row[]) => rows?.length;\nexport { size };", "", tidy],
  None: ["a.py", "def _size(rows: list[str]):\n    return 0 if rows is None else len(rows)", "warn", tidy],
  "a default of None": ["a.py", "def _size(rows: list = None):\n    return 0 if rows is None else len(rows)", "", tidy],
  "a subclass": ["a.py", "def _is_round(shape: Shape):\n    return isinstance(shape, Circle)", "", tidy],
  "a new value": ["a.py", "def _size(rows: list):\n    rows = load(rows)\n    return rows is None", "", tidy],
  unasked: ["a.py", "def _size(rows: list):\n    return rows is None", "", { strict: true }],
});

ruleTable("type-escape", {
  "a cast beside a library": ["a.ts", 'import { g } from "kit";\ng(a as any);', "warn", tidy],
  "a declaration": ["a.ts", "export const size = (rows: any) => rows.length;", "warn", tidy],
  "a declaration under strict": ["a.ts", "export const size = (rows: any) => rows.length;", "", { strict: true }],
  "a double cast": ["a.ts", "show(row as unknown as Order);", "warn", tidy],
  "a bare waiver": ["a.py", "run(eval(text))  # noqa", "warn", tidy],
  "one for a whole file": ["a.js", "/* eslint-disable */\nrun();", "warn", tidy],
  "one in Go": ["a.go", "package a\n\nvar a = f() //nolint:gosec", "warn", tidy],
  "one with a reason": ["a.js", "// eslint-disable-next-line no-eval -- the text is ours\neval(text);", "", tidy],
  "one with a reason above": ["a.js", "// The text is ours.\n// eslint-disable-next-line no-eval\neval(text);", "", tidy],
  "one that a marker keeps": ["a.js", "// deslop:ignore type-escape\n/* eslint-disable */\nrun();", "", tidy],
});

const ALIAS = "# Kept for backward compatibility\nget_rows = load_rows";
ruleTable("speculative-abstraction", {
  "a function that forwards": ["a.py", "def _rows(shop, day):\n    return load_rows(shop, day)", "warn", tidy],
  "an arrow that forwards": ["a.ts", "export const getRows = async (shop: Map<A, B>) => await loadRows(shop);", "warn", tidy],
  "in Go": ["a.go", "package a\n\nfunc rows(shop, day string) []Row { return loadRows(shop, day) }", "warn", tidy],
  "in another order": ["a.py", "def _rows(shop, day):\n    return load_rows(day, shop)", "", tidy],
  "with a default": ["a.py", "def _rows(shop=1):\n    return load_rows(shop)", "", tidy],
  "one that takes its argument apart": ["a.js", "const open = ({ key }) => navigate(key);", "", tidy],
  "an old function that now forwards": [
    "a.py",
    "def _rows(a):\n    return load(a)",
    "",
    { ...tidy, oldText: "def _rows(b):\n    return 1" },
  ],
  "an alias for what never was": ["a.py", ALIAS, "warn", tidy],
  "an alias for what was renamed": ["a.py", ALIAS, "", { ...tidy, oldText: "def get_rows():\n    return 1" }],
});
