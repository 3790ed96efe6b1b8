// Prints and stops that look like debugging, and that their authors may mean.
import { ruleTable } from "../support/rule-table";

const service = (...lines) => `export async function pay(req, order) {\n${lines.map((line) => `  ${line}\n`).join("")}}`;
const before = (print) => service(print, "return save(req, order);");
const python = (...lines) => `def pay(order, payload):\n${lines.map((line) => `    ${line}\n`).join("")}    return save(order, payload)`;
const logged = (count, word) => Array.from({ length: count }, (_, at) => `console.log("[PayService] ${word} part ${at}");`);
const tidy = { tidy: true };

ruleTable("debug-print", {
  "a plain dump": ["src/pay.js", before('console.log("order", order);'), "fix"],
  "in a diagnostic tool": ["src/pay-diagnostics/index.js", before('console.log("order", order);'), "warn", tidy],
  "a tag that names such a tool": ["api/debug-pay/route.js", before('console.log("[Debug Pay] Step 1");'), "warn"],
  "with an emoji": ["src/pay.js", before('console.log("📨 Order:", order);'), "warn"],
  "with an emoji, in a clean-up": ["src/pay.js", before('console.log("📨 Order:", order);'), "fix", tidy],
  "under a tag of its own, in a page": ["src/Pay.jsx", before('console.log("[Gateway] order", order);'), "warn"],
  "a label in other words than the code's": ["src/pay.js", before('console.log("Order total:", orderTotal);'), "warn"],
  "a line of a report, in a page": [
    "src/Pay.jsx",
    service('console.log("=== Result ===");', 'console.log("Order:", order);', "save(req, order);"),
    "warn warn",
  ],
  "a heading in a script": ["scripts/pay.js", before('console.log("[DEBUG] What the bank sent:");'), "warn"],
  "a script that drives a browser": [
    "test-shop.js",
    `const puppeteer = require("puppeteer");\n${before('console.log("Total:", order.total);')}\ndocument.querySelector("a");`,
    "",
  ],
  "the top level of a plain page": ["es6.html", "<script>\nconst rows = [1];\nconsole.log(rows);\nshow(rows);\n</script>", "warn"],
  "what a server was sent": ["src/pay.js", before("console.log(req.body);"), "warn", tidy],
  "how some work went": ["src/pay.js", service("const hash = await send(req, order);", "console.log({ hash });", "return hash;"), "warn"],
  "the turns of a loop": ["shop/pay.py", python("for i in range(30):", "    print(i)", "    send(i)"), "warn"],
  "one more line of a class's log": [
    "src/pay.js",
    service(...logged(3, "Saving"), ...logged(1, "Sending"), "save();"),
    "",
    { tidy: true, oldText: service(...logged(3, "Saving"), "save();") },
  ],
  "a burst beside it": [
    "src/pay.js",
    service(...logged(3, "Saving"), ...logged(7, "Sending"), "save();"),
    "fix fix fix fix fix fix fix",
    { tidy: true, oldText: service(...logged(3, "Saving"), "save();") },
  ],
  "a tagged log line, in a clean-up": ["shop/pay.py", python('logger.info("DEBUG_PAY %s", list(payload.keys()))'), "fix", tidy],
  "a tagged error, in a clean-up": ["shop/pay.py", python('logger.error("DEBUG_PAY %s", order)'), "warn", tidy],
  "a method that may act": ["shop/pay.py", python('logger.info("DEBUG_PAY %s", payload.get())'), "warn", tidy],
  "a reader that the file defines": [
    "shop/pay.py",
    `${python('logger.info("DEBUG_PAY %s", payload.keys())')}\ndef keys(self):\n    return take()`,
    "warn",
    tidy,
  ],
  "a reader by name alone, unasked": ["shop/pay.py", python('print("DEBUG", payload.keys())'), "block"],
});

ruleTable("debugger", {
  "the shell that ends a script": [
    "shop/data.py",
    "from IPython import embed\nif __name__ == '__main__':\n    rows = load()\n    embed()",
    "warn",
  ],
  "a shell in the middle of a function": ["shop/pay.py", `from IPython import embed\n${python("embed()")}`, "fix"],
  "the only stop of a failure": [
    "shop/pay.py",
    `import pdb\n${python("if not order:", '    print("no order")', "    pdb.set_trace()")}`,
    "warn",
  ],
});

ruleTable("swallowed-error", {
  "a bare except around work": ["shop/pay.py", python("try:", "    send(order)", "except:", "    pass"), "block"],
  "with a reason": ["shop/pay.py", python("try:", "    send(order)", "except:", "    pass  # Old orders have no address"), "warn"],
  "around a log line": ["shop/pay.py", python("try:", "    logger.info(order)", "except:", "    pass"), "warn"],
  "around look-ups": [
    "shop/pay.py",
    python("try:", "    for at, key in enumerate(order):", "        payload[at] = order[key]", "except:", "    pass"),
    "warn",
  ],
});

ruleTable("untracked-todo", { "one that names the work": ["src/pay.js", before("// TODO add validation"), "warn"] });
ruleTable("banner-comment", {
  "a database's dump": ["shop.sql", "-- MySQL dump 10.13\n\n-- ======== Orders ========\nSELECT 1;", "", { tidy: true }],
});
