import assert from "node:assert/strict";
import { test } from "node:test";
import { analyseTexts } from "../support/engine";
import { ruleTable } from "../support/rule-table";

const tidy = { tidy: true };
const js = (handler, guarded = "return await api.orders();") =>
  `export async function orders() {\n  try {\n    ${guarded}\n  } catch (error) {\n    ${handler}\n  }\n}`;
const py = (handler, caught = "Exception", guarded = "return store.read()") =>
  `def rows(store):\n    try:\n        ${guarded}\n    except ${caught}:\n        ${handler}`;
const STATE = "\nconst [rows, setRows] = useState([]);";
const go = (body) => `package a\nfunc f() error {\n\t${body}\n}`;
const rust = (body) => `async fn f() {\n    ${body}\n}`;

test("a statement with thousands of handlers is read once", async () => {
  const started = process.cpuUsage();
  await analyseTexts({ "a.py": { text: `try:\n    sync()\n${"except:\n    pass\n".repeat(4000)}` } });
  assert.ok(process.cpuUsage(started).user < 10e6);
});

ruleTable("swallowed-error", {
  "mock data after a log": ["a.js", js("console.error(error);\n    return MOCK_ORDERS;"), "warn"],
  "sample data for a narrow error": ["a.py", py("return get_sample_rows()", "requests.Timeout"), "warn"],
  "a comment that admits it": ["a.js", js("// Fall back to demo data\n    return [{ id: 1 }];"), "warn"],
  "one in Chinese": ["a.py", py("# 使用模拟数据\n        return build()"), "warn"],
  "a comment that denies it": ["a.js", js("// Never use mock data here\n    show(error);"), ""],
  "a table of figures": ["a.js", js("log(error);\n    return { users: 12, orders: 340, rate: 2.4, score: 92 };"), "warn"],
  "synthetic data": ["a.py", py("return generate_synthetic_data()"), "warn"],
  "a synthetic event": ["a.js", js("emit(syntheticEvent);"), ""],
  "mock data on the line after the arrow": ["a.js", "api.orders().catch(() =>\n  setOrders(mockOrders),\n);", "warn"],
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
  "a log in a function that is there to write": [
    "a.py",
    py("logger.error(1)", "Exception", "store.insert(1)").replace("rows", "save_rows"),
    "warn",
    tidy,
  ],
  "a log in a task": ["a.js", js("console.error(error);", "await jobs.step();"), "warn", tidy],
  "a log in a task, unasked": ["a.js", js("console.error(error);", "await jobs.step();"), ""],
  "one that the next round repeats": ["a.js", js("console.error(error);", "await jobs.step();").replace("orders", "poll"), "", tidy],
  "a logged error is no probe": ["a.js", js("console.error(error);", "await api.role();").replace("orders", "checkRole"), "warn", tidy],
  "a default that the log names": [
    "a.py",
    py('log.warning("using the default")\n        return 1.0', "Exception", "return api.rate()"),
    "warn",
    tidy,
  ],
  "a log that ends the program": ["a.go", go("err := db.Save(ctx)\n\tif err != nil {\n\t\tlog.Fatal(err)\n\t}"), "", tidy],
  "a log, and then it is raised": ["a.py", "r = api.get(url)\nif not r.ok:\n    log.error(r.text)\nr.raise_for_status()", "", tidy],
  "a write to a cache": ["a.js", js('console.error("Not cached", error);', "await store.save(rows);"), "", tidy],
  "digits that a pattern found": ["a.go", go("n, _ := strconv.Atoi(match[1])\n\tuse(n)"), "", tidy],
  "the input as it came": ["a.py", py("return store, []"), "", tidy],
  "a screen that shows no answer": ["a.js", js("setRows(null);\n    setCount(null);"), "", tidy],
  "figures of zero": ["a.py", py("return Stats(0, 0)", "Exception", "return api.stats()"), "warn", tidy],
  "what it had before": ["a.js", js("return previous;"), "", tidy],
  "a comment that says what, and not why": ["a.js", js("// Return nothing to the page\n    return [];"), "warn", tidy],
  "one that goes on to say why": ["a.js", js("// Return none, so the page can offer a search\n    return [];"), "", tidy],
  "Go's unread number": ["a.go", go("n, _ := strconv.Atoi(text)\n\tuse(n)"), "warn", tidy],
  "one that is tested next": ["a.go", go("n, _ := strconv.Atoi(text)\n\tif n == 0 {\n\t\tn = 20\n\t}"), "", tidy],
  "a log on a screen": ["a.jsx", js("console.error(error);", "setRows(await api.orders());") + STATE, "warn", tidy],
  "a warning there": ["a.jsx", js("console.warn(error);", "setRows(await api.orders());") + STATE, "", tidy],
  "a log on a screen, unasked": ["a.jsx", js("console.error(error);", "setRows(await api.orders());") + STATE, ""],
  "a promise that is only logged": [
    "a.jsx",
    "api\n  .orders()\n  .then((rows) => setRows(rows))\n  .catch(console.error);" + STATE,
    "warn",
    tidy,
  ],
  "a bad response that passes for no rows": [
    "a.js",
    "async function f() {\n  const r = await fetch(url);\n  if (!r.ok) return [];\n}",
    "warn",
    tidy,
  ],
  "a TODO is no reason": ["a.js", js("// TODO: send this to Sentry\n    return [];"), "warn", tidy],
  "another way to the result": ["a.js", js("return JSON.stringify(rows);", "return await pretty(rows);"), "", tidy],
  "Go's silent return": ["a.go", go("rows, err := db.Query(ctx)\n\tif err != nil {\n\t\treturn nil\n\t}"), "warn", tidy],
  "Go's missing file": ["a.go", go("text, err := os.ReadFile(path)\n\tif err != nil {\n\t\treturn nil\n\t}"), "", tidy],
  "Go's dropped error": ["a.go", go("_ = store.UpdateTeam(team)"), "warn", tidy],
  "Go's dropped error, unasked": ["a.go", go("_ = store.UpdateTeam(team)"), ""],
  "one with a reason": ["a.go", go("// The next tick writes it again.\n\t_ = store.UpdateTeam(team)"), "", tidy],
  "one of a clean-up": ["a.go", go("_ = conn.Close()"), "", tidy],
  "Rust's dropped write": ["src/a.rs", rust("fs::write(path, text).ok();"), "warn", tidy],
  "Rust's empty rows": [
    "src/a.rs",
    rust("let rows = query(sql)\n        .fetch_all(pool)\n        .await\n        .unwrap_or_default();"),
    "warn",
    tidy,
  ],
  "Rust's channel": ["src/a.rs", rust("let _ = self.tx.send(row).await;"), "", tidy],
  "Rust's timeout": [
    "src/a.rs",
    rust("match timeout(limit, next) {\n        Ok(row) => row,\n        Err(_) => Ok(None),\n    }"),
    "",
    tidy,
  ],
  "an error that Rust passes on": ["src/a.rs", rust("let _ = db.update(row).await?;"), "", tidy],
  "Go's reply to a peer": ["a.go", go("_, _ = w.Write(body)"), "", tidy],
  "a message to a peer": ["a.js", 'await page.send("enable").catch(() => {});', "", tidy],
  "a log, and then the rows so far": [
    "a.py",
    `${py("logger.error(1)", "Exception", "found = api.rows()")}\n    return found`,
    "warn",
    tidy,
  ],
  "an empty result in a variable": ["a.py", py("found = pd.DataFrame()", "Exception", "found = api.rows()"), "warn", tidy],
  "no rows for a failed request": ["a.py", py("return []", "httpx.HTTPError", "return api.rows()"), "warn", tidy],
  "a logger by another name": ["a.js", js("searchLog.error(error);\n    return [];"), "warn", tidy],
  "a log under a condition": [
    "a.jsx",
    js("if (isOpen) {\n      console.error(error);\n    }", "const done = await api.disable(id);") + STATE,
    "warn",
    tidy,
  ],
  "a promise that nothing shows": ["a.js", "route.preload().catch(() => {});", "", tidy],
  "Go's error or no rows": [
    "a.go",
    go("rows, err := db.Query(ctx)\n\tif err != nil || len(rows) == 0 {\n\t\treturn nil\n\t}"),
    "warn",
    tidy,
  ],
  "a chain over several lines": [
    "a.jsx",
    js("console.error(error);", 'const { data } = await supabase\n      .from("rows")\n      .select();') + STATE,
    "warn",
    tidy,
  ],
  "a function that cleans up": ["a.js", "async function cleanupPods() {\n  await deletePod(name).catch(() => {});\n}", "", tidy],
  "Go's dropped statement": ["a.go", go("_, _ = db.ExecContext(ctx, update)"), "warn", tidy],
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
