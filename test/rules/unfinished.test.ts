import { ruleTable } from "../support/rule-table";

ruleTable("placeholder-string", {
  returned: ["a.js", 'export function key() {\n  return "placeholder";\n}', "block"],
  "converted in Rust": ["a.rs", 'fn key() -> String {\n    "placeholder".to_string()\n}', "block"],
  "declared in Go": ["a.go", 'package a\nfunc f() { key := "placeholder"; use(key) }', "block"],
  "a secret in an object": ["a.js", 'export const auth = { apiKey: "placeholder" };', "block"],
  "a key, an attribute, a comparison and an argument": [
    "A.jsx",
    'f({ placeholder: 1, "placeholder": 2 }, <a b="placeholder" />, c === "placeholder", "placeholder");',
    "",
  ],
  "a keyword argument and a default": ["a.py", 'def f(a="placeholder"):\n    g(b="placeholder")', ""],
  "a stand-in that a comment explains": [
    "a.js",
    '// The proxy puts the real token in place of this placeholder.\nenv.TOKEN = "placeholder";',
    "",
  ],
  "one that a comment means to replace": [
    "a.js",
    '// Replace this placeholder with the real token when we have one.\nenv.TOKEN = "placeholder";',
    "block",
  ],
  "a fallback for a secret": ["a.js", 'export const key = process.env.KEY || "your-api-key";', "warn"],
  "one of a list to refuse": ["a.py", 'refused = [\n    "your_token_here",\n]', ""],
  "an enum's member": ["a.py", 'class Kind(Enum):\n    PLACEHOLDER = "placeholder"', ""],
});

ruleTable("example-domain", {
  "in a comment": ["a.js", "// such as https://example.com\nrun();", ""],
  "in a config": ["vite.config.js", 'export const a = "https://example.com";', ""],
  "a missing setting's stand-in": ["a.py", 'host = os.getenv("HOST", "api.example.com")', "warn"],
  "an item of sample data": ["a.js", 'export const hosts = ["a", "example.com"];', ""],
  "inside a command": ["a.js", 'run("ping example.com");', ""],
  "in a mock": ["a.js", 'export const mockUser = { mail: "a@example.com" };', ""],
  "a base that is only parsed": ["a.js", 'const url = new URL("https://example.com/" + path);', ""],
  "a field of a sample": ["a.js", 'export const news = { url: "https://example.com/a" };', ""],
  "a client's base": ["a.js", 'create({ baseURL: "https://example.com/a" });', "warn"],
  "a mailbox in a record": ["a.js", 'export const user = { mail: "a@example.com" };', ""],
  "in a folder of examples": ["push-examples/a.js", 'export const a = "https://example.com";', ""],
  "another domain": ["a.js", 'export const a = "https://myexample.com";', ""],
  "under strict": ["a.js", 'export const a = "https://example.com";', "block", { strict: true }],
});

const fn = (body) => `pub fn f(a: Option<u8>) {\n    ${body}\n}`;
ruleTable("unwrap", {
  "a constant pattern": ["src/a.rs", fn('Regex::new(r"a+").unwrap();'), ""],
  "a constant path can still fail": ["src/a.rs", fn('File::open("a").unwrap();'), "warn"],
  "a lookup that relies on the code around it": ["src/a.rs", fn('matches.value_of("format").unwrap();'), ""],
  "a lock for writing": ["src/a.rs", fn("state.write().unwrap();"), ""],
  "a request": ["src/a.rs", fn("Stream::connect(a).await.unwrap();"), "warn"],
  "a constant that is parsed": ["src/a.rs", fn('"80".parse::<u16>().unwrap();'), ""],
  "text that was just put together": ["src/a.rs", fn('let url = format!("http://localhost:{a}");\n    url.parse().unwrap();'), ""],
  "a developer's tool": ["src/bin/types.rs", fn('File::open("a").unwrap();'), ""],
  "a helper of tests": ["src/test_utils/mod.rs", fn('File::open("a").unwrap();'), ""],
  "an item of a list": ["src/a.rs", fn("idle.remove(a).unwrap();"), ""],
  "at the program's start": ["src/a.rs", 'fn main() {\n    File::open("a").unwrap();\n}', ""],
  "a header": ["src/a.rs", fn("headers.insert(ID, a.parse().unwrap());"), ""],
  "a join": ["src/a.rs", fn("handle.join().unwrap();"), ""],
  "just tested": ["src/a.rs", fn("if a.is_some() { a.unwrap(); }"), ""],
  "a waiver reaches its item and no further": [
    "src/a.rs",
    `#[allow(clippy::unwrap_used)]\n${fn("a.parse().unwrap();")}\n${fn("a.parse().unwrap();")}`,
    "warn",
  ],
  "after a test module": ["src/a.rs", `#[cfg(test)]\nmod tests {\n${fn("a.parse().unwrap();")}\n}\n${fn("a.parse().unwrap();")}`, "warn"],
  "code that is not for tests": ["src/a.rs", `#[cfg(not(test))]\n${fn("a.parse().unwrap();")}`, "warn"],
  "a lock under strict": ["src/a.rs", fn("m.lock().unwrap();"), "block", { strict: true }],
});

