// What each preset does with a print, by the evidence for it.
import { ruleTable } from "../support/rule-table";

const js = (body) => `export function placeOrder(order, used) {\n  ${body}\n  save(order, used);\n  return order;\n}`;
const py = (body) => `def place_order(order):\n    ${body}\n    save(order)\n    return order`;
const page = (body) => `export function Cart({ order }) {\n  ${body}\n  return <p>{order}</p>;\n}`;
const oldLog = js('console.log("[shop] Opened");\n  console.log("[shop] Counted", used);\n  console.log("[shop] Closed");');

/** Each is `[path, text, by default, under tidy, options]`. */
const PRINTS = {
  "a label that is its value's name": ["src/a.js", js('console.log("order:", order);'), "fix", "fix"],
  "the same with a capital": ["src/a.js", js('console.log("Order:", order);'), "fix", "fix"],
  "the same in Python": ["a.py", py('print(f"Order: {order}")'), "fix", "fix"],
  "its function's name": ["src/a.js", js('console.log("placeOrder", used);'), "fix", "fix"],
  "the entry of its function": ["src/a.js", js('console.log("placeOrder called");'), "fix", "fix"],
  "the same in German": ["src/a.js", js('console.log("placeOrder aufgerufen");'), "fix", "fix"],
  "its function's name after some work": ["src/a.js", js('pay();\n  console.log("placeOrder abgebrochen");'), "warn", "fix"],
  "a unit after the value": ["src/a.js", js('console.log("used: " + used + "ms");'), "warn", "fix"],
  "any other label": ["src/a.js", js('console.log("loading cart", used);'), "warn", "fix"],
  "any other label in Python": ["a.py", py('print("loading cart", order)'), "warn", "fix"],
  "a service's chatter": ["src/a.js", js('console.log(`🚀 Starting ${order}...`);\n  console.log("✅ Saved!");'), "warn warn", "fix fix"],
  "a decorated line that records an event": ["src/a.js", js("console.log(`✅ Donasi diproses: ${order} oleh ${used}`);"), "warn", "warn"],
  "the rows of a record": ["src/a.js", js("console.log(`Order: ${order}`);\n  ".repeat(3)), "warn warn warn", "fix fix fix"],
  "a page's chatter": ["src/Cart.tsx", page('console.log("The cart was drawn again");'), "warn", "fix"],
  "a sentence that may record an event": ["src/a.js", js('console.log("Der Kunde hat die Rechnung bezahlt");'), "warn", "warn"],
  "trouble, with a value": ["src/a.js", js('console.log("Out of memory", used);\n  console.log("Quota exceeded", used);'), "", ""],
  "trouble in German": ["src/a.js", js('console.log("Zahlung fehlgeschlagen", order);'), "", ""],
  "the reason why a branch gives up": ["src/a.js", js('if (!used) {\n    console.log("Varasto tyhjä", order);\n    return;\n  }'), "", ""],
  "a value before a branch gives up": ["src/a.js", js("if (!used) {\n    console.log(order);\n    return;\n  }"), "warn", "warn"],
  "a message that was built for it": ["src/a.js", js("const a = `${used} paid`;\n  console.log(a);\n  send(a);"), "warn", "warn"],
  "the only read of a parameter": ["src/a.js", "export function f(a) {\n  console.log(a);\n  return 1;\n}", "warn", "warn"],
  "a value that was worked out for it": ["src/a.js", js("const size = order.length;\n  console.log(size);"), "warn", "fix"],
  "a tag among levels": ["src/a.js", js('console.log("[INFO] Paid");\n  console.log("[DEBUG] Packed", order);'), "warn", "warn"],
  "a server's news under such a tag": ["src/a.js", js('console.log("[INFO] Paid");\n  console.log("[DEBUG] Listening on", used);'), "", ""],
  "a page's label in Chinese": ["src/Cart.tsx", page('console.log("结账已结束", location.href);'), "warn", "fix"],
  "an error under its own name": ["src/a.js", js('console.log("error:", order.error);'), "", ""],
  "values joined into a line": ["src/a.js", js("console.log(`${order.method} ${order.url}`);"), "warn", "warn"],
  "a request before it is passed on": ["src/a.js", js("console.log(order.method, order.url);\n  next();"), "warn", "warn"],
  "a label at a chosen level": ["src/a.js", js('console.debug("order", order);'), "warn", "warn"],
  "an address to open": ["src/a.js", js("console.log(`🔍 Health: http://localhost:${used}`);"), "", ""],
  "a value where something failed": ["src/a.js", js("if (!order.ok) {\n    console.log(order);\n    retry();\n  }"), "warn", "warn"],
  "a script's result": [
    "sum.js",
    'function run() {\n  const sums = add();\n  console.log("total:", sums.total);\n  keep(sums);\n}\nrun();',
    "warn",
    "warn",
  ],
  "a tag that is joined to a name": ["src/a.js", js('console.log("DEBUG_CART size", used);'), "fix", "fix"],
  "the same in a logger's call": ["a.py", py('logger.info("DEBUG_CHECKOUT paying %s", order)'), "warn", "fix"],
  "a variable that is named so": ["bin/a.js", js('console.log("DEBUG_PORT=9229 opens the inspector");'), "", ""],
  "the same with its value": ["bin/a.js", js("console.log(`DEBUG_PORT: ${used}`);"), "", ""],
  "a rule of underscores": ["bin/a.js", js('console.log("________");'), "", ""],
  "a throwaway in any method": ["src/a.js", js('console.error("here");\n  console.log(11111);'), "warn fix", "warn fix"],
  "Java's IO class": ["A.java", 'class A {\n  int f(String key) {\n    IO.println("DEBUG " + key);\n    return 1;\n  }\n}', "fix", "fix"],
  "a handler that a platform calls": [
    "a.js",
    'exports.handler = async (event) => {\n  console.log("Event:", event);\n  return f(event);\n};',
    "",
    "",
  ],
  "a handler in Python": ["b.py", "def run(event, context):\n    print(event)\n    return f(event)", "", ""],
  "a command": ["bin/a.js", js('console.log("✅ Saved.");'), "", ""],
  "a script's progress": ["deploy.js", 'async function go() {\n  console.log("Deploying...");\n  await push();\n}\ngo();', "", ""],
  "research code": ["model.py", `import torch\n\n${py('print("loading weights", order)')}`, "", ""],
  "old lines log that way": [
    "src/a.js",
    `${oldLog}\nexport function f(a) {\n  console.log("[shop] Packed", a);\n  return a;\n}`,
    "",
    "",
    { oldText: oldLog },
  ],
};

for (const tidy of [false, true]) {
  const rows = Object.entries(PRINTS).map(([name, [path, text, byDefault, underTidy, options]]) => [
    tidy ? `${name}, under tidy` : name,
    [path, text, tidy ? underTidy : byDefault, { ...options, tidy }],
  ]);
  ruleTable("debug-print", Object.fromEntries(rows));
}

ruleTable("debug-print", {
  "tidy leaves no spare blank line": [
    "src/a.js",
    js('pay();\n\n  console.log("✅ Paid!");\n'),
    "fix",
    { tidy: true, fixed: js("pay();\n") },
  ],
});

ruleTable("debugger", {
  "through a module's other name": ["a.py", "import pdb as p\np.set_trace()\nrun()", "fix", { fixed: "run()" }],
  "through a class": ["a.py", "import pdb\npdb.Pdb().set_trace()\nrun()", "fix", { fixed: "run()" }],
  "a port for a debugger": ["a.py", "import debugpy\ndebugpy.listen(5678)\nrun()", "warn"],
});
