import assert from "node:assert/strict";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { findSimilar } from "../../src/features/similar/search";
import { openRepoWorkspace, within } from "../../src/repo/workspace/workspace";
import { mcpClient } from "../integrations/support";
import { Sandbox, text } from "../support/sandbox";

const RETRY = text(
  "/** Tries again, and waits twice as long each time. */",
  "export async function withBackoff(work, attempts) {",
  "  for (let attempt = 0; attempt < attempts; attempt++) {",
  "    try { return await work(); } catch { await sleep(2 ** attempt); }",
  "  }",
  "}",
);

const FILES = {
  "src/net.ts": RETRY,
  "src/routes.js": text('app.post("/login", (request, reply) => {', ...Array(7).fill("  step(request);"), "});"),
  "tools/dates.py": text("def parse_iso(stamp):", '    """Read a timestamp. 解析时间字符串"""', "    return datetime.fromisoformat(stamp)"),
  "tools/budget.py": text("def len_tokens(prompt):", "    return len(encode(prompt))", "def split_tokens(tokens): pass"),
  "store/cache.go": text("package store", "// Evict drops the oldest entry.", "func (c *Cache) Evict() { c.list.Pop() }"),
  "src/slug.rs": text("/// Makes a title safe for a URL.", "#[inline]", "pub fn slugify(title: &str) -> String { title.to_lowercase() }"),
  "src/Money.java": text("class Money {", "  String formatPrice(long cents) { return currency + cents; }", "}"),
  "test/prices.js": text("function formatPrice(cents) { return currency + cents; }"),
};

const ask = (repo, query, cwd = repo.dir) =>
  within(openRepoWorkspace({ cwd }), (workspace) => findSimilar(workspace, { query, cwd, limit: 10 }));
const places = ({ matches }) => matches.map(({ path, line, name }) => `${path}:${line} ${name}`.trim());

test("words find a function by its name, its documentation, its type or what it calls, in every language", async () => {
  const repo = Sandbox.repo(FILES);
  for (const [query, first] of [
    ["try again and wait", "src/net.ts:2 withBackoff"],
    ["sleep", "src/net.ts:2 withBackoff"],
    ["log in", "src/routes.js:1"],
    ["parsing timestamps", "tools/dates.py:1 parse_iso"],
    ["时间", "tools/dates.py:1 parse_iso"],
    ["把时间解析出来", "tools/dates.py:1 parse_iso"],
    ["remove from cache", "store/cache.go:3 Cache.Evict"],
    ["safe URL", "src/slug.rs:3 slugify"],
    ["format_price", "src/Money.java:2 Money.formatPrice"],
    ["count tokens", "tools/budget.py:1 len_tokens"],
    ["slugify for the sitemap", "src/slug.rs:3 slugify"],
    ["read a barcode from the camera", undefined],
    ["constructor __proto__ zebra", undefined],
  ])
    assert.equal(places(await ask(repo, query))[0], first, query);
});

test("a place finds a renamed copy of an untracked function, and never the function itself", async () => {
  const copy = RETRY.replace(/.*\n/, "").replace("withBackoff", "persist").replaceAll("attempt", "round").replace("sleep", "pause");
  const repo = Sandbox.repo(FILES).write({ "src/new.ts": copy });
  for (const query of ["new.ts:3", "src/new.ts:1-5"]) {
    const found = await ask(repo, query, repo.path("src"));
    assert.deepEqual([found.example.name, places(found)[0]], ["persist", "src/net.ts:2 withBackoff"]);
    assert.ok(!places(found).includes("src/new.ts:1 persist"));
  }
});

test("the cache changes no result when it is warm, stale, damaged or cannot be written", async () => {
  const repo = Sandbox.repo(FILES);
  const cold = await ask(repo, "backoff");
  const cache = repo.path(".git/deslop/functions");
  assert.deepEqual(await ask(repo, "backoff"), cold);
  writeFileSync(cache, repo.read(".git/deslop/functions").replace("withBackoff", "withBackoof"));
  assert.deepEqual(await ask(repo, "backoff"), cold);
  repo.write({ "src/net.ts": `\n${RETRY}` });
  assert.deepEqual(places(await ask(repo, "backoff")), ["src/net.ts:3 withBackoff"]);
  rmSync(cache);
  mkdirSync(cache);
  assert.deepEqual(places(await ask(repo, "backoff")), ["src/net.ts:3 withBackoff"]);
  repo.write({ ".deslop.json": '{ "ignore": ["src/**"] }' });
  assert.deepEqual(places(await ask(repo, "backoff")), []);
});

test("the command exits 0 whatever it finds, and 2 for bad usage", () => {
  const repo = Sandbox.repo({ ...FILES, "a.js": "// Clears \u001b[2J the screen.\nfunction wipe() {}\n" });
  for (const [args, status, said] of [
    [["clear", "screen"], 0, /a\.js:2-2 {2}wipe .*\n {2}function wipe\(\)\n {2}Clears \\x1b\[2J/],
    [["format", "a", "hard", "disk"], 0, /^Nothing like "format a hard disk" among \d+ functions\.\n$/],
    [["src/slug.rs:3"], 0, /^Nothing like slugify/],
    [["src/net.ts:99"], 0, /no function at src\/net\.ts:99/],
    [["../outside.js:1"], 0, /names no file/],
    [[], 2, /needs some words/],
    [["a", "--limit", "0"], 2, /--limit must be/],
    [["a", "--format", "sarif"], 2, /one of text, json/],
  ]) {
    const result = repo.deslop(["similar", ...args]);
    assert.equal(result.status, status, result.output);
    assert.match(result.output, said);
  }
});

test("the MCP tool gives the command's JSON", async (context) => {
  const repo = Sandbox.repo(FILES);
  const client = await mcpClient(context, repo);
  const { structuredContent } = await client.callTool({ name: "find_similar", arguments: { query: "format price", limit: 1 } });
  assert.deepEqual({ ...structuredContent, status: 0 }, repo.json(["similar", "format", "price", "--limit", "1"]));
  assert.deepEqual(places(structuredContent), ["src/Money.java:2 Money.formatPrice"]);
  assert.equal((await client.callTool({ name: "find_similar", arguments: { query: " " } })).isError, true);
});
