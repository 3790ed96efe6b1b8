import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import ts from "typescript";
import { PROJECT } from "../support/sandbox";

test("no source files import each other in a circle, not even for types", () => {
  const source = join(PROJECT, "src");
  const files = new Set(readdirSync(source, { recursive: true }).filter((name) => name.endsWith(".ts")));
  const importsOf = (file) =>
    ts
      .preProcessFile(readFileSync(join(source, file), "utf8"))
      .importedFiles.flatMap(({ fileName }) => [`${fileName}.ts`, `${fileName}/index.ts`].map((name) => join(dirname(file), name)))
      .filter((name) => files.has(name));
  const done = new Set();
  const circles = [];
  const visit = (file, path) => {
    if (path.includes(file)) circles.push([...path.slice(path.indexOf(file)), file].join(" → "));
    else if (!done.has(file)) for (const next of importsOf(file)) visit(next, [...path, file]);
    done.add(file);
  };
  for (const file of files) visit(file, []);
  assert.ok(importsOf(join("cli", "entry.ts")).length > 0);
  assert.deepEqual(circles, []);
});
