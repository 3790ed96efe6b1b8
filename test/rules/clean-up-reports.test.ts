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
  "Python's Any": ["a.py", "def size(rows: Any) -> int:\n    return len(rows)", "warn", tidy],
  "what a wrapper passes on": [
    "a.py",
    "def call(*args: Any, **options: Any) -> dict[str, Any]:\n    return run(*args, **options)",
    "",
    tidy,
  ],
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

const handled = (work, answer) => `async function rows(api) {\n  try {\n    ${work}\n  } catch (e) {\n    ${answer}\n  }\n}`;
const FETCH = "return await api.rows();";
ruleTable("swallowed-error", {
  "a log and an empty list": ["a.ts", handled(FETCH, "console.error(e);\n    return [];"), "warn", tidy],
  "a log and null": ["a.ts", handled(FETCH, "console.error(e);\n    return null;"), "", tidy],
  "a log and an exit code": ["a.ts", handled(FETCH, "console.error(e);\n    return 1;"), "", tidy],
  "generated mock data": ["a.ts", handled(FETCH, "return generateMockData();"), "warn"],
  "a sample rate": ["a.ts", handled(FETCH, "return sampleRate;"), ""],
  "a random figure": ["a.ts", handled(FETCH, "return { price: Math.random() * 100 };"), "warn"],
  "a random id": ["a.ts", handled(FETCH, "return Math.random().toString(36);"), ""],
  "mock data for a bad response": ["a.ts", "function rows(res) {\n  if (!res.ok) return mockRows;\n  return res.json();\n}", "warn"],
  "mock data after a good one": ["a.ts", "function rows(res) {\n  if (!res.ok) return res;\n  return mockRows;\n}", ""],
  "a bad status in Python": ["a.py", "def rows(r):\n    if r.status_code != 200:\n        return mock_rows()\n    return r.json()", "warn"],
  "an empty list in Ruby": ["a.rb", "def rows\n  api.rows\nrescue StandardError\n  []\nend", "warn", tidy],
});

const suite = (setup, body) =>
  `import { cart, total } from "./cart";\ndescribe("cart", () => {\n  ${setup}\n  it("totals", () => {\n    ${body}\n  });\n});`;
const SPY = 'beforeEach(() => {\n    vi.spyOn(cart, "total").mockReturnValue(7);\n  });';
const FIXTURE = "@pytest.fixture\ndef cart():\n    made = Mock(spec=Cart)\n    made.total.return_value = 7\n    return made\n\n";
ruleTable("weakened-test", {
  "a mock from a hook": ["a.test.ts", suite(SPY, "expect(cart.total()).toBe(7);"), "warn"],
  "real code above it": ["a.test.ts", suite(SPY, "expect(cart.charge()).toBe(7);"), ""],
  "a spy that it holds": ["a.test.ts", suite(SPY, "cart.charge();\n    expect(cart.total().add).toHaveBeenCalled();"), ""],
  "a mock from a fixture": ["test_a.py", `${FIXTURE}def test_total(cart):\n    assert cart.total() == 7`, "warn"],
  "a fixture that is not asked for": ["test_a.py", `${FIXTURE}def test_total():\n    assert cart.total() == 7`, ""],
  "a copy of the subject": [
    "a.test.ts",
    suite("function add(a: number, b: number) {\n    return a + b;\n  }", "expect(add(1, 2)).toBe(3);"),
    "warn",
    tidy,
  ],
  "a helper that calls it": [
    "a.test.ts",
    suite("function add(a, b) {\n    return total(a, b);\n  }", "expect(add(1, 2)).toBe(3);"),
    "",
    tidy,
  ],
  "a spy that a hook hands over": [
    "a.test.ts",
    suite("const spy = vi.fn();\n  beforeEach(() => cart.on(spy));", "expect(spy).toHaveBeenCalledWith(7);"),
    "",
    tidy,
  ],
  "state that the title says is set": [
    "a.test.ts",
    'it("sets a timer", () => {\n  cart.open();\n  expect(cart.timer).not.toBeNull();\n});',
    "",
    tidy,
  ],
});

ruleTable("speculative-abstraction needless-guard type-escape paste-artifact", {
  "a handler of an event": ["a.js", "const handleOpen = (key) => navigate(key);", "", tidy],
  "a method that forwards": ["a.ts", "export class A {\n  fetchRow(id) {\n    return this.getRow(id);\n  }\n}", "warn", tidy],
  "a list that is false": ["a.ts", "function size(rows: Row[]) {\n  if (!rows) return 0;\n  return rows.length;\n}", "warn", tidy],
  "a string that is false": ["a.ts", "function size(name: string) {\n  if (!name) return 0;\n  return name.length;\n}", "", tidy],
  "a waiver in Rust": ["a.rs", "#[allow(dead_code)]\nfn f() {}", "warn", tidy],
  "a tool call's end in plain text": ["requirements.txt", "flask\n</content>", "warn"],
});
