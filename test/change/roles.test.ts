import assert from "node:assert/strict";
import { test } from "node:test";
import { hasRole } from "../../src/core/facts/roles";

const ROLES = ["test", "example", "template", "generated", "vendored", "archived", "tool", "ci", "command", "config"];
const ROLES_OF = {
  "src/cart.ts": "",
  "app/blueprints/cart.py": "",
  "doc/man.go": "",
  "pkg/cart_test.go": "test",
  "test_cart.py": "test",
  "docs/conf.js": "example config",
  "week-3/loops.py": "example",
  "app/src/main/java/com/example/shop/Cart.kt": "",
  "src/main/java/com/example/demo/Cart.java": "",
  "src/main/java/com/example/shop/examples/Cart.java": "example",
  "src/main/java/com/acme/demo/Cart.java": "example",
  "src/pages/Private/Exercises/List.js": "",
  "web/app/docs/page.tsx": "",
  "src/components/demo/Button.tsx": "example",
  "src/exercises/loops.js": "example",
  "02-Syntax.ipynb": "example",
  "email-templates/welcome.js": "template",
  "blueprints/route/files/route.js": "template",
  "tests/golden/out.py": "test generated",
  "db/V1__init.sql": "generated",
  "src/external/stripe.ts": "vendored",
  ".github/scripts/label.js": "tool ci command",
};
for (const [path, roles] of Object.entries(ROLES_OF))
  test(`${path} is ${roles || "source"}`, () => assert.equal(ROLES.filter((role) => hasRole(path, role)).join(" "), roles));
