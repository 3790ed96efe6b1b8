import { ruleTable } from "../support/rule-table";

const MESSAGE = "COMMIT_EDITMSG";

ruleTable("paste-artifact", {
  "two tags under a list": ["a.md", "- One\n</content>\n</invoke>", "fix", { fixed: "- One" }],
  "a tag after a blank line": ["a.md", "One.\n\n</content>", "fix", { fixed: "One." }],
  "a tag after a fence": ["a.md", "```sh\nrun\n```\n</content>", "fix", { fixed: "```sh\nrun\n```" }],
  "the call's other arguments": ["a.md", 'One.</content>\n<parameter name="filePath">/srv/a.md', "fix", { fixed: "One." }],
  "a tag that closes its own": ["a.md", "<content>\nOne.\n</content>", ""],
  "a tag that is spoken of": ["a.md", "It ends in `</content>`", ""],
  "in a test": ["a.test.js", "run();\n</content>", "block"],
  "in a component": ["A.vue", "<template><p /></template>\n</content>", "block"],
  "in a comment": ["a.py", "run()\n# up to </content>", ""],
  "reasoning and a fence": [MESSAGE, "<think>\nA fix.\n</think>\n\n```text\nfix: round\n```", "fix fix fix", { fixed: "fix: round" }],
  "reasoning with no opening tag": [MESSAGE, "So it is a fix.\n</think>\n\nfix: round", "fix", { fixed: "fix: round" }],
  "a lead-in": [MESSAGE, "Based on the diff, here's a short commit message for it:\n\nfix: round", "fix", { fixed: "fix: round" }],
  "a lead-in and a fence": [MESSAGE, "Here is the commit message:\n```\nfix: round\n```", "fix fix fix", { fixed: "fix: round" }],
  "nothing but a lead-in": [MESSAGE, "Here is the commit message:", "warn"],
  "a message that quotes another": [MESSAGE, "Revert the cache\n\nHere is the original commit message:\n\nAdd a cache", ""],
  "a subject that goes on to quote one": [MESSAGE, "Port the cache. Here is the original commit message:\n\nAdd a cache", ""],
  "nothing but reasoning": [MESSAGE, "<think>\nA fix.\n</think>", "warn"],
  "a message about reasoning": [MESSAGE, "Strip <think> and </think> from replies", ""],
  "a fence above a trailer": [
    MESSAGE,
    "```\nRound\n```\n\nSigned-off-by: A <a@b.c>",
    "fix fix",
    { fixed: "Round\n\nSigned-off-by: A <a@b.c>" },
  ],
  "a fence around a part": [MESSAGE, "Round\n\n```\nround(1)\n```", ""],
  "breaks written out": [MESSAGE, "Round\\n\\nCents were lost.", "warn"],
  "breaks that are spoken of": [MESSAGE, 'Split on \\n\\n, and on "a\\n\\nb"', ""],
});

const signed = (trailer) => [MESSAGE, `Round\n\n${trailer}`, "fix", { config: { rules: { "assistant-trailer": "fix" } } }];
ruleTable("assistant-trailer", {
  "a link to the logs": signed("Agent-Logs-Url: https://github.com/a/b/sessions/1"),
  Droid: signed("Co-authored-by: Droid <droid@factory.ai>"),
  Kiro: signed("Co-authored-by: Kiro Agent <244629292+kiro-agent@users.noreply.github.com>"),
  Tabnine: signed("Co-Authored-By: Tabnine Agent <noreply@tabnine.com>"),
  Continue: signed("Co-Authored-By: Continue <noreply@continue.dev>"),
  Qwen: signed("Co-authored-by: Qwen-Coder <qwen-coder@alibabacloud.com>"),
  TRAE: signed("Co-authored-by: TRAE CLI <noreply@bytedance.com>"),
});
