// What history proves, and the ways in which a last use can go while the code lives on.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Sandbox, text } from "../support/sandbox";
import { planOf, PROJECTS, repoOf } from "./support";

const { dead, files } = PROJECTS.javascript;
const MAIN = "src/index.js";
const using = (specifier) => `import { sweepCarts } from "${specifier}";\nexport const sweep = () => sweepCarts();\n`;
const main = (line = "") => ({ [MAIN]: files[MAIN] + line });
const USED = main(using("./jobs/stale-job.js"));
const head = (repo) => repo.git("rev-parse", "HEAD").trim();
const repoWith = (base, [first, ...later]) => later.reduce((repo, step) => repo.commit(step), Sandbox.repo({ ...base, ...first }));
const moved = (from, to, content) => ({ [from]: null, [to]: content });

const GOES = {
  "its import was commented out": [USED, main('// import "./jobs/stale-job.js";\n')],
  "its importer was deleted": [
    { ...main('import "./night.js";'), "src/night.js": using("./jobs/stale-job.js") },
    { ...main(), "src/night.js": null },
  ],
  "its importer died, and was deleted later": [
    { ...main('import "./night.js";'), "src/night.js": using("./jobs/stale-job.js") },
    main(),
    { "src/night.js": null },
  ],
  "its importer has moved since": [USED, main(), moved(MAIN, "src/index.ts", files[MAIN])],
  "it has been reformatted since": [USED, main(), { [dead]: "export function sweepCarts() { return 1 }" }],
  "a loader of any name was there all along": [
    { ...main(`import "./load.js";\n${using("./jobs/stale-job.js")}`), "src/load.js": "export const load = (name) => import(name);" },
    main('import "./load.js";'),
  ],
  "an alias led to it": [main(using("@/jobs/stale-job")), main()],
};

const STAYS = {
  "nothing ever used it": [{}],
  "only a test used it": [{ "test/a.test.js": using("../src/jobs/stale-job.js") }, { "test/a.test.js": "" }],
  "only a test's helper used it": [
    { "test/a.test.js": 'import "../src/fake.js";', "src/fake.js": using("./jobs/stale-job.js") },
    { "src/fake.js": "export {};" },
  ],
  "only a file that nothing used did": [{ "src/night.js": using("./jobs/stale-job.js") }, { "src/night.js": null }],
  "only a comment named it": [main('/*\nimport "./jobs/stale-job.js";\n*/'), main()],
  "the import was of a namesake": [
    { ...main(using("./stale-job.js")), "src/stale-job.js": "" },
    { ...main(), "src/stale-job.js": null },
  ],
  "the import was of an earlier file at its path": [USED, { ...main(), [dead]: null }, { [dead]: files[dead] }],
  "the commit moved it": [
    { ...main(using("./stale-job.js")), "src/stale-job.js": files[dead], [dead]: undefined },
    { ...main(), ...moved("src/stale-job.js", dead, files[dead]) },
  ],
  "the commit gave it an entry point": [USED, { ...main(), [dead]: `${files[dead]}export const handler = () => sweepCarts();` }],
  "the commit gave it a default export": [USED, { ...main(), [dead]: `${files[dead]}export default { scheduled: sweepCarts };` }],
  "it always had an entry point beside what was imported": [
    { ...USED, [dead]: `${files[dead]}export const handler = () => sweepCarts();` },
    main(),
  ],
  "it has a decorator": [{ ...USED, [dead]: '@Job("nightly")\nexport class sweepCarts {}' }, main()],
  "a glob took over": [USED, { ...main(), "orm.json": '{ "jobs": ["dist/**/*-job{.ts,.js}"] }' }],
  "a glob in an object took over": [USED, { ...main(), "api.json": '{ "globs": ["src/**/*job.js"] }' }],
  "the commit brought a host, and no import is left in its folder": [
    USED,
    { [MAIN]: 'import "./a.js";\nimport "./b.js";', "src/a.js": "", "src/b.js": "", "host.yaml": "runtime: node" },
  ],
  "the use stayed, and a bundler adds the import": [USED, main("sweepCarts();")],
};

test("a file goes where a commit took away its last use by live code, and only there", async () => {
  const wrong = [];
  for (const [name, [first, ...later]] of Object.entries({ ...GOES, ...STAYS })) {
    const base = Object.fromEntries(Object.entries({ ...files, ...first }).filter(([, content]) => content !== undefined));
    const { erased } = await planOf(repoWith(base, [{}, ...later]));
    if (erased.includes(dead) !== name in GOES) wrong.push(name);
  }
  assert.deepEqual(wrong, []);
});

