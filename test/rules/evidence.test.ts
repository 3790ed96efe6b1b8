// An edit needs evidence. Each row is one sign, or one thing that a removal must not take along.
import { ruleTable } from "../support/rule-table";

const js = (body) => `export function work(user) {\n  ${body}\n  return user;\n}`;
const py = (body) => `def work(user):\n    ${body}\n    return user`;
const rs = (body) => `pub fn work(user: User, limit: u8) -> u8 {\n    ${body}\n    limit\n}`;
const inComponent = (body) => ["src/Cart.tsx", `export function Cart({ user }) {\n  ${body}\n  return <p />;\n}`];
const slipped = (above, before, expected) => [
  "a.py",
  `${above}\n${py(`${before}\n    print(user)`)}`,
  expected,
  { oldText: `${above}\n${py(before)}\n` },
];

ruleTable("debug-print", {
  "a newcomer's label, in a file with a main guard": [
    "a.py",
    `${py('print("user:", user)')}\n\nif __name__ == "__main__":\n    print(work(1))`,
    "fix",
  ],
  "a function's own name": ["src/a.js", 'export function loadCart() {\n  console.log("loadCart start");\n  return 1;\n}', "fix"],
  "a name from the code as a label": ["src/a.js", js("console.log(`cartSize = ${user.cartSize}`);"), "fix"],
  "values in a component": [...inComponent('console.log("Received order:", user);'), "warn"],
  "trouble in a component": [...inComponent('console.log("Failed to load:", user);'), ""],
  "a server's news under a name from the code": ["src/a.js", js("console.log(`[CartStore] Synced ${user.n} rows`);"), "warn"],
  "the same at each step of a function": [
    "src/a.js",
    js('console.log("[CartStore] Loading...");\n  go();\n  '.repeat(3)),
    "warn warn warn",
  ],
  "a method's name as a tag": ["src/a.js", js('console.log("[Cart#total] flushing all");'), "warn"],
  "past the file's logger": ["a.py", py('logger.info("start")\n    print(f"fetching rows for {user}")'), "warn"],
  "an error that names its function": [
    "a.py",
    'def load_cart():\n    try:\n        go()\n    except OSError as e:\n        print(f"load_cart failed: {e}")',
    "",
  ],
  "a bare value when a package is imported": ["shop/__init__.py", "print(__version__)", "warn"],
  "a callback for errors": [
    "src/a.js",
    'export const use = on(ok, (error) => {\n  console.log("api:", error.code);\n  throw error;\n});',
    "",
  ],
  "a status in Chinese": ["src/a.js", js('console.log("导出成功:", user);'), "warn"],
  "a server's news and its value": ["src/a.js", js('console.log("Session saved:", user.id);'), "warn"],
  "under a switch for silence": ["a.py", py("if not user.suppress_output:\n        print(user)"), ""],
  "news of something kept for debugging": ["src/a.js", js("console.log(`Debug audio saved: ${user.path}`);"), "warn"],
  "an event and its subject": ["src/a.js", js('console.log("Subscription active", user.stripeId);'), ""],
  "an error that shows itself": [
    "src/a.rs",
    'impl Reply for ApiError {\n    fn reply(self) -> u8 {\n        println!("{:#?}", self);\n        1\n    }\n}',
    "",
  ],
  "a library among the sources": ["src/a.js", `/*!\nCalendar v4.2.0\n*/\n${js("console.log(user);")}`, "warn"],
  "a dry run's report": ["src/a.js", js('console.log("[mail DRY-RUN]", user);'), ""],
  "an event for someone": ["src/a.js", js('console.log("Login attempt for:", user);'), ""],
  "an event and its details": ["src/a.js", js('console.log("Login attempt:", user.body);'), ""],
  "a sentence whose tag is its function": [
    "src/a.js",
    'export function useFeed(a) {\n  console.log("[useFeed] Conexión cerrada");\n  return a;\n}',
    "warn",
  ],
  "a script that tries something out": ["server/testParsing.ts", js('console.log("Match result:", user);'), ""],
  "a connection's news in a component": [...inComponent('console.log("WebSocket connected");'), ""],
  "a numbered lesson": ["agents/4-tools.py", py("print(user)"), ""],
  "a chosen log level": [...inComponent("console.debug(`Cart has ${user.n} rows`);"), ""],
  "a tag in any console method": ["src/a.js", js('console.error("[cart-debug]", user);'), "fix"],
  "a tag on an error's details": ["src/a.js", js('try { go(); } catch { console.error("Debug: build", user); throw user; }'), "warn"],
  "a tag as a report's heading": ["src/a.js", js('console.error("[DEBUG] Loader:");\n  console.error(user);'), "warn"],
  "the word after another level": ["src/a.js", js('console.error("[ERROR] Debug: build", user);'), ""],
  "a log at the debug level": ["src/a.js", js('console.debug("[DEBUG] Saved.");\n  '.repeat(4)), "warn warn warn warn"],
  "many debug tags with no level": ["src/a.js", js('console.log("[DEBUG] Saved.");\n  '.repeat(4)), "fix fix fix fix"],
  "a wrapped function that is named for it": [
    ...inComponent('const debugState = useCallback(() => { console.log("[DEBUG]", user); });'),
    "",
  ],
  "JSON that is written out": ["src/a.js", js(`console.log('{"continue": true}');`), ""],
  "JSON with a value in it": ["a.py", py(`print(f'{{"user": {user}}}')`), ""],
  "JSON in a format": ["src/a.rs", rs('println!("{{\\"limit\\": {}}}", limit);'), ""],
  "braces with nothing to fill them": ["src/a.js", js('console.log("{}");\n  save();\n  console.log("{user}");'), "warn"],
  "a percent sign with nothing to fill it": ["a.py", py('print("%s")'), "warn"],
  "many prints in a project that ships a command": [
    "shop/a.py",
    py("print(user.a)\n    print(user.b)\n    print(user.c)"),
    "",
    { others: { "pyproject.toml": '[project.scripts]\nshop = "shop.cli:main"' } },
  ],
  "one slipped into a library whose docs show output": [
    "a.py",
    `"""\n>>> work(1)\n1\n"""\n${py('user.save()\n    print("user:", user)')}`,
    "warn",
    { oldText: `"""\n>>> work(1)\n1\n"""\n${py("user.save()")}\n` },
  ],
  "one slipped in beside a question": slipped("", "user.name = input()", "warn"),
  "strict leaves other console methods": ["src/a.js", js("console.error(user);"), "", { strict: true }],
  "a setting called debug": ["bin/a.js", js('console.log("Debug:", user.debug);'), ""],
  "a greeting that is all a function does": ["a.py", 'def wave():\n    print("hello")', ""],
  "a greeting that a script prints": ["a.py", 'for i in range(10):\n    wait(1)\n    print("Hello")', "warn"],
  "a greeting in a script's function": ["a.js", 'function wave() {\n  wait(1);\n  console.log("hi");\n}\nwave();', "warn"],
  "a greeting slipped into a script": ["a.py", 'load()\nprint("hello")\nsave()', "fix", { oldText: "load()\nsave()\n" }],
  "a greeting in a library": ["a.py", py('print("hello")'), "fix"],
  "a script's function": ["a.py", "def run():\n    rows = load()\n    print(rows)\n    save(rows)\n\nrun()", "warn"],
  "a value that is worked out to be shown": ["a.py", py("mean = average(user)\n    print(mean)"), "warn"],
  "the last thing that a function does": ["a.py", "def walk(node):\n    print(node.key)\n    walk(node.next)", "warn"],
  "text for a reader": ["a.py", "def work(message):\n    print(message)\n    return message", "warn"],
  "a comment that announces it": ["a.py", py("# Show the account\n    print(user)"), "warn"],
  "one line of a message": ["src/a.js", js('console.log("Your account is ready.");\n  console.log("name:", user.name);'), "warn"],
  "a file that talks to its user": [
    "a.py",
    `${py("print(user)")}\n\ndef load():\n    print("Loading the data...")\n    return 1`,
    "warn warn",
  ],
  "a doctest shows it": ["a.py", py('"""\n    >>> work(1)\n    1\n    1\n    """\n    print(user)'), ""],
  "a compiler's output": ["lib/a.js", `${js("console.log(user);")}\n//# sourceMappingURL=a.js.map`, ""],
  "a source that writes a source map's line": [
    "lib/a.js",
    `${js("console.log(user);")}\nexport const end = \`\n//# sourceMappingURL=a\`;`,
    "fix",
  ],
  "a template": ["templates/app/a.js", js("console.log(user);"), ""],
  "a word that another program waits for": ["src/a.js", js('console.log("READY");'), ""],
  "a status that was slipped into old code": ["a.py", py('print("interrupting")'), "warn", { oldText: "def work(user):\n    return user" }],
  "a debug tag in a log above debug level": ["src/a.js", js('logger.info("DEBUG", user);\n  logger.debug("DEBUG", user);'), "warn"],

  "a look-up that may insert": ["a.py", `from collections import defaultdict\n\n${py('print("DEBUG", user["a"])')}`, "block"],
  "a field beside much other work in a catch-all": [
    "src/a.js",
    js('try { open(); console.log("DEBUG", user.id); save(); send(); } catch (e) { tell(e); }'),
    "fix",
  ],
  "a field under a handler for its error": [
    "a.py",
    py('try:\n        print("DEBUG", user.id)\n        a(); b(); c()\n    except AttributeError:\n        d()'),
    "block",
  ],
  "a method of a declared type": [
    "src/a.ts",
    'export function f(total: number) {\n  console.log("DEBUG", total.toFixed(2));\n  return total;\n}',
    "fix",
  ],
  "dbg! of what is copied": ["src/a.rs", rs("dbg!(limit);"), "fix"],
  "dbg! of what is moved": ["src/a.rs", rs("dbg!(user);"), "block"],
  "dbg! of a field that is moved": ["src/a.rs", rs("dbg!(user.name);"), "block"],
  "a directive above blank lines": ["src/a.ts", js('// @ts-expect-error\n\n  console.log("DEBUG", user.x);'), "block"],

  "its new import goes with it": [
    "a.py",
    `import json\n${py('print("DEBUG", json.dumps(user))')}`,
    "fix",
    { fixed: "def work(user):\n    return user" },
  ],
  "one name of an import": [
    "a.py",
    `import json, re\n${py('print("DEBUG", json.dumps(user))')}`,
    "fix",
    { fixed: "import re\ndef work(user):\n    return user" },
  ],
  "an import that a print which stays needs": [
    "a.go",
    'package a\nimport "fmt"\nfunc F(n int) int {\n\tfmt.Println("DEBUG", n)\n\tfmt.Println("DEBUG", g(n))\n\treturn n\n}',
    "fix block",
    { fixed: 'package a\nimport "fmt"\nfunc F(n int) int {\n\tfmt.Println("DEBUG", g(n))\n\treturn n\n}' },
  ],
  "an import that may do something when it loads": [
    "src/a.js",
    `import { level } from "./setup.js";\n${js('console.log("DEBUG", level);')}`,
    "warn fix",
    { fixed: 'import { level } from "./setup.js";\nexport function work(user) {\n  return user;\n}' },
  ],

  "with no tree, a flag above it": ["a.sh", 'if [ -n "$VERBOSE" ]; then\n  echo "DEBUG: $a"\nfi', ""],
});

