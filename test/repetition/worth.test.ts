import assert from "node:assert/strict";
import { test } from "node:test";
import { text } from "../support/sandbox";
import { copiesIn } from "./support";

const total = (name) =>
  text(
    `export function ${name}(lines) {`,
    "  let sum = 0;",
    "  for (const line of lines) {",
    "    if (line.count > 1) sum += line.price * line.count;",
    "    else sum -= line.refund;",
    "  }",
    "  return Math.round(sum * 100) / 100;",
    "}",
  );
const route = (name) =>
  text(
    `router.get("/${name}", async (request, response) => {`,
    "  try {",
    `    response.json({ success: true, data: await service.${name}(request.params.id) });`,
    "  } catch (error) {",
    `    response.status(500).json({ success: false, error: error instanceof Error ? error.message : "No ${name}" });`,
    "  }",
    "});",
  );
const slug = (name, length) =>
  text(
    `def ${name}(title):`,
    "    s = title.strip().lower()",
    "    s = re.sub('[^a-z]+', '-', s)",
    "    s = s.strip('-')",
    `    return s[:${length}]`,
  );
const RETRY =
  "A failed upload is tried again three times, with a longer wait before each attempt. After that the file moves to the holding folder.";
const QUOTA =
  "Every account may store ten gigabytes, and an upload that would pass this limit is refused before any of its bytes are sent to us.";

/** Each row has the files that are added, those that were there, and whether `recommended` warns. `strict` reports them all. */
const ROWS = {
  "a function under another name": [{ "src/b.js": total("b") }, { "src/a.js": total("a") }, true],
  "the same in few lines": [{ "src/b.js": total("b").replace(/\n +/g, " ") }, { "src/a.js": total("a") }, false],
  "the same shape over other fields": [
    { "src/b.js": total("b").replace(/\.(count|price|refund)/g, ".$1Of") },
    { "src/a.js": total("a") },
    false,
  ],
  "a handler's idiom": [{ "src/b.js": route("b") }, { "src/a.js": route("a") }, false],
  "a file that is packaged twice": [{ "plugin/a.js": total("a") }, { "src/a.js": total("a") }, false],
  "an archived file": [{ "archive/b.js": total("b") }, { "src/a.js": total("a") }, false],
  "a short function in another package": [{ "apps/web/src/b.py": slug("b", 60) }, { "apps/api/src/a.py": slug("a", 60) }, false],
  "a short function in the same package": [{ "apps/web/src/b.py": slug("b", 60) }, { "apps/web/src/a.py": slug("a", 60) }, true],
  "a short function with one other value": [{ "b.py": slug("b", 50) }, { "a.py": slug("a", 60) }, false],
  "a paragraph twice in a section": [{ "a.md": text("# Uploads", "", RETRY, "", "Really.", "", RETRY) }, {}, true],
  "a paragraph in like sections": [{ "a.md": text("# Put", "", RETRY, "", "# Post", "", RETRY) }, {}, false],
  "a README that the docs mirror": [{ "docs/start.md": text(RETRY) }, { "README.md": text(RETRY) }, false],
  "an edition of a page": [
    { "docs/b.md": text(QUOTA, "", "Then.", "", RETRY) },
    { "docs/a.md": text(RETRY, "", "Also.", "", QUOTA) },
    false,
  ],
  "the frame of a series": [{ "b-plan.md": text("# B", "", RETRY) }, { "a-plan.md": text("# A", "", RETRY) }, false],
  "a page saved twice": [{ "b-plan.md": text(RETRY) }, { "a-plan.md": text(RETRY) }, true],
  "a comment on parallel code": [{ "b.js": text(`// ${RETRY}`, "b();") }, { "a.js": text(`// ${RETRY}`, "a();") }, false],
};

for (const [name, [files, others, warns]] of Object.entries(ROWS)) {
  test(`${name} is ${warns ? "worth a warning" : "only for strict"}`, async () => {
    assert.notDeepEqual(await copiesIn(files, others), []);
    assert.equal((await copiesIn(files, others, { config: { preset: "recommended" } })).length > 0, warns);
  });
}

test("jscpd's markers waive a copy and an original, and nothing after them", async () => {
  const waived = (name) => `/* jscpd:ignore-start */\n${total(name)}/* jscpd:ignore-end */\n`;
  assert.deepEqual(await copiesIn({ "b.js": waived("b") }, { "a.js": total("a") }), []);
  assert.deepEqual(await copiesIn({ "b.js": total("b") }, { "a.js": waived("a") }), []);
  const after = `// jscpd:ignore-start\nrun();\n// jscpd:ignore-end\n${total("b")}`;
  assert.deepEqual(await copiesIn({ "b.js": after }, { "a.js": total("a") }), ["b.js:4-11 <- a.js:1-8"]);
});
