// The rules' manuals in src/core/rules, and the examples in them.
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { Parser } from "commonmark";

const RULES_FOLDER = fileURLToPath(new URL("../../src/core/rules", import.meta.url));

/** Each manual's path from src/core/rules, by its file name. */
export function findManuals() {
  const paths = readdirSync(RULES_FOLDER, { recursive: true }).filter((path) => path.endsWith(".md"));
  return new Map(paths.map((path) => [basename(path), path.replaceAll("\\", "/")]));
}

/** Each manual's text, by its file name. */
export function readManuals() {
  return new Map([...findManuals()].map(([name, path]) => [name, readFileSync(join(RULES_FOLDER, path), "utf8").replaceAll("\r\n", "\n")]));
}

/**
 * An example is a fenced block that opens with `LANGUAGE ROLE PATH`, where the role is `reported` or `silent`.
 * Blocks with the roles `before` and `beside` give the next example its old text and its neighbours.
 * One with the role `fixed` is what the edit leaves of the example above it.
 */
export function examplesIn(manual) {
  const examples = { reported: [], silent: [] };
  let setting = {};
  for (let block = new Parser().parse(manual).firstChild; block; block = block.next) {
    const [, role, path] = block.info?.split(" ") ?? [];
    const text = block.literal;
    if (role === "before") setting.oldText = text;
    else if (role === "beside") setting.others = { ...setting.others, [path]: text };
    else if (role === "fixed") examples.reported.at(-1).fixed = text;
    else if (role) {
      examples[role].push({ path, text, ...setting });
      setting = {};
    }
  }
  return examples;
}