ruleTable("debugger", {
  "a function that is only there to pause": ["a.py", "def dive(*args):\n    import pudb\n    pudb.set_trace()", "warn"],
  "with no tree, behind a test for a debugger": ["A.cs", "if (Debugger.IsAttached)\n    Debugger.Break();", "warn"],
  "in a fixture, under any config": ["spec/fixtures/a.js", "debugger;\nrun();", "warn", { config: { rules: { debugger: "fix" } } }],
});

const fixImports = { config: { rules: { "dead-import": "fix" } } };
ruleTable("dead-import", {
  "all the names in braces": [
    "a.js",
    'import d, { a, b } from "m";\nd();',
    "fix fix",
    { ...fixImports, fixed: 'import d from "m";\nd();' },
  ],
  "the default": ["a.js", 'import d, { a } from "m";\na();', "fix", { ...fixImports, fixed: 'import { a } from "m";\na();' }],
  "both halves": ["a.py", "import os, sys\nrun()", "fix fix", { ...fixImports, fixed: "run()" }],
  "the last two": ["a.py", "from m import a, b, c\na()", "fix fix", { ...fixImports, fixed: "from m import a\na()" }],
  "lines of a list": [
    "a.py",
    "from m import (\n    a,\n    b,\n    c,\n)\nb()",
    "fix fix",
    { ...fixImports, fixed: "from m import (\n    b,\n)\nb()" },
  ],
  "a whole group": [
    "a.rs",
    "use std::{env, fs::{read, write}};\nfn f() { env::args(); }",
    "fix fix",
    { ...fixImports, fixed: "use std::{env};\nfn f() { env::args(); }" },
  ],
  "a Java class": [
    "A.java",
    "import java.util.List;\nimport java.util.*;\nclass A {}",
    "fix",
    { ...fixImports, fixed: "import java.util.*;\nclass A {}" },
  ],
});

