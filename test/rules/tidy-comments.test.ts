import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { analyseTexts } from "../support/engine";
import { ruleTable } from "../support/rule-table";

const RULES = "restating-comment banner-comment change-narration process-comment commented-code long-docstring emoji".split(" ");
const config = { preset: "tidy", rules: { "debug-print": "off", "dead-import": "off" } };

/** Each row is a path and a text. A line that opens with `!` goes, and one that opens with `>` is put in. */
function tidyTable(title, rows) {
  describe(title, () => {
    for (const [name, [path, marked, { oldText, others } = {}]] of Object.entries(rows)) {
      test(name, async () => {
        const side = (left) => `${marked}\n`.replace(new RegExp(`^${left}.*\\n`, "gm"), "").replace(/^[!>]/gm, "");
        const tidy = (text) => analyseTexts({ [path]: { text, oldText } }, { config, others });
        assert.equal((await tidy(side(">"))).fixed[path], side("!"));
        assert.deepEqual((await tidy(side("!"))).fixes, []);
      });
    }
  });
}

const above = (comment, code, path = "a.js") => [path, `start();\n${comment}\n${code}`];

tidyTable("narration goes", {
  "a verb and the code's words": above("!// Save the user", "db.save(user);"),
  "a verb that is also a tool's mark": above("!// Mark the user as saved", "user.mark(saved);"),
  "a label": above("!// Retry settings", "const retry = settings;"),
  "a condition": above("!// Create the folder if it doesn't exist", "if (!exists(folder)) make(folder);"),
  "after code": ["a.js", "!user.save(); // save the user\n>user.save();"],
  "in Chinese": above("!// 获取用户信息", "const user = load();"),
  "in a test": [
    "tests/test_cart.py",
    "def test_total():\n!    # Create a cart\n    cart = Cart([2, 3])\n!    # Assert\n    assert cart.total",
  ],
  "in JSX, with its braces": ["a.tsx", "const page = (\n  <div>\n!    {/* Header */}\n    <Header />\n  </div>\n);"],
  "a label of markup": ["a.tsx", 'const page = (\n  <div>\n!    {/* Stats cards */}\n    <div className="grid" />\n  </div>\n);'],
  "in a page": ["a.html", "<body>\n!  <!-- Navigation -->\n  <nav></nav>\n</body>"],
  "in a style sheet": ["a.css", "a { top: 0; }\n\n!/* Toast styles */\n.toast { top: 0; }"],
  "in a component's styles": ["a.vue", "<style>\n!/* Toast styles */\n.toast {\n  top: 0;\n}\n</style>"],
  "in YAML": ["a.yml", "steps:\n!  # Install dependencies\n  - name: Install dependencies"],
  ...Object.fromEntries(
    ["cs", "kt", "swift", "java", "c", "rs"].map((kind) => [
      `in .${kind}`,
      [`a.${kind}`, inFunction(kind, "!    // Save the user\n    save(user);")],
    ]),
  ),
  "in PHP": ["a.php", "<?php\n!// Save the user\nsave($user);"],
  "in Ruby": ["a.rb", "start\n!# Save the user\nuser.save"],
  "in a shell script": ["a.sh", "set -e\n!# Remove the build folder\nrm -r build"],
  "in SQL": ["a.sql", "!-- Create the users table\nCREATE TABLE users (id int);"],
});

function inFunction(kind, body) {
  return kind === "java" ? `class A { void run() {\n${body}\n} }` : `${kind === "rs" ? "fn" : "void"} run() {\n${body}\n}`;
}

tidyTable("a comment that informs stays", {
  "a reason": above("// Save the user so that a crash loses nothing", "db.save(user);"),
  "a purpose": above("// Save the user for the audit", "db.save(user);"),
  "an order": above("// Save the user first", "db.save(user);"),
  "a limit": above("// Save only the name", "db.save(user);"),
  "a unit": above("// Get the delay in seconds", "const delay = get();"),
  "a range": above("// Convert the rank to 0-1", "convert(rank, 0, 1);"),
  "a number's meaning": above("// Check for the magic header", "if (header === 0x89) run();"),
  "a pattern's meaning": above("// Remove colour codes", "text.replace(/\\e\\[\\d+m/g, '');"),
  "a name that the code lacks": above("// Handle Windows paths", "handle(paths);"),
  "a fact": above("// The user is saved", "show(user, saved);"),
  "a reason in Chinese": above("// 保存用户以免丢失", "db.save(user);"),
  "a tongue that has no word list": above("// Benutzer speichern", "db.save(user);"),
  "a table of settings": ["a.py", "run(\n    conf=low,  # conf\n    iou=high,  # overlap of boxes\n)"],
});

