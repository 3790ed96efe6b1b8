// The page, in a real browser.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { seeded } from "../support/random";
import { ENV, Sandbox } from "../support/sandbox";
import { BREAKPOINT, copied, tangled } from "./health-support";
import { tile } from "../../src/features/audit/report/page/map";

const executablePath = ["chromium", "google-chrome"]
  .flatMap((name) => ENV.PATH.split(delimiter).map((folder) => join(folder, name)))
  .find(existsSync);
const MARKUP = "<img src=x onerror=alert(1)>";
const SECRET = "bluefinch";

test(
  "the page can be clicked through, fits a phone, and shows users' text as text",
  { skip: !executablePath && "Chromium is not installed" },
  async (context) => {
    const note = `  // ${MARKUP} for ${SECRET}`;
    const repo = Sandbox.repo({
      ".deslop.json": '{ "denylist": "names.txt" }',
      "names.txt": `${SECRET}\n`,
      "src/a.js": copied("rank", note),
    }).commit({
      "src/b.js": copied("best", note),
      [`src/deep/${MARKUP}.js`]: BREAKPOINT,
      "src/deep/knot.js": tangled("route", 80),
      "tools/index.js": "run();\n",
    });
    const { score, status } = repo.json(["audit", "--html", "out/health.html"]);
    assert.equal(status, 0);
    assert.doesNotMatch(repo.read("out/health.html"), new RegExp(SECRET));

    const browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic", "--disable-background-networking"] });
    context.after(() => browser.close());
    const page = await browser.newPage({ viewport: { width: 360, height: 700 } });
    const events = [];
    page.on("console", (message) => events.push(message.text()));
    page.on("request", (request) => events.push(request.url()));
    const address = pathToFileURL(repo.path("out/health.html")).href;
    await page.goto(address);

    assert.equal(await page.locator(".total .share").innerText(), String(score));
    for (const card of await page.locator(".outcomes .card").allInnerTexts()) assert.match(card, /\n\d+ of 1000 points\n/);
    assert.deepEqual([await page.locator(".outcomes .card").count(), await page.locator("circle.dot").count()], [8, 2]);
    assert.equal(await page.evaluate("document.documentElement.scrollWidth"), 360);
    const pair = await page.locator(".pair").first().innerText();
    assert.match(pair, /function rank.*function best/);
    assert.ok(pair.includes(MARKUP));

    const shown = page.locator(".panel:visible");
    const open = (name) => shown.locator(".tiles a", { hasText: name }).locator("rect").click();
    await open("src/");
    await open("deep/");
    await open(MARKUP);
    assert.ok((await shown.innerText()).includes(`debugger src/deep/${MARKUP}.js:2`));
    await shown.getByRole("link", { name: "./", exact: true }).click();
    assert.match(await shown.innerText(), /^\.\/ score/);
    await page.getByRole("link", { name: "src/deep/knot.js" }).click();
    assert.match(await shown.innerText(), /complexity of 80/);

    const background = () => page.evaluate("getComputedStyle(document.body).backgroundColor");
    const light = await background();
    await page.emulateMedia({ colorScheme: "dark" });
    assert.notEqual(await background(), light);
    assert.deepEqual([events, await page.locator("img, script").count()], [[address], 0]);
  },
);

test("tiles fill their box, each by its weight, and none overlaps another", () => {
  const random = seeded(3);
  const overlap = (a, b, at, size) => Math.min(a[at] + a[size], b[at] + b[size]) - Math.max(a[at], b[at]) > 1e-9;
  for (let round = 0; round < 100; round++) {
    const weights = random.times(1 + random.below(20), () => 1 + random.below(500));
    const total = weights.reduce((sum, weight) => sum + weight);
    const boxes = tile(weights, { x: 0, y: 0, width: 2, height: 1 });
    boxes.forEach((box, index) => {
      assert.ok(Math.abs(box.width * box.height - (2 * weights[index]) / total) < 1e-9);
      assert.ok(box.x + box.width < 2 + 1e-9 && box.y + box.height < 1 + 1e-9);
      assert.ok(!boxes.slice(0, index).some((other) => overlap(box, other, "x", "width") && overlap(box, other, "y", "height")));
    });
  }
});