ruleTable("untracked-todo stub-function", {
  "above a function that does no work": ["a.js", "// TODO: implement\nexport function isAllowed(user) {\n  return true;\n}", "warn warn"],
  "in one that hands its argument back": ["a.py", "def clean(rows):\n    # TODO\n    return rows", "warn warn"],
  "even under strict": [
    "a.rs",
    "pub fn check() -> Result<(), E> {\n    // TODO: implement this\n    Ok(())\n}",
    "warn block",
    { strict: true },
  ],
  "at a made-up result, with no tree": ["a.rb", "def valid?\n  # TODO: fix this\n  true\nend", "warn"],
  "a question": ["a.js", "// TODO is this needed?\nrun();", ""],
  "a question under strict": ["a.js", "// TODO is this needed?\nrun();", "fix", { strict: true }],
  "after a stand-in text": ["a.js", 'export const site = {\n  key: "site_token", //TODO\n};', "warn"],
  "an idea": ["a.js", "// TODO: maybe cache the rows\nrun();", ""],
  "a wish for tidier code": ["a.js", "// TODO(ann): move the rate to settings\nrun();", ""],
  "missing work": ["a.js", "// TODO: send the receipt by mail\nrun();", "warn"],
  "in a tool's folder": [".tool/a.js", "// TODO: send the receipt by mail\nrun();", ""],
  "a bare marker on a note": ["a.py", "# Export as CSV\n# TODO\nrun()", "warn"],
  "a link elsewhere in its comment": ["a.py", "# See https://bugs.invalid/4\n# TODO: fix this\nrun()", ""],
  "in an exercise": ["exercises/a.py", "# TODO: fix this\nrun()", ""],
});