tidyTable("a comment that is needed stays", {
  "a directive that reads like a label": ["a.js", "/* global user */\nuser.save();"],
  "a placeholder": ["a.html", '<body>\n  <!--app-html-->\n  <div class="app html"></div>\n</body>'],
  "a cgo export": ["a.go", "package a\n\n//export save\nfunc save() {}"],
  "a query's name": ["a.sql", "-- name: users\nSELECT name FROM users;"],
  "a waiver's reason": ["a.rs", "// Dead code\n#[allow(dead_code)]\nfn run() {}"],
  "all of a block": ["a.js", "try {\n  run();\n} catch (error) {\n  // Handle error\n}"],
  "all that explains a pass": ["a.py", "try:\n    run()\nexcept KeyError:\n    # Skip\n    pass"],
  "Go's public documentation": ["a.go", "package a\n\n// Reset the cart\nfunc Reset() { cart = nil }"],
  "Ruby's public documentation": ["a.rb", "# Save the user\ndef save_user\nend"],
  "a header's documentation": ["a.h", "// Save the user\nvoid save_user(void);"],
  "a script's own help": ["a.sh", "# Remove the build folder\nrm -r build\ngrep '^#' \"$0\""],
  "a lesson": above("// Save the user", "db.save(user);", "lessons/a.js"),
  "an old comment on an edited line": ["a.js", "user.save(1); // save the user", { oldText: "user.save(); // save the user\n" }],
});

tidyTable("the layout stays as a formatter wants it", {
  "no doubled blank line": ["a.js", "start();\n\n!// ===== Saving =====\n!\n!// Save the user\nsave(user);"],
  "the wider gap": ["a.py", "import os\n!\n!# ===== Helpers =====\n\n\ndef pad():\n    return os.sep"],
  "no blank line at the edges of a block": ["a.js", "if (a) {\n!  // ---------\n!\n  run();\n!\n!  // ---------\n}"],
  "none at the ends of a file": ["a.py", "!# ----------\n!\nrun()\n!\n!# ----------"],
  "short arguments": ["a.js", "save(\n  // User\n  user,\n);"],
  "a block that would hug its call": [
    "a.js",
    `watch(\n  // Save the user\n  () => {\n${"    save(user, settings, options);\n".repeat(6)}  },\n);`,
  ],
  "a chain": ["a.js", "users\n  // Sort users\n  .sort(users);"],
  "two runs of JSX text": ["a.tsx", "const page = (\n  <p>\n    Hello\n    {/* World */}\n    world\n  </p>\n);"],
  "a limit in markup": ["a.tsx", 'const page = (\n  <div>\n    {/* Mobile only */}\n    <div className="grid" />\n  </div>\n);'],
  "Go's aligned fields": ["a.go", "package a\n\ntype cart struct {\n\tid int\n\t// Total price\n\ttotalPrice int\n}"],
  "Go's aligned comments": ["a.go", "package a\n\nfunc run() {\n\tsave()    // save\n\tnotify(1) // by mail\n}"],
  "Rust's arm of one expression": [
    "a.rs",
    "fn run() {\n    match a {\n        _ => {\n            // Save the user\n            save(user)\n        }\n    }\n}",
  ],
  "what keeps Clippy quiet": ["a.rs", "fn run() -> u8 {\n    let total = sum();\n\n    // Return the total\n    total\n}"],
  "groups of imports": ["a.py", "import sys\n\n# Import os\nimport os"],
});

tidyTable("ornaments and notes go", {
  "a frame leaves its paragraph": ["a.py", "a = 1\n!# ----------\n# Sizes are in cents, because floats round.\n!# ----------\nb = 2"],
  "a step leaves its reason": above("!// Step 2: Lock it, or two writers race.\n>// Lock it, or two writers race.", "lock();"),
  "a title that sets a limit": above("!// ===== Only for admins =====\n>// Only for admins", "run();"),
  "the steps of a standard": ["a.js", "// Follows RFC 6455.\n\n// 4. Send the key\nsend(key);"],
  "a step that is cited": ["a.js", "// Step 1: Lock\nlock();\n// The lock of step 1 is held.\nrun();"],
  "a numbered list": above("// 1. The proxy may replay it.\n// 2. The bank may be slow.", "run();"),
  "an emoji and its note in one run": above("!// ✅ NEW: pages", "const pages = 5;"),
  "a note with a reason": above("// Changed to 30 because the proxy is slow", "const limit = 30;"),
  "an aside about a review": above("!// The cap is inclusive (per review feedback).\n>// The cap is inclusive.", "run();"),
  "an emoji before a warning": above("!// ⚠️ The server trims this.\n>// The server trims this.", "run();"),
  "marks of right and wrong": ["a.js", "// ❌ Slow on long lists.\nslow();\n// ✅ Fast on long lists.\nfast();"],
  "one line of code": above("!// const user = load(id);", "run();"),
  "an import among others": ["a.js", 'import a from "a";\n!// import b from "b";\nimport c from "c";'],
  "code with no grammar": ["a.cs", inFunction("cs", "!    // user.Save();\n    Run();")],
  "a formula": ["a.py", "a = 1\n# y = m * x + b\nrun()"],
  "code that is kept for a reason": above("// Off until the proxy is mended.\n// proxy.open();", "run();"),
});

