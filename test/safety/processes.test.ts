// A question about the rest of the repository is asked once for a run.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Sandbox, text } from "../support/sandbox";

/** Each of these makes some rule ask about other files. */
const sidesOf = (n) => ({
  [`shop/part${n}.py`]: ["RATE = 1\n", text("import csv", "RATE = 1", "breakpoint()")],
  [`src/tax${n}.ts`]: ["export const tax = 1;\n"],
  [`src/cart${n}.ts`]: [
    text(`import { tax } from "./tax${n}";`, `export function oldTotal${n}() { return tax; }`),
    text(`import "lost${n}";`, `// The owner asked for this. It no longer calls oldTotal${n}.`, "try { save(cart as any); } catch {}"),
  ],
  [`PLAN_${n}_SUMMARY.md`]: [undefined, "Done\n"],
});

function run(count, args) {
  const files = Object.entries(Object.assign({}, ...Array.from({ length: count }, (_, n) => sidesOf(n))));
  const side = (index) => Object.fromEntries(files.flatMap(([path, sides]) => (sides[index] ? [[path, sides[index]]] : [])));
  const repo = Sandbox.repo({ ...side(0), "package.json": "{}" }).stage(side(1));
  const { findings } = repo.json(args, { env: { GIT_TRACE: repo.path(".git/trace") } });
  const commands = repo.read(".git/trace").match(/(?<=built-in: git )[\w-]+/g);
  return { commands: commands.sort(), rules: new Set(findings.map(({ rule }) => rule)) };
}

for (const args of [["pre-commit"], ["--dry-run"]]) {
  test(`deslop ${args} starts as many git processes for twelve times the files`, () => {
    const [few, many] = [run(1, args), run(12, args)];
    for (const rule of ["dead-import", "dead-file", "undeclared-import", "tombstone", "stray-file"]) assert.ok(many.rules.has(rule), rule);
    assert.ok(many.commands.length <= few.commands.length, `${few.commands}\n${many.commands}`);
  });
}

test("the index of references follows commits, staged files and working files", () => {
  const repo = Sandbox.repo({ "tax.py": "RATE = 1\n", "cart.py": "import tax\n" }).stage({ "tax.py": "import csv\nRATE = 1\n" });
  const isReported = (...args) => repo.json(["check", "--rule=dead-import", ...args]).findings.some(({ path }) => path === "tax.py");
  assert.equal(isReported("--staged"), true);
  repo.write({ "cart.py": "from tax import csv\n" });
  assert.deepEqual([isReported("--staged"), isReported("tax.py")], [true, false]);
  repo.git("commit", "-qm", "Take it", "cart.py");
  assert.equal(isReported("--staged"), false);
  repo.stage({ "cart.py": null });
  assert.equal(isReported("--staged"), true);
});