ruleTable("swallowed-error", {
  "a made-up answer": ["a.js", js("try { verify(user); } catch { return true; }"), "warn"],
  "an honest no": ["a.js", js("try { verify(user); } catch { return null; }"), ""],
  "a comment that gives no reason": ["a.js", js("try { save(user); } catch { /* ignore errors */ }"), "warn"],
  "a clean-up": ["a.py", py("try:\n        os.unlink(user)\n    except Exception:\n        pass"), ""],
  "a clean-up under strict": ["a.js", js("try { user.close(); } catch {}"), "block", { strict: true }],
  "a narrow suppress": ["a.py", py("with suppress(KeyError):\n        save(user)"), ""],
});

ruleTable("placeholder-string", {
  "a key to fill in": ["a.py", 'client = Client(key="YOUR_API_KEY")', "warn"],
  "a check for it": ["a.js", 'export const isSet = key !== "your-api-key-here";', ""],
  "a form's hint": ["A.jsx", 'export const A = () => <input placeholder="your-api-key" />;', ""],
});

ruleTable("unfilled-scaffold", {
  "a stand-in for a trial run": ["a.js", js("// TEMP: Simulate an update for testing\n  user.isOld = true;"), "warn"],
  "a temporary thing that is meant": ["a.js", js("// Temporarily disable the button while it saves\n  user.isBusy = true;"), ""],
});