test("the plan names the commit that took the last use: on a merged branch, in a merge itself, and before a move of the project", () => {
  const repo = Sandbox.repo({ ...files, ...USED })
    .commit(main())
    .commit(USED);
  const named = () => repo.json(["erase"]).erase.map(({ commit }) => commit);
  repo.git("checkout", "-qb", "side");
  const onSide = head(repo.commit(main()));
  repo.git("checkout", "-q", "main");
  const beforeMerge = head(repo.commit({ [MAIN]: `// The shop.\n${USED[MAIN]}` }));
  repo.git("merge", "-q", "--no-edit", "side");
  assert.deepEqual(named(), [onSide]);

  repo.git("checkout", "-qB", "side", `${beforeMerge}~`);
  repo.commit({ "README.md": "# Shop" }).git("merge", "-q", "--no-commit", beforeMerge);
  const merge = head(repo.commit(main()));
  repo.write({ "web/README.md": "" }).git("mv", "src", "package.json", "web");
  repo.commit({});
  assert.deepEqual(named(), [merge]);
});

test("a folder's index goes like any file, unless hosts load such a folder", async () => {
  const erasedIn = async (folder) =>
    (await planOf(repoWith({ ...files, [`src/${folder}/index.js`]: files[dead] }, [main(using(`./${folder}`)), main()]))).erased;
  assert.deepEqual([await erasedIn("carts"), await erasedIn("api")], [["src/carts/index.js"], []]);
});

test("a public Java class goes from an application, unless it has a parent or XML names it", async () => {
  const { dead, files, used } = PROJECTS.java;
  const application = { ...files, "pom.xml": "<mainClass>shop.Main</mainClass>", [dead]: "public class StaleJob {}" };
  const erasedWith = async (more) => (await planOf(repoOf({ files: { ...application, ...more }, used }))).erased;
  assert.deepEqual(await erasedWith({}), [dead]);
  assert.deepEqual(await erasedWith({ [dead]: "public class StaleJob extends Job {}" }), []);
  assert.deepEqual(await erasedWith({ "jobs.xml": '<select resultType="staleJob"/>' }), []);
});

test("a Rust function stays if an attribute names it", async () => {
  const program = (call, more = "") => ({ "src/main.rs": `fn main() { ${call} }\n\nfn spare() {}\n${more}` });
  const erasedAfter = async (last) => (await planOf(repoWith({ "Cargo.toml": "[package]" }, [program("spare();"), last]))).erased;
  assert.deepEqual(await erasedAfter(program('println!("no spare here");')), ["src/main.rs#spare"]);
  assert.deepEqual(await erasedAfter(program("", '#[serde(\n  rename(a = "b"),\n  default = "spare"\n)]\nstruct A;\n')), []);
});

test("a route stays though its helper's last import went, even among files that are imported", async () => {
  const base = { ...files, "src/routes/shared.js": "export const one = 1;" };
  const steps = [using("./routes/carts.js"), ""].map((line) => main(`import "./routes/shared.js";\n${line}`));
  const erasedWith = async (more) => (await planOf(repoWith({ ...base, "src/routes/carts.js": files[dead] + more }, steps))).erased;
  assert.deepEqual(await erasedWith(""), ["src/routes/carts.js"]);
  assert.deepEqual(await erasedWith("export default async (request) => sweepCarts();"), []);
  assert.deepEqual(await erasedWith("export const GET = () => sweepCarts();"), []);
});

test("a component stays if its import went and its tag did not", async () => {
  const page = (script, tag) => ({ "src/App.vue": `<script setup>\n${script}\n</script>\n<template>${tag}</template>` });
  const base = { "package.json": "{}", "src/main.js": 'import "./App.vue";', "src/UserCard.vue": "<template><p /></template>" };
  const used = page('import UserCard from "./UserCard.vue";', "<user-card />");
  assert.deepEqual((await planOf(repoWith(base, [used, page("", "")]))).erased, ["src/UserCard.vue"]);
  for (const tag of ["<user-card />", "<UserCard />", "<SrcUserCard />", '<component is="UserCard" />'])
    assert.deepEqual((await planOf(repoWith(base, [used, page("", tag)]))).erased, [], tag);
});

test("a short use is found in a long history", async () => {
  const repo = Sandbox.repo({ "package.json": files["package.json"], "src/jobs/bill.js": files["src/jobs/bill.js"], ...main() });
  const put = (path, content) => `M 100644 inline ${path}\ndata ${content.length}\n${content}\n`;
  const commits = Array.from({ length: 5000 }, (_, at) => {
    const changes = at === 1234 ? put(MAIN, USED[MAIN]) + put(dead, files[dead]) : put(MAIN, `${files[MAIN]}step(${at});`);
    return `commit refs/heads/main\ncommitter T <test@test.invalid> ${2e9 + at} +0000\ndata 0\n${at ? "" : `from ${head(repo)}\n`}${changes}`;
  });
  repo.run(["git", "fast-import", "--quiet"], { input: commits.join("") });
  repo.git("reset", "-q", "--hard");
  assert.deepEqual((await planOf(repo)).erased, [dead]);
});