const getUser = "function getUser(userId: string): User {\n  return users[userId];\n}\nexport const owner = 1;";
const jsdoc = "/**\n * Gets the user.\n * @param userId - The user ID\n */";
tidyTable("documentation that repeats a private signature goes", {
  "all of it": ["a.ts", `${jsdoc.replace(/^/gm, "!")}\n${getUser}`],
  "its parameters": ["a.ts", `/**\n * Guests have no row, so this may throw.\n! *\n! * @param userId - The user ID\n */\n${getUser}`],
  "a docstring": ["a.py", 'def _load(path):\n!    """Load the path."""\n!\n    return read(path)'],
  "a docstring's parameters": [
    "a.py",
    'def _load(path):\n!    """A missing file counts as empty.\n!\n!    Args:\n!        path: The path.\n!    """\n>    """A missing file counts as empty."""\n    return read(path)',
  ],
  "a test's": ["test_a.py", 'def test_empty_cart():\n!    """Test the empty cart."""\n    assert not Cart()'],
  "in C#": ["a.cs", "class A {\n!    /// <summary>Saves the user.</summary>\n    private void SaveUser() {}\n}"],
  "not if it is exported further down": ["a.ts", `${jsdoc}\n${getUser}\nexport { getUser };`],
  "not if a linter wants it": [
    "a.ts",
    `${jsdoc}\n${getUser}`,
    { others: { "package.json": '{ "devDependencies": { "eslint-plugin-jsdoc": "1" } }' } },
  ],
  "not if it gives types": ["a.js", "/** @param {number} side */\nfunction area(side) {}\nexport const one = area(1);"],
  "not under a decorator": ["a.py", '@tool\ndef _load(path):\n    """Load the path."""\n    return read(path)'],
  "not if the program reads it": ["a.py", 'def _load(path):\n    """Load the path."""\n    return read(_load.__doc__)'],
  "not if it is the whole body": ["a.py", 'def _load(path):\n    """Load the path."""'],
  "not in a trait": ["a.rs", "pub trait Store {\n    /// Saves the user.\n    fn save_user(&self);\n}"],
});

test("the hook knows which of its warnings a clean-up would remove", async () => {
  const text = "// Updated to use the pool\nrun();\n// Changed to 30 because the proxy is slow\nwait(30);\n";
  const { findings } = await analyseTexts({ "a.js": text });
  const own = findings.filter(({ rule }) => RULES.includes(rule));
  assert.deepEqual(
    own.map(({ action, isTidyable }) => [action, Boolean(isTidyable)]),
    [
      ["warn", true],
      ["warn", false],
    ],
  );
});

const tidy = { tidy: true };
const words = (count) => `// ${"reason ".repeat(count)}`.trim();
ruleTable("long-comment", {
  "an essay": ["a.js", `start();\n${words(40)}\n${"run();\n".repeat(9)}`, "warn", tidy],
  "fewer words above a line": ["a.js", `start();\n${words(30)}\nrun();`, "warn", tidy],
  "fewer words above much code": ["a.js", `start();\n${words(30)}\n${"run();\n".repeat(9)}`, "", tidy],
  "the head of a file": ["a.js", `${words(80)}\nrun();`, "", tidy],
  "public documentation": ["a.go", `package a\n\n${words(50)}\nfunc Run() {}`, "", tidy],
  unasked: ["a.js", `start();\n${words(80)}\nrun();`, "", { strict: true }],
});

ruleTable("inflated-prose", {
  "one finding for a paragraph": ["a.md", "A powerful, robust cart that seamlessly scales.", "warn", tidy],
  "one word of praise": ["a.md", "The median is robust.", "", tidy],
  "quoted text": ["a.md", 'Never write "seamlessly".', "", tidy],
  "a message": ["COMMIT_EDITMSG", "Add a comprehensive, robust cart", "warn", tidy],
  "a page's first dash": ["a.md", "One.\n\nTwo — and three.", "warn", { ...tidy, oldText: "One." }],
  "a page that has dashes": ["a.md", "One — two.\n\nTwo — and three.", "", { ...tidy, oldText: "One — two." }],
  "a new page among plain ones": ["a.md", "Two — and three.", "warn", { ...tidy, others: { "b.md": "One.\n" } }],
  "a page with no text around": ["a.md", "Two — and three.", "", tidy],
});

