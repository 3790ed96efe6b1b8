// Wherever its comments stand, a formatted file is still formatted after a clean-up.
import assert from "node:assert/strict";
import { test } from "node:test";
import { format } from "prettier";
import { analyseTexts } from "../support/engine";
import { seeded } from "../support/random";

const PROGRAM = `import { db } from "./db";
import { watch } from "./watch";
export const sizes = [
small,
large,
];
export class Cart {
items = [];
total(prices) {
const limits = {
rows: first,
pages: second,
};
switch (limits.rows) {
case first:
db.save(limits);
break;
default:
return prices
.filter(isPaid)
.map(toCents);
}
watch(
() => {
db.save(prices, limits, sizes);
},
[prices],
);
return limits.pages
? prices
: sizes;
}
}
export const page = (cart) => (
<div>
<Header />
<p>
{cart.name}
</p>
{cart.isOpen && (
<Items cart={cart} />
)}
</div>
);`.split("\n");

const JSX_CHILD = /^(?:<Header|<\/?p>|\{cart|<\/div)/;

function commented(random) {
  return PROGRAM.flatMap((line) => {
    const subject = line.match(/[a-z]+/gi)?.at(-1) ?? "value";
    const said = random.pick([`Handle the ${subject}`, `Step 1: Handle the ${subject}`, "===== Helpers =====", "------------"]);
    const gap = () => (random.chance(0.3) ? [""] : []);
    return random.chance(0.25) ? [...gap(), JSX_CHILD.test(line) ? `{/* ${said} */}` : `// ${said}`, ...gap(), line] : line;
  }).join("\n");
}

test("a clean-up leaves nothing for Prettier to do", async () => {
  const pretty = (text) => format(text, { parser: "typescript" });
  let edited = 0;
  for (let seed = 0; seed < 25; seed++) {
    const text = await pretty(await pretty(commented(seeded(seed))));
    const { fixed } = await analyseTexts({ "src/cart.tsx": text }, { config: { preset: "tidy" } });
    assert.equal(await pretty(fixed["src/cart.tsx"]), fixed["src/cart.tsx"], `seed ${seed}:\n${text}`);
    if (fixed["src/cart.tsx"] !== text) edited++;
  }
  assert.ok(edited > 20);
});