const python = (name) => text(`def ${name}(n):`, "    total = n * 100 + n * 1000", "    return total + 10000", "", "");
const OPS = { "ops.py": python("cmd_add") + python("cmd_plus"), "main.py": text("from ops import cmd_add", "cmd_add(1)") };
const calling = (...lines) => ({ "main.py": OPS["main.py"] + text(...lines) });
const CALLED = calling("from ops import cmd_plus", "cmd_plus(1)");

test("a function goes where a commit took away its last call, unless it is looked up now", async () => {
  const erasedAfter = async (...steps) => (await planOf(repoWith(OPS, steps))).erased;
  assert.deepEqual(await erasedAfter(CALLED, { ...calling("# cmd_plus(1)"), "NOTES.md": "See cmd_plus." }), ["ops.py#cmd_plus"]);
  assert.deepEqual(await erasedAfter({ "ops.py": `${OPS["ops.py"]}TWO = cmd_plus(1)\n` }, OPS), ["ops.py#cmd_plus"]);
  const said = {
    ...calling('print("cmd_plus", f"no cmd_plus for {n}")'),
    "a.html": '<p class="cmd_plus">See cmd_plus</p>',
    "en.json": '["Try cmd_plus"]',
    "b.py": '"""See cmd_plus()."""',
    "c.jsx": "render(<p>no cmd_plus</p>);",
  };
  assert.deepEqual(await erasedAfter(CALLED, said), ["ops.py#cmd_plus"]);
  const script = (head, call) => calling(`def ${head}:`, "    return 1", python("kept"), `kept(${call})`);
  assert.deepEqual(await erasedAfter(script("spare(n)", "spare(1)"), script("spare(n)", "1")), ["main.py#spare"]);
  assert.deepEqual(await erasedAfter(script("greet(request)", "greet(1)"), script("greet(request)", "1")), []);
  const hosted = { "ops.py": OPS["ops.py"] + python("lambda_handler") };
  assert.deepEqual(await erasedAfter({ "ops.py": `${hosted["ops.py"]}TRIED = lambda_handler(1)\n` }, hosted), []);
  const night = { ...calling("import night"), "night.py": text("from ops import cmd_plus", "def run():", "    return cmd_plus(1)") };
  assert.deepEqual(await erasedAfter(night, calling()), ["night.py", "ops.py#cmd_plus"]);
  for (const steps of [
    [{}],
    [{ "ops.py": `${OPS["ops.py"]}print("no cmd_plus here")\n` }, OPS],
    [CALLED, calling('queue.add("ops.cmd_plus")')],
    [CALLED, calling('pool.run(function="cmd_plus")')],
    [CALLED, calling('print(f"got { cmd_plus }")')],
    [CALLED, { ...calling(), "a.html": "<p>{{ cmd_plus }}</p>" }],
    [CALLED, { ...calling(), "a.rst": ".. autofunction:: ops.cmd_plus" }],
    [{ "test_ops.py": CALLED["main.py"] }, { "test_ops.py": "" }],
    [calling(python("cmd_plus"), "cmd_plus(1)"), calling()],
    [CALLED, calling("import importlib", 'getattr(importlib.import_module("ops"), "cmd_" + verb)(1)')],
    [CALLED, { ...calling(), "ops.py": `import __main__\n${OPS["ops.py"]}getattr(__main__, verb)(1)\n` }],
  ])
    assert.deepEqual(await erasedAfter(...steps), [], JSON.stringify(steps));
});

test("a twin page goes where a commit took away the link to it", async () => {
  const page = PROJECTS.markdown.files["docs/setup.md"];
  const twins = { "README.md": "[setup](docs/setup.md)\n", "docs/setup.md": page, "docs/install.md": page };
  assert.deepEqual((await planOf(Sandbox.repo(twins))).erased, []);
  assert.deepEqual((await planOf(repoOf({ files: twins, used: { "README.md": "[install](docs/install.md)" } }))).erased, [
    "docs/install.md",
  ]);
});

test("a twin that a tool may read stays though its link went, and so does a copy in a folder that is a feature", async () => {
  const page = PROJECTS.markdown.files["docs/setup.md"];
  const pages = ["AGENTS.md", "host.md", "docs/merge_template.md"];
  const feature = { "src/backup/bill.js": files["src/jobs/bill.js"], "src/backup/Dockerfile": "COPY . ." };
  const twins = { ...files, ...feature, "src/bill.js": files["src/jobs/bill.js"], ...main('import "./bill.js";'), "README.md": "# Shop\n" };
  const used = { "README.md": "[host](host.md) [merge](docs/merge_template.md)" };
  const repo = repoOf({ files: { ...twins, ...Object.fromEntries(pages.map((path) => [path, page])) }, used });
  assert.deepEqual((await planOf(repo)).erased, []);
});

