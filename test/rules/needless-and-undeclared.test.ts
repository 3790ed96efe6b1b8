import { ruleTable } from "../support/rule-table";

ruleTable("needless-handler", {
  "a comment with a reason": ["a.js", "try { f(); } catch (error) {\n  // The sandbox is kept for the next try\n  throw error;\n}", ""],
  "an order to stop": ["a.py", "try:\n    f()\nexcept asyncio.CancelledError:\n    raise", ""],
  "a typed error and a comment": [
    "a.ts",
    "try { f(); } catch (error: unknown) {\n  // Pass it up\n  throw error;\n} finally { g(); }",
    "warn",
  ],
  "a promise": ["a.js", "f().catch((error) => Promise.reject(error));", "warn"],
  "another error": ["a.js", "try { f(); } catch (error) { throw first; }", ""],
  "a name that only ends the same": ["a.js", "try { f(); } catch (inner) { throw er; }", ""],
  "its cause": ["a.js", "try { f(); } catch (error) { throw error.cause; }", ""],
  "a log first": ["a.js", "try { f(); } catch (error) { log(error); throw error; }", ""],
  "a bare raise": ["a.py", "def g():\n    try:\n        f()\n    except OSError:\n        raise\n    return 1", "warn"],
  "a named raise": ["a.py", "try:\n    f()\nexcept (A, B) as error:\n    raise error\nfinally:\n    g()", "warn"],
  "a shield": ["a.py", "try:\n    f()\nexcept A:\n    raise  # not ours\n\nexcept Exception:\n    g()", ""],
  "a dropped context": ["a.py", "try:\n    f()\nexcept A as error:\n    raise error from None", ""],
  "another exception": ["a.py", "try:\n    f()\nexcept A:\n    raise B", ""],
  Java: ["A.java", "class A { void f() { try { g(); } catch (final A | B e) { throw e; } } }", "warn"],
  "a shield in Java": ["A.java", "class A { void f() { try { g(); } catch (A e) { throw e; } catch (Exception e) { h(); } } }", ""],
  Kotlin: ["a.kt", "fun f() { try { g() } catch (e: IOException) { throw e } }", "warn"],
  "C#": ["a.cs", "try { F(); } catch (Exception) { throw; }", "warn"],
  "a filter in C#": ["a.cs", "try { F(); } catch (Exception e) when (Log(e)) { throw; }", ""],
  "C++": ["a.cpp", "try { f(); } catch (const std::exception& e) { throw; }", "warn"],
  PHP: ["a.php", "<?php\ntry { f(); } catch (\\Exception $e) { throw $e; }", "warn"],
  Swift: ["a.swift", "do { try f() } catch { throw error }", "warn"],
  Ruby: ["a.rb", "def f\n  g\nrescue IOError => e\n  raise e\nend", "warn"],
  Rust: ["src/a.rs", "fn f() -> R { g().map_err(|e| e) }", "warn"],
});

const manifest = { name: "shop", dependencies: { "@scope/ui": "1" }, devDependencies: { "@types/geojson": "1" } };
const row = (text, actions, others = {}, path = "src/a.ts") => [
  path,
  text,
  actions,
  { others: { "package.json": JSON.stringify(manifest), ...others } },
];
const imports = (name, ...rest) => row(`import "${name}";`, ...rest);

