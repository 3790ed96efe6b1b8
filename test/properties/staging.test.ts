import assert from "node:assert/strict";
import { test } from "node:test";
import { blob, commit, hooked } from "../support/hooked";
import { seeded } from "../support/random";
import { generateProgram, LANGUAGES, textOf, upTo } from "./programs";

/** What is left of these lines once the prints that `result` lacks are cut out by hand, with the staged scaffolding that it lacks. */
function lessTargets(lines, result) {
  const targets = lines.filter(({ print }) => print && !result.includes(print));
  const cut = ({ text, print }) =>
    [`${print}; `, `${print} `, `; ${print}`, ` ${print}`, print]
      .filter((form) => !print.endsWith(";") || !form.startsWith(";"))
      .map((form) => text.replace(form, ""))
      .find((rest) => rest !== text);
  const rest = lines.flatMap((line) => (!targets.includes(line) ? [line] : line.text.trim() === line.print ? [] : [{ text: cut(line) }]));
  const found = result.replace("\ufeff", "").split(/\r?\n/);
  let next = 0;
  const kept = rest.filter(({ text, layer, isScaffolding }) => {
    const isGone = isScaffolding && layer === 1 && found[next] !== text;
    if (!isGone) next++;
    return !isGone;
  });
  return { targets, expected: textOf(kept) };
}

const FORMS = [(text) => text, (text) => text.replaceAll("\n", "\r\n"), (text) => `\ufeff${text}`];
const firstSeed = Number(process.env.DESLOP_TEST_SEED ?? 0);

for (const seed of [firstSeed, firstSeed + 1]) {
  test(`generated programs, partly committed and partly staged, lose only staged prints (seed ${seed})`, () => {
    const random = seeded(seed);
    const files = Object.keys(LANGUAGES).flatMap((extension) =>
      random.times(4, (index) => ({
        path: `lib/unit${index}.${extension}`,
        lines: generateProgram(random, extension, 5),
        form: random.pick(FORMS),
      })),
    );
    const layer = (top) => Object.fromEntries(files.map(({ path, lines, form }) => [path, form(textOf(upTo(lines, top)))]));
    const config = { rules: { "debug-print": "fix", clone: "off" } };
    const repo = hooked({ ...layer(0), ".deslop.json": JSON.stringify({ preset: "strict", ...config }) })
      .stage(layer(1))
      .write(layer(2));
    // Prints that have no safe edit block under this preset, and the safe fixes are applied all the same.
    commit(repo, [], { status: 1 });

    const removed = new Map(Object.keys(LANGUAGES).map((extension) => [extension, 0]));
    for (const { path, lines, form } of files) {
      const [staged, onDisk] = [Buffer.from(blob(repo, `:${path}`), "latin1").toString(), repo.read(path)];
      const [inIndex, inFile] = [lessTargets(upTo(lines, 1), staged), lessTargets(lines, onDisk)];
      assert.equal(staged, form(inIndex.expected), path);
      assert.equal(onDisk, form(inFile.expected), path);
      assert.deepEqual(
        inIndex.targets.filter(({ layer: own }) => own !== 1),
        [],
        `old lines of ${path}`,
      );
      assert.deepEqual(
        inFile.targets.filter((line) => !inIndex.targets.includes(line)),
        [],
        `unstaged lines of ${path}`,
      );
      removed.set(path.split(".")[1], removed.get(path.split(".")[1]) + inFile.targets.length);
    }
    assert.deepEqual(
      [...removed].filter(([, count]) => count === 0),
      [],
    );
    assert.deepEqual(
      repo.json(["check", "--staged"]).findings.filter(({ action }) => action === "fix"),
      [],
    );

    repo.deslop(["undo"]);
    for (const [path, content] of Object.entries(layer(2))) assert.equal(repo.read(path), content, path);
  });
}
