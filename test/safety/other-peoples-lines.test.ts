import assert from "node:assert/strict";
import { test } from "node:test";
import { assertBytes, assertStatus, BASE, CLEAN, commit, hooked, SLOPPY } from "../support/hooked";
import { text } from "../support/sandbox";

/** The branch `theirs` adds a breakpoint to theirs.js, and conflicts with main in both.txt. */
function diverged() {
  const repo = hooked({ "theirs.js": BASE, "mine.js": BASE, "both.txt": "base\n" });
  repo.git("checkout", "-q", "-b", "theirs");
  repo.commit({ "theirs.js": SLOPPY, "both.txt": "theirs\n" }).git("checkout", "-q", "main");
  return repo.commit({ "both.txt": "mine\n" });
}

const start = (repo, ...args) => repo.run(["git", ...args]);
const resolved = (repo) => repo.stage({ "both.txt": "resolved\n", "mine.js": SLOPPY });

for (const operation of ["merge theirs", "merge --squash theirs", "cherry-pick theirs"]) {
  test(`concluding git ${operation} fixes my lines and keeps theirs`, () => {
    const repo = diverged();
    assert.equal(start(repo, ...operation.split(" ")).status, 1);
    commit(resolved(repo));
    assertBytes(repo, "theirs.js", SLOPPY);
    assertBytes(repo, "mine.js", CLEAN);
    assertStatus(repo);
  });
}

test("what a squash merge brings is a warning, in the hook and on disk, and what a merge brings is not reported", () => {
  for (const [flags, theirs] of [
    [["--squash"], ["theirs.js warn"]],
    [[], []],
  ]) {
    const repo = diverged();
    start(repo, "merge", ...flags, "theirs");
    resolved(repo);
    for (const args of [["--dry-run"], ["pre-commit"]]) {
      const found = repo.json([...args, "--phase", "1"]).findings.map(({ path, action }) => `${path} ${action}`);
      assert.deepEqual(found, ["mine.js fix", ...theirs]);
    }
    assert.equal(/a squash merge brought/.test(commit(repo).output), theirs.length > 0);
    assertBytes(repo, "theirs.js", SLOPPY);
  }
});

test("an octopus merge, in which two branches add to one file", () => {
  const middle = text(..."abcdefgh".split("").map((name) => `${name}();`));
  const repo = hooked({ "a.js": middle });
  for (const [branch, content] of [
    ["top", `debugger;\n${middle}`],
    ["end", `${middle}debugger;\n`],
  ]) {
    repo.git("checkout", "-q", "-b", branch, "main");
    repo.commit({ "a.js": content });
  }
  repo.git("checkout", "-q", "main");
  repo.commit({ "mine.js": BASE }).git("merge", "-q", "--no-commit", "top", "end");
  commit(repo.stage({ "mine.js": SLOPPY }));
  assertBytes(repo, "a.js", `debugger;\n${middle}debugger;\n`);
  assertBytes(repo, "mine.js", CLEAN);
});

test("their line that I carry to another file while resolving a conflict", () => {
  const repo = diverged().commit({ "theirs.js": null, "moved.js": text("other();", "names();", "here();") });
  assert.equal(start(repo, "merge", "theirs").status, 1);
  const moved = text("other();", "names();", "debugger;", "here();");
  commit(repo.stage({ "both.txt": "resolved\n", "theirs.js": null, "moved.js": moved }));
  assertBytes(repo, "moved.js", moved);
});

test("a commit in the middle of a rebase", () => {
  const repo = diverged();
  assert.equal(start(repo, "rebase", "main", "theirs").status, 1);
  commit(resolved(repo));
  assertBytes(repo, "theirs.js", SLOPPY);
  assertBytes(repo, "mine.js", CLEAN);
});

const UNRECORDED = {
  "cherry-pick -n": (repo) => start(repo, "cherry-pick", "-n", "theirs"),
  "revert -n": (repo) => start(repo.commit({ "theirs.js": SLOPPY }).commit({ "theirs.js": BASE }), "revert", "-n", "HEAD", "HEAD~2"),
  am: (repo) => repo.run(["git", "am", "-3"], { input: repo.git("format-patch", "--stdout", "-1", "theirs") }),
};
for (const [operation, begin] of Object.entries(UNRECORDED)) {
  test(`after git ${operation}, which does not record whose lines they are, findings only warn`, () => {
    const repo = diverged();
    begin(repo);
    assert.match(commit(resolved(repo)).output, /may be someone else's/);
    assertBytes(repo, "theirs.js", SLOPPY);
    assertBytes(repo, "mine.js", SLOPPY);
  });
}

test("a rename, with renames turned off and with a pathspec", () => {
  const repo = hooked({ "old.js": SLOPPY });
  repo.git("mv", "old.js", "new.js");
  commit(repo.write({ "new.js": `${SLOPPY}more();\ndebugger;\n` }), ["--", "old.js", "new.js"], { settings: ["diff.renames=false"] });
  assertBytes(repo, "new.js", `${SLOPPY}more();\n`);
  assertStatus(repo);
});

test("old lines that a plain diff shows as added", () => {
  const body = (name) => text(`function ${name}() {`, "  work();", "  debugger;", "}");
  const accented = text("work();", 'debugger; say("é");');
  const strayByte = Buffer.concat([Buffer.from(accented), Buffer.from("// caf\xe9\n", "latin1")]);
  // For each file: the old bytes, the staged bytes, and the result if it differs.
  const files = {
    "gains-newline.js": ["start();\ndebugger;", "start();\ndebugger;\nfinish();\n"],
    "new-endings.js": [SLOPPY, SLOPPY.replaceAll("\n", "\r\n")],
    "from-cr.js": [SLOPPY.replaceAll("\n", "\r"), SLOPPY],
    "from-utf16.js": [Buffer.from(`\ufeff${SLOPPY}`, "utf16le"), SLOPPY],
    "from-latin1.js": [Buffer.from(accented, "latin1"), accented],
    "gains-stray-byte.js": [accented, strayByte],
    "loses-nul.js": [`${SLOPPY}say("\0");\n`, SLOPPY],
    "indented.js": [SLOPPY, `{\n${SLOPPY.replace(/^(?=.)/gm, "  ")}}\n`],
    "moved-from.js": [text("a();", "b(); debugger;"), text("a();")],
    "moved-to.js": [text("c();"), text("c();", "b(); debugger;")],
    "twin-below.js": [
      `one();\n${body("a")}`,
      `two();\n${body("a")}${body("b")}`,
      `two();\n${body("a")}${body("b").replace("  debugger;\n", "")}`,
    ],
  };
  const side = (index) => Object.fromEntries(Object.entries(files).map(([path, sides]) => [path, sides[index]]));
  const repo = hooked(side(0)).stage(side(1));
  commit(repo);
  for (const [path, sides] of Object.entries(files)) assertBytes(repo, path, sides.at(-1));
});
