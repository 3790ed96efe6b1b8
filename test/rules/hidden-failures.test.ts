import { ruleTable } from "../support/rule-table";

const tidy = { tidy: true };
const js = (handler, guarded = "return await api.orders();") =>
  `export async function orders() {\n  try {\n    ${guarded}\n  } catch (error) {\n    ${handler}\n  }\n}`;
const py = (handler, caught = "Exception", guarded = "return store.read()") =>
  `def rows(store):\n    try:\n        ${guarded}\n    except ${caught}:\n        ${handler}`;

ruleTable("swallowed-error", {
  "mock data after a log": ["a.js", js("console.error(error);\n    return MOCK_ORDERS;"), "warn"],
  "sample data for a narrow error": ["a.py", py("return get_sample_rows()", "requests.Timeout"), "warn"],
  "a comment that admits it": ["a.js", js("// Fall back to demo data\n    return [{ id: 1 }];"), "warn"],
  "one in Chinese": ["a.py", py("# 使用模拟数据\n        return build()"), "warn"],
  "a comment that denies it": ["a.js", js("// Never use mock data here\n    show(error);"), ""],
  "a table of figures": ["a.js", js("log(error);\n    return { users: 12, orders: 340, rate: 2.4, score: 92 };"), "warn"],
  "mock data from a promise": ["a.js", "api.orders().catch(() => mockOrders);", "warn"],
  "in Go": [
    "a.go",
    "package a\nfunc f() []Row {\n\trows, err := g()\n\tif err != nil {\n\t\treturn mockRows()\n\t}\n\treturn rows\n}",
    "warn",
  ],
  "in Rust": [
    "src/a.rs",
    "fn f() -> Rows {\n    match g() {\n        Ok(rows) => rows,\n        Err(_) => sample_rows(),\n    }\n}",
    "warn",
  ],
  "in C#": ["A.cs", "try { return Load(); } catch (HttpRequestException) { return GetMockRows(); }", "warn"],
  "in Ruby": ["a.rb", "def rows\n  load\nrescue Timeout::Error\n  FAKE_ROWS\nend", "warn"],
  "only while developing": ["a.js", js("if (isDev) return MOCK_ORDERS;\n    show(error);"), ""],
  "a sample is the subject": ["a.py", py("skip(sample_path)", "OSError", "read(sample_path)"), ""],
  "a stand-in for a missing package": ["a.py", "try:\n    import gpio\nexcept ImportError:\n    gpio = MockGpio()", ""],
  "old mock data in an edited handler": ["a.js", js("note(1);\n    return MOCK_ORDERS;"), "", { oldText: js("return MOCK_ORDERS;") }],
  "an empty result, unasked": ["a.py", py("return []"), ""],
  "an empty result, under strict": ["a.py", py("return []"), "", { strict: true }],
  "an empty result": ["a.py", py("return []"), "warn", tidy],
  "an empty state": ["a.js", js("setOrders([]);"), "warn", tidy],
  "an empty result of a promise": ["a.js", "const rows = await api.orders().catch(() => []);", "warn", tidy],
  "an empty list in Kotlin": ["a.kt", "fun f() = try { load() } catch (e: Exception) { emptyList() }", "warn", tidy],
  "a success in Go": [
    "a.go",
    "package a\nfunc f() (*A, error) {\n\ta, err := g()\n\tif err != nil {\n\t\treturn nil, nil\n\t}\n}",
    "warn",
    tidy,
  ],
  "a narrow error": ["a.py", py("return []", "FileNotFoundError"), "", tidy],
  "a conversion that is only tried": ["a.js", js("return null;", "return new URL(text);"), "", tidy],
  "a promise with another reader": ["a.js", "const next = load();\nnext.catch(() => undefined);", "", tidy],
  "a file that may not be there": ["a.js", js("return [];", "return await readdir(folder);"), "", tidy],
  "a clean-up": ["a.js", "socket.close().catch(() => {});", "", tidy],
  "a reason": ["a.js", js("// A new shop has no table yet.\n    return [];"), "", tidy],
});

ruleTable("needless-handler", {
  "a log first": ["a.js", js('console.error("Failed:", error);\n    throw error;'), "warn", tidy],
  "in Python": ["a.py", py('logger.error(f"Failed: {error}")\n        raise', "Exception as error"), "warn", tidy],
  "in Go": ["a.go", "package a\nfunc f() error {\n\tif err := g(); err != nil {\n\t\tlog.Print(err)\n\t\treturn err\n\t}\n}", "warn", tidy],
  "Go's plain return": ["a.go", "package a\nfunc f() error {\n\tif err := g(); err != nil {\n\t\treturn err\n\t}\n}", "", tidy],
  "it tells the user too": ["a.js", js('console.error(error);\n    toast.error("Failed");\n    throw error;'), "", tidy],
  "it wraps the error": ["a.js", js('console.error(error);\n    throw new Error("orders", { cause: error });'), "", tidy],
});