ruleTable("undeclared-import", {
  "each form": row('import type { A } from "a";\nexport * from "b";\nconst c = require("c");\nawait import("d");', "warn warn warn warn"),
  "one package twice": row('import "a/b";\nimport "a/c";', "warn"),
  "a path inside a package": imports("@scope/ui/button", ""),
  "another package of the scope": imports("@scope/icons", "warn"),
  "a part of a declared package": imports("@eslint/js", "", { "package.json": '{ "devDependencies": { "eslint": "9" } }' }),
  "under an import map": imports("vue", "", { "index.html": '<script type="importmap"></script>' }),
  "types alone": imports("geojson", ""),
  "its own name": imports("shop/cart", ""),
  "built in": row('import "fs/promises";\nimport "node:test";\nimport "bun:sqlite";\nimport "vscode";', ""),
  "no package's name": row('import "#db";\nimport "~/a";\nimport "$lib/a";\nimport "virtual:a";', ""),
  "a workspace": imports("kit", "", { "packages/kit/package.json": '{ "name": "kit" }' }),
  "a compiler's alias": imports("@lib/money", "", { "tsconfig.base.json": '{ "compilerOptions": { "paths": { "@lib/*": ["x/*"] } } }' }),
  "a bundler's alias": imports("money", "", { "vite.config.ts": 'export default { resolve: { alias: { money: "/x" } } };' }),
  "a base folder": imports("money", "", { "tsconfig.json": '{ "compilerOptions": { "baseUrl": "src" } }', "src/money.ts": "" }),
  "a pattern for every name": imports("money", "", {
    "tsconfig.json": '{ "compilerOptions": { "paths": { "*": ["./lib/*"] } } }',
    "lib/money.ts": "",
  }),
  "folders laid over each other": row('import "./de";\nimport "./fr";', "warn", {
    "tsconfig.json": '{ "compilerOptions": { "rootDirs": ["src", "locales"] } }',
    "locales/de.ts": "",
  }),
  "an escaped name": imports("./my%20file.js", "", { "src/my file.js": "" }),
  "a framework's own modules": row('import "@ember/service";\nimport "@glimmer/tracking";', ""),
  "a file of the same name": imports("money", "warn", { "src/money.ts": "" }),
  "an ambient module": imports("money", "", { "src/env.d.ts": 'declare module "money";' }),
  "an optional package": row('try {\n  require("fsevents");\n} catch {}', ""),
  "a computed name": row('require("locale-" + code);', ""),
  "a method": row('Buffer.from("abc");\nloader.import("abc");', ""),
  "an old import that is edited": [
    "src/a.ts",
    'import { a, b } from "x";',
    "",
    { oldText: 'import { a } from "x";', others: { "package.json": "{}" } },
  ],
  "no manifest": ["src/a.ts", 'import "money";', ""],
  "the source of a compiled name": imports("./b.js", "", { "src/b.tsx": "" }),
  "a folder": imports("../lib", "", { "lib/index.js": "" }),
  "an asset with a query": imports("./logo.svg?url", "", { "src/logo.svg": "" }),
  "another letter case": imports("./Button", "warn", { "src/button.tsx": "" }),
  "a name that only starts the same": imports("./cart", "warn", { "src/cart-item.ts": "" }),
  "a file that git ignores": imports("./secrets", "", { ".gitignore": "secrets.ts\n" }),
  "a file that git is told to keep": imports("./secrets", "warn", { "src/.gitignore": "*.json\n!secrets.json\n" }),
  "a folder that git ignores": imports("./api/client", "", { "src/.gitignore": "/api/\r\n" }),
  "a build's output": imports("../dist/index.js", ""),
  "a component": row('<script>\nimport A from "./A.vue";\n</script>', "warn", {}, "src/B.vue"),
  "a workflow's script": imports("money", "", {}, ".github/scripts/a.js"),
  "a template": imports("money", "", {}, "templates/app/a.ts"),
});

const view = (actions, others) => ["src/View.jsx", 'import m from "mithril";\nexport const View = () => <div />;', actions, { others }];

ruleTable("dead-import", {
  "a Vue template's spellings": [
    "A.vue",
    '<script setup>\nimport { Modal, MyCard, Gone } from "./kit";\n</script>\n<template><modal /><myCard /></template>',
    "warn",
  ],
  "a JSX factory in jsconfig.json": view("", { "jsconfig.json": '{ "compilerOptions": { "jsxFactory": "m" } }' }),
  "a JSX factory for Babel": view("", { "babel.config.js": "export default { plugins: [['jsx', { pragma: 'm.h' }]] };" }),
  "another JSX factory": view("warn", { "jsconfig.json": '{ "compilerOptions": { "jsxFactory": "mx" } }' }),
});

const offering = (actions, taker) => [
  "shop/tax.py",
  "from decimal import Decimal",
  actions,
  { others: { "tests/test_cart.py": `${taker}\n` } },
];

ruleTable("dead-import", {
  "taken by name": offering("", "from shop.tax import (  # (all of them)\n    RATE,\n    Decimal as D,\n)"),
  "taken with a star": offering("", "from .tax import *"),
  "read through an alias": offering("", "from shop import tax as t\nt.Decimal(1)"),
  "patched by its path": offering("", 'patch("shop.tax.Decimal")'),
  "patched on its module": offering("", 'patch.object(tax, "Decimal")'),
  "taken from another module": offering("warn", "from shop.tax import RATE\nfrom shop.syntax import Decimal"),
  "a Python import under try": ["a.py", "try:\n    import ujson\nexcept ImportError:\n    pass", ""],
  "each form of JavaScript": [
    "a.ts",
    'export default run\nimport 组件, { type A, b as c } from "a"\nimport * as d from "d"\nconst { e } = require("e")\nconst f = require("f")()',
    "warn warn warn warn warn",
  ],
});
