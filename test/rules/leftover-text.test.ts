import { ruleTable } from "../support/rule-table";

const js = (comment, actions, options?) => ["a.js", `// ${comment}\nrun();`, actions, options];
const asFix = (rule, fixed) => ({ config: { rules: { [rule]: "fix" } }, fixed });

ruleTable("process-comment", {
  "a phase and a task": js("Rounds last (Phase 2, Task 3.1).", "warn"),
  "work for a later phase": js("Batching will be implemented in Phase 3.", "warn"),
  "a review bot": js("CodeRabbit flagged the missing guard here.", "warn"),
  "this pull request": js("Empty carts cost nothing, as before this PR.", "warn"),
  "a resolved conflict": js("Resolved merge conflict by keeping both imports.", "warn"),
  "thinking aloud": js("Counts refunds. Hmm, that counts them twice.", "warn"),
  "a thought on a new line": js("Counts refunds\n// Wait, that counts them twice", "warn"),
  "an order to wait": js("Wait, then try again.", ""),
  "an algorithm's phase": js("Phase 2: commit on every node.", ""),
  "tasks in a test's data": js("Task 2 is ready (task 1 is done).", ""),
  "reviews are the subject": ["a.js", "// Addresses review comments in order.\nrun(reviewQueue);", ""],
  "pull requests are the subject": ["a.js", "// Skip it if this PR is closed.\nrun(prNumber);", ""],
  "a comment that says nothing else goes": js("Addresses review feedback", "fix", asFix("process-comment", "run();")),
  "a fact stays": js("Per the plan, totals are rounded last.", "block", asFix("process-comment")),
  "a test is not edited": ["a.test.js", "// Addresses review feedback\nrun();", "block", asFix("process-comment")],
});

const boxed = "# ==========\n# Helpers\n# ==========\na = 1";
ruleTable("banner-comment", {
  "a box is one finding": ["a.py", boxed, "fix", asFix("banner-comment", "a = 1")],
  "a file's encoding": ["a.py", "# -*- coding: latin-1 -*-\na = 1", "", { strict: true }],
  "a step loses its number": js("Step 1: Warm the cache", "fix", asFix("banner-comment", "// Warm the cache\nrun();")),
  "the file's style": ["a.py", `# --- Sizes ---\nb = 2\n${boxed}`, "", { oldText: "# --- Sizes ---\nb = 2" }],
  "the neighbours' style": ["a.py", boxed, "", { others: { "b.py": "# --- Sizes ---\n", "c.py": boxed } }],
  "one neighbour's habit": ["a.py", boxed, "warn", { others: { "b.py": boxed } }],
  "neighbours with the other style": ["a.py", boxed, "warn", { others: { "b.py": "# Step 1: go\n", "c.py": "# Step 1: go\n" } }],
  "neighbours that are new too": ["a.py", boxed, "warn warn warn", { also: { "b.py": `${boxed}\n`, "c.py": `${boxed}\n` } }],
  "a frame around a paragraph": ["a.py", "# ----------\n# Sizes are in cents.\n# Yen is whole.\n# ----------\na = 1", ""],
  "a config file": ["a.yaml", "# ===== Build =====\na: 1", ""],
  "the end of what a tool wrote": ["a.py", "# ### end of the commands ###\na = 1", ""],
});

const conflict = "<<<<<<< HEAD\na = 1\n=======\na = 2\n>>>>>>> main";
ruleTable("paste-artifact", {
  "a token between sentences": ["a.md", "One.:contentReference[oaicite:0]{index=0} Two.", "fix", { fixed: "One. Two." }],
  "a run of tokens": ["a.md", "One 【4:0†source】【4:1†source】.", "fix", { fixed: "One." }],
  "tokens on both sides": ["a.md", "[cite_start]One [cite: 1, 2]. [cite_start]Two", "fix fix fix", { fixed: "One. Two" }],
  "private characters": js("Capped. \uE200cite\uE202turn0search1\uE201", "fix", { fixed: "// Capped.\nrun();" }),
  "the first of two parameters": js("https://a.invalid/?utm_source=chatgpt.com&b=1", "fix", { fixed: "// https://a.invalid/?b=1\nrun();" }),
  "the last of two": js("https://a.invalid/?b=1&utm_source=openai#c", "fix", { fixed: "// https://a.invalid/?b=1#c\nrun();" }),
  "a project's own campaign": ["a.md", "https://a.invalid/?utm_source=readme https://a.invalid/?utm_source=openai&utm_medium=ad", ""],
  "a link in a string": ["a.js", 'run("https://a.invalid/?utm_source=chatgpt.com");', ""],
  ...Object.fromEntries(
    ["py", "tsx", "go", "yaml", "md", "css"].map((kind) => [`a conflict in .${kind}`, [`a.${kind}`, conflict, "block"]]),
  ),
  "a closing marker alone": ["a.py", "a = 1\n>>>>>>> REPLACE", "block"],
  "markers in a string": ["a.py", `a = """\n${conflict}\n"""`, ""],
  "markers in a template": ["a.js", `run(\`\n${conflict}\n\`);`, ""],
  "markers in a code block": ["a.md", `\`\`\`\n${conflict}\n\`\`\``, ""],
  "a fence around a file": ["a.py", "```python\na = 1\n```", "block"],
  "a fence around a script": ["a.js", "```js\nrun();\n```", "block"],
  "a closing fence alone": ["a.py", "a = 1\n```", "block"],
  "a fence that ends a block scalar": ["a.yaml", "body: |\n  ```\n  a\n  ```", ""],
});

const message = (body, actions, subject = "Add totals") => ["COMMIT_EDITMSG", `${subject}\n\n${body}`, actions];
ruleTable("padded-message", {
  "one finding for many signs": message("## Summary\n- ✅ Totals\n\n## Testing\nAll 12 tests pass", "warn"),
  "a bold title": message("**Key changes:**\n- totals", "warn"),
  "a list of the files": message("Files modified:\n- a.js", "warn"),
  "a ticked list": message("✅ Totals\n✅ Tax", "warn"),
  "a result that explains": message("All tests pass on Linux, but the clock test fails on macOS.", ""),
  "headings that give reasons": message("## Why\nInvoices were short.", ""),
  "a pasted log": message("    ✓ adds totals", ""),
  "a squashed pull request": message("## Summary\nTotals.", "", "Add totals (#12)"),
});

const oldText = "start();\nvalidate(order);\nfinish();";
const inPlace = (comment, actions, code = "") => ["a.js", `start();\n// ${comment}\n${code}finish();`, actions, { oldText }];
ruleTable("tombstone change-narration", {
  "a note is reported once": inPlace("Removed the check, as the gateway does it.", "warn"),
  "a note that ends in its verb": inPlace("Validation removed - the gateway does it", "warn"),
  "what the program does": inPlace("Stale rows are removed, then it ends.", ""),
  "new code came too": inPlace("Entry removed, so tell the cache.", "", "notify();\n"),
  "nothing was deleted": inPlace("Entry removed, so finish.", "", "validate(order);\n"),
});