const USED_TO_SILENCE = { others: { "old.js": "try { f(); } catch {}\n" } };
ruleTable("swallowed-error", {
  "on one line": ["a.py", "try: f()\nexcept: pass", "block"],
  "a broad type": ["a.py", "try:\n    save(a)\nexcept Exception as error:\n    pass", "warn"],
  "a broad type with a reason": ["a.py", "try:\n    save(a)\nexcept Exception:\n    pass  # the cache is optional", ""],
  "a handler that does more": ["a.py", "try:\n    f()\nexcept:\n    pass\n    log()", ""],
  "a write that is lost": ["a.js", "try { const text = show(a); disk.writeFile(b, text); } catch {}", "warn"],
  "a lookup with a fallback": ["a.js", "let a = {};\ntry { a = JSON.parse(read(b)); } catch {}", ""],
  "the same under strict": ["a.js", "let a = {};\ntry { a = JSON.parse(read(b)); } catch {}", "block", { strict: true }],
  "a way that has another after it": [
    "a.py",
    "def f(a):\n    try:\n        save(a)\n        return a\n    except Exception:\n        pass\n    fetch(a)",
    "",
  ],
  "a listener that may throw": ["a.js", "for (const listener of all) try { listener(a); } catch {}", ""],
  "a request, whose client may report the error": [
    "a.js",
    "async function load() {\n  try { show(await api.rows()); } catch {}\n}",
    "",
    USED_TO_SILENCE,
  ],
  "a check that passes on an error": ["a.js", "function isValid(a) {\n  try { return test(a); } catch { return true; }\n}", "warn"],
  "a yes that is the answer": ["a.js", "function isDown(a) {\n  try { ping(a); } catch { return true; }\n}", ""],
  "a suppressed lookup": ["a.py", "with suppress(Exception):\n    size = path.stat().st_size", ""],
  "in a fixture": ["spec/fixtures/a.py", "try: f()\nexcept: pass", ""],
  "an empty catch": ["a.js", "try { sync(a); } catch (error) {}", "warn"],
  "a call that is only worth a try": ["a.js", "try { render(a); } catch {}", "", USED_TO_SILENCE],
  "the only one of a project": ["a.js", "try { render(a); } catch {}", "warn", { others: { "b.js": "try { f(); } catch { g(); }\n" } }],
  "the only one, around a clean-up": ["a.js", "try { file.close(); } catch {}", ""],
  "the only one, around an optional module": ["a.js", 'try { require("dotenv").config(); } catch {}', ""],
  "the only one, around a wait": [
    "a.py",
    "async def f(a):\n    try:\n        await notify(a)\n    except Exception:\n        pass",
    "warn",
  ],
  "two in a file": ["a.js", "try { render(a); } catch {}\ntry { render(b); } catch {}", ""],
  "a rollback": ["a.py", 'try:\n    db.execute("ROLLBACK")\nexcept Exception:\n    pass', "", USED_TO_SILENCE],
  "a made-up figure": ["a.js", "async function f() {\n  try { return await api.price(); } catch { return 18; }\n}", "warn"],
  "a default that is given anyway": ["a.js", "function f(a) {\n  try { return api.read(a).limit || 18; } catch { return 18; }\n}", ""],
  "a catch with a reason": ["a.js", "try { sync(a); } catch { /* optional */ }", ""],
});

ruleTable("elided-code", {
  "existing code": ["a.py", "def f():\n    # ... existing code ...\n    return 1", "block"],
  "dots and a rare word": ["a.py", "def f():\n    # ... imports intact\n    return 1", "block"],
  "no dots": ["a.js", "// Rest of the component remains the same\nrun();", "block"],
  "in brackets": ["a.go", "package a\n// ... (other methods unchanged)", "block"],
  "in a test": ["a.test.js", "// ... rest of the tests\nrun();", "block"],
  "a note on an assertion": ["a.test.js", "expect(a).toBe(1); // Other fields unchanged", ""],
  "a note on data": ["a.js", "// Other fields remain unchanged\nsave({ ...row, a });", ""],
  "a sentence that goes on": ["a.js", "// ... and the rest of the code follows the same plan\nrun();", ""],
  "in a fence": ["a.md", "```js\n// ... existing code ...\n```", ""],
});