const decorated = "# 🚀 Shop\n\n- ✅ Carts";
ruleTable("emoji", {
  "once for a page": ["a.md", decorated, "warn", tidy],
  "a page of the docs": ["docs/a.md", decorated, "warn", tidy],
  "an example's page": ["docs/examples/a.md", decorated, "", tidy],
  "the project's style": ["a.md", decorated, "", { ...tidy, others: { "b.md": decorated, "c.md": decorated } }],
  "a table's cell": ["a.md", "| Carts |\n| --- |\n| ✅ |", "", tidy],
  "a log line": ["a.py", 'logger.info("🚀 Starting")', "warn", tidy],
  "what a program shows": ["a.js", 'show("✅ Paid");', "", tidy],
});

const note = (comment, actions, options = {}, code = "run();") => ["a.js", `// ${comment}\n${code}`, actions, options];
ruleTable("process-comment", {
  "a bot's name among reviews": note("Keep the lock across a reconnect (Bugbot P2).", "warn", {}, "run(reviewLock);"),
  "a task's label": note("T014: names are unique.", "warn", tidy),
  "a requirement's label": note("The newest comes first (FR-024).", "warn", tidy),
  "a label, unasked": note("The newest comes first (FR-024).", ""),
  "a numbered spec": note("Spec 018: channels have styles.", "warn", tidy),
  "a finding's label": note("BUG-02: routes keep their order.", "warn", tidy),
  "a record of a decision": note("Routes keep their order (ADR-002).", "", tidy),
  "a section of no named document": note("One row for each run (§7.18).", "warn", tidy),
  "a section of a standard": note("A redirect keeps its method (RFC 9110 §15.4).", "", tidy),
  "a label of several parts": note("VAL-TIME-013: a bad zone is no error.", "warn", tidy),
  "a range of tasks": note("Names are unique since T029-T030.", "warn", tidy),
  "a label at the head": note("H4: the newest comes first.", "warn", tidy),
  "a label in an aside": note("The newest comes first (R12).", "warn", tidy),
  "such a label in a sentence": note("The newest comes first under VAL-WS5-008.", "warn", tidy),
  "a label at the head, unasked": note("H4: the newest comes first.", ""),
  "a label that the code defines": note("The newest comes first (R12).", "", tidy, "run(R12);"),
  "a name inside a sentence": note("An A4 sheet holds forty rows.", "", tidy),
  "a standard's name": note("The newest is stored as text (UTF-8).", "", tidy),
  "a standard's section": note("The newest wins, as in RFC 9110 §13.", "", tidy),
  "a linter's code": note("noqa: BLE001 - the newest wins", "", tidy),
  "a ticket": note("The newest comes first (SHOP-24).", "", tidy),
  "phases that are not counted in order": note(
    "Phase 4: groups.",
    "warn warn",
    tidy,
    "a();\n// Phase 1: rows.\nb();\n// Phase 2: cells.\nc();",
  ),
  "a bot that the code talks to": note("Bugbot posts twice.", "", {}, "run(bugbotComments);"),
  "a task of an issue": note("Names are all known here (#901 Task 14).", "warn", {}, "run(tasks);"),
  "what this request brings": note("The shape that this PR brings in.", "warn", {}, "run(pr);"),
  "a finding's number": note("Count by line (attack review F2).", "warn"),
  "a link to a request": note("See PR #349 for the numbers.", "", tidy),
  "a diary": note("First we suspected the cache, but clearing it changed nothing.\n// It turned out to be the proxy.", "warn"),
  "a cause": note("The proxy turns out to replay requests.", ""),
  "a plan's stage, unasked": note("Phase 8: full-text search over all notes.", ""),
  "a plan's stage in a clean-up": note("Phase 8: full-text search over all notes.", "warn", tidy),
  "an algorithm's stages": note("Phase 1: every node votes.\nvote();\n// Phase 2: the leader commits.", "", tidy),
});

ruleTable("restating-comment", {
  "the parts of a test go together": [
    "a.test.js",
    "it('pays', () => {\n  // Given\n  open();\n  // When & Then\n  pay();\n});",
    "fix fix",
    { tidy: true },
  ],
  "a label that keeps a blank line between Java's arguments": [
    "A.java",
    `class A {\n  Object f() {\n    return of(\n        major("${"a".repeat(70)}"),\n\n        // Minor\n        minor("${"b".repeat(70)}"));\n  }\n}`,
    "warn",
    { tidy: true },
  ],
});

ruleTable("banner-comment", {
  "a frame of several lines, where columns matter": [
    "Shop.hs",
    `module Shop where\n\n${"-".repeat(40)}\n-- Orders\n${"-".repeat(40)}\n\ntotal = sum prices`,
    "fix",
    { tidy: true },
  ],
  "a file that says it is generated": [
    "a.ts",
    "// This file is auto-generated by a tool\n\n// ===== Orders =====\nexport const a = 1;",
    "",
    { tidy: true },
  ],
});
