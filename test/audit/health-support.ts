// Audits in this process, and small files that each have one fault.
import { assessHealth } from "../../src/features/audit/health";
import { firstBaseline } from "../../src/features/audit/ratchet/ratchet";
import { readBaseline, storeBaseline } from "../../src/features/audit/ratchet/baseline";
import { openRepoWorkspace, within } from "../../src/repo/workspace/workspace";
import { text } from "../support/sandbox";

export function healthOf(repo, { paths = [], pastCommits = undefined, ...choices } = {}) {
  return within(openRepoWorkspace({ cwd: repo.dir, ...choices }), (workspace) =>
    assessHealth(workspace, { paths, pastCommits, baseline: readBaseline(workspace) }),
  );
}

/** Saves whatever the tree has, and commits it. */
export async function save(repo) {
  await within(openRepoWorkspace({ cwd: repo.dir }), async (workspace) => {
    const baseline = readBaseline(workspace);
    const { comparison, audit } = await assessHealth(workspace, { paths: [], baseline });
    await storeBaseline(workspace, comparison?.next ?? firstBaseline(audit, workspace.policy), baseline);
  });
  repo.git("add", "--all");
  return repo.commit({});
}

export async function worseIn(repo, options?) {
  const { comparison } = await healthOf(repo, options);
  return comparison.worse.map(({ debt }) => `${debt.rule} ${debt.path}:${debt.place.line}`);
}

export const BREAKPOINT = text("start();", "debugger;", "finish();");
export const LIMITS = { ".deslop.json": '{ "maxLines": 20, "maxComplexity": 15 }' };

export const calls = (count, name = "step") => text(...Array.from({ length: count }, (_, index) => `${name}${index}();`));

/** Its cognitive complexity is `branches`. */
export const tangled = (name, branches) =>
  text(
    `function ${name}(n) {`,
    ...Array.from({ length: branches }, (_, index) => `  if (n === ${index}) ${name}${index}();`),
    "}",
    `${name}();`,
  );

export const copied = (name, ...extra) =>
  text(
    `function ${name}(orders, limit) {`,
    "  const totals = new Map();",
    "  for (const order of orders) {",
    "    if (order.cancelled || order.amount <= 0) continue;",
    "    const before = totals.get(order.customer) ?? 0;",
    "    totals.set(order.customer, before + order.amount * order.rate);",
    "  }",
    ...extra,
    "  const ranked = [...totals].sort((first, second) => second[1] - first[1]);",
    "  while (ranked.length > limit) ranked.pop();",
    "  return ranked.map(([customer, total]) => ({ customer, total: Math.round(total) }));",
    "}",
    `${name}();`,
  );