test("what hosts and tools load by convention stays, since nothing ever used it", async () => {
  const page = text("# Shop", "", "How to run the shop in production.");
  const money = text(
    "export const total = 1;",
    "export function spare(order) {",
    "  return order.rows.filter((row) => row.count > 0);",
    "}",
  );
  const { erased, held } = await planOf(
    Sandbox.repo({
      ...files,
      ...PROJECTS.python.files,
      ...PROJECTS.go.files,
      ...main('import { total } from "./money.js";'),
      "src/money.js": money,
      "skills/install/assets/money.js": money,
      "src/audit-entry.entity.ts": '@Entity("audit")\nexport class AuditEntry {}',
      "src/usersController.ts": '@Route("users")\nexport class UsersController {}',
      "src/card.tsx": '@Component({ tag: "shop-card" })\nexport class ProductTile {}',
      "internal/resize/function.go": 'package resize\n\nfunc init() { functions.HTTP("Thumb", thumb) }',
      "internal/hello/hello.go": "package hello\n\n//host:api public\nfunc World() {}",
      "app/jobs/resize.py": "def lambda_handler(event, context): ...",
      "hubconf.py": "def resnet(): ...",
      ...Object.fromEntries(["README.md", "info.md", "docs/about.md", "docs/pull_request_template.md"].map((path) => [path, page])),
    }),
  );
  assert.deepEqual(erased, []);
  assert.match(held["app/jobs/resize.py"], /history shows no use/);
});

/** What a plan erases after a commit took `line` out of `user`. */
const erasedWithout = async (files, user, line) => (await planOf(repoOf({ files, used: { [user]: line } }))).erased;

test("a file at a project's root stays though its import went, if the code is in folders or a tool knows its name", async () => {
  const nested = { ...PROJECTS.python.files, "val.py": "def run(): ...", "main.py": "import val, app.jobs.bill\nval.run()\n" };
  const flat = { "val.py": nested["val.py"], "main.py": "import val\nval.run()\n" };
  const erasedFrom = (files, name) => erasedWithout({ ...files, [`${name}.py`]: "def resnet(): ..." }, "main.py", `import ${name}`);
  for (const name of ["hubconf", "entrypoints"]) assert.deepEqual(await erasedFrom(nested, name), [], name);
  for (const name of ["hubconf", "dodo", "function_app", "passenger_wsgi"]) assert.deepEqual(await erasedFrom(flat, name), [], name);
  assert.deepEqual(await erasedFrom(flat, "resnets"), ["resnets.py"]);
  assert.deepEqual(await erasedWithout({ ...files, "i18n.js": files[dead] }, MAIN, 'import "../i18n.js";'), []);
});

test("a module of a Django application stays though its import went, since an installed package may look for it", async () => {
  const site = { "main.py": "import app.views\nrun()\n", "app/__init__.py": "", "app/views.py": "from django.http import Http404\n" };
  const erasedFrom = (files, path) =>
    erasedWithout({ ...files, [path]: "def on_paid(sender): ..." }, "app/views.py", `import ${path.slice(0, -3).replaceAll("/", ".")}`);
  for (const marker of [{}, { "app/apps.py": "" }])
    for (const path of ["app/signals.py", "app/lookups.py"]) assert.deepEqual(await erasedFrom({ ...site, ...marker }, path), [], path);
  const parts = { ...site, "app/apps.py": "import app.parts.cart\n", "app/parts/cart.py": "" };
  assert.deepEqual(await erasedFrom(parts, "app/parts/refund.py"), ["app/parts/refund.py"]);
});

test("a twin at a project's root stays though its link went, wherever the other one is", async () => {
  const page = PROJECTS.markdown.files["docs/setup.md"];
  for (const root of ["", "web/"]) {
    const twins = { [`${root}package.json`]: "{}", [`${root}docs/about.md`]: page, [`${root}info.md`]: page };
    assert.deepEqual(await erasedWithout({ ...twins, "README.md": `[a](${root}docs/about.md)\n` }, "README.md", `[b](${root}info.md)`), []);
  }
});

test("a function stays if a string that is run as code names it", async () => {
  const rust = (call) => ({ "src/main.rs": `fn main() { ${call} }\n\nfn spare() {}\n` });
  for (const call of ['asm!("call spare");', 'asm!(\n  "push rax",\n  "call spare",\n);', 'global_asm!(r#"\n  nop\n  jmp spare\n"#);'])
    assert.deepEqual((await planOf(repoWith({ "Cargo.toml": "[package]" }, [rust("spare();"), rust(call)]))).erased, [], call);
  assert.deepEqual((await planOf(repoWith(OPS, [CALLED, calling('timeit("step = cmd_plus", globals=scope)')]))).erased, []);
});
