import { planErasure } from "../../src/features/erase/plan";
import { toPlanJson } from "../../src/features/erase/report";
import { openRepoWorkspace } from "../../src/repo/workspace/workspace";
import { Sandbox, text } from "../support/sandbox";

/** The plan of a sandbox, made in this process. */
export async function planOf(repo, options?) {
  const workspace = await openRepoWorkspace({ cwd: repo.dir });
  const plan = await planErasure(workspace, options).finally(() => workspace.repo.close());
  const { erase, held } = toPlanJson(plan, undefined, "en", { spell: String, pathTo: String });
  const nameOf = ({ path, name }) => (name ? `${path}#${name}` : path);
  return { erased: erase.map(nameOf), held: Object.fromEntries(held.map((row) => [nameOf(row), row.heldBy])) };
}

/** A repository whose second commit takes away the last use of the project's dead file. */
export function repoOf({ files, used }) {
  const repo = Sandbox.repo(files);
  const both = Object.entries(used).map(([path, line]) => [path, `${files[path]}${line}\n`]);
  repo.stage(Object.fromEntries(both)).git("commit", "-q", "--amend", "--no-edit");
  return repo.commit(files, "Stop sweeping");
}

/** Small programs in which one thing can go: `dead`. `used` has the line that once used it. */
export const PROJECTS = {
  javascript: {
    dead: "src/jobs/stale-job.js",
    used: { "src/index.js": 'import { sweepCarts } from "./jobs/stale-job.js";' },
    files: {
      "package.json": '{ "name": "shop", "private": true, "type": "module" }',
      "src/index.js": text('import { bill } from "./jobs/bill.js";', "console.log(bill());"),
      "src/jobs/bill.js": text("export const bill = () => 42;"),
      "src/jobs/stale-job.js": text("export function sweepCarts() {", "  return 1;", "}"),
    },
  },
  python: {
    dead: "app/jobs/stale_job.py",
    used: { "main.py": "from app.jobs.stale_job import sweep_carts" },
    files: {
      "main.py": text("from app.jobs.bill import bill", "", "print(bill())"),
      "app/__init__.py": "",
      "app/jobs/__init__.py": "",
      "app/jobs/bill.py": text("def bill():", "    return 42"),
      "app/jobs/stale_job.py": text("def sweep_carts():", "    return 1"),
    },
  },
  rust: {
    dead: "src/jobs/stale_job.rs",
    used: { "src/jobs/mod.rs": "mod stale_job;" },
    files: {
      "Cargo.toml": text("[package]", 'name = "shop"', 'version = "0.1.0"', 'edition = "2021"'),
      "src/main.rs": text("mod jobs;", "fn main() {", '    println!("{}", jobs::bill());', "}"),
      "src/jobs/mod.rs": text("pub fn bill() -> u8 {", "    42", "}"),
      "src/jobs/stale_job.rs": text("pub fn sweep_carts() {}"),
    },
  },
  go: {
    dead: "internal/stale/job.go",
    used: { "internal/bills/bill.go": 'import "example.com/shop/internal/stale"' },
    files: {
      "go.mod": text("module example.com/shop", "", "go 1.20"),
      "main.go": text("package main", "", 'import "example.com/shop/internal/bills"', "", "func main() { println(bills.Bill()) }"),
      "internal/bills/bill.go": text("package bills", "", "func Bill() int { return total }"),
      "internal/bills/setup.go": text("package bills", "", "var total int", "", "func init() { total = 42 }"),
      "internal/stale/job.go": text("package stale", "", "func SweepCarts() {}"),
    },
  },
  java: {
    dead: "src/shop/StaleJob.java",
    used: { "src/shop/Bill.java": "class Part { StaleJob job; }" },
    files: {
      "src/shop/Main.java": text(
        "package shop;",
        "public class Main {",
        "  public static void main(String[] args) { System.out.println(Bill.total()); }",
        "}",
      ),
      "src/shop/Bill.java": text("package shop;", "class Bill {", "  static int total() { return 42; }", "}"),
      "src/shop/StaleJob.java": text("package shop;", "class StaleJob {", "  int count;", "}"),
    },
  },
  markdown: {
    dead: "docs/old/setup.md",
    used: { "README.md": "Or the [old one](docs/old/setup.md)." },
    files: {
      "README.md": text("See the [setup](docs/setup.md). The setup is short."),
      "docs/setup.md": text("# Setup", "", "Run the installer."),
      "docs/old/setup.md": text("# Setup", "", "Run the installer."),
    },
  },
};
