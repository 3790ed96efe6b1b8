import assert from "node:assert/strict";
import { test } from "node:test";
import { Document } from "../../src/core/facts/document";
import { text } from "../support/sandbox";
import { unitOf } from "../../src/features/judge/question";

/** The unit of a finding that starts at the word HERE, or at `from`. */
function unitAt(path, lines, from = "HERE") {
  const line = lines.findIndex((each) => each.includes(from)) + 1;
  const finding = { line, endLine: line, column: lines[line - 1].indexOf(from) + 1, text: lines[line - 1], message: { en: "A stub." } };
  return unitOf(Document.of({ path, text: text(...lines) }), finding);
}

test("the unit is the smallest function around the finding, in each language", () => {
  for (const [path, before, inner, after] of [
    ["a.ts", ["function outer() {", "  first();"], ["const inner = () => {", "  HERE();", "};"], ["}"]],
    ["a.py", ["class Shop:", "  def first(self): return 1"], ["def inner(self):", "  HERE()"], ["other = 1"]],
    ["a.rs", ["impl Shop {", "  fn first() {}"], ["fn inner() {", "  HERE();", "}"], ["}"]],
    ["a.go", ["package a", "func outer() {"], ["inner := func() {", "  HERE()", "}"], ["}"]],
  ]) {
    assert.deepEqual(unitAt(path, [...before, ...inner.map((line) => `  ${line}`), ...after]).subject.code, inner, path);
  }
  const exported = ["export function inner() {", "  throw new Error();", "}"];
  assert.deepEqual(unitAt("a.ts", ["first();", ...exported, "last();"], "export").subject.code, exported);
});

test("with no function it is a few lines, and the guards read all of any function that those lines reach into", () => {
  const steps = Array.from({ length: 10 }, (_, index) => `  step${index}();`);
  const { subject, guarded } = unitAt("a.ts", ["far();", "one();", "two();", "// HERE", "function next() {", ...steps, "}", "beyond();"]);
  assert.deepEqual(subject.code, ["one();", "two();", "// HERE", "function next() {", ...steps.slice(0, 5)]);
  assert.match(guarded, /step9/);
  assert.doesNotMatch(guarded, /far|beyond/);
});

test("a function too long for the model's context gives a few lines, and lines too long give nothing", () => {
  const long = unitAt("a.ts", ["function long() {", "  HERE();", ...Array(900).fill("  step();"), "  last();", "}"]);
  assert.equal(long.subject.code.length, 8);
  assert.match(long.guarded, /last/);
  assert.equal(unitAt("a.ts", [`HERE(${"1, ".repeat(3000)});`]).subject, undefined);
});
