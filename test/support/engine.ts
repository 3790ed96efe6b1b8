// Runs the engine on texts, with no git. Use a Sandbox for anything that git or the disk could get wrong.
import { buildFiles } from "../../src/core/change/build-files";
import { applyLineEdits } from "../../src/core/change/line-edits";
import { analyse } from "../../src/core/engine/analyse";
import { checkConfig } from "../../src/core/policy/config";
import { Policy } from "../../src/core/policy/policy";
import { findWorkingFingerprints } from "../../src/repo/index/working-fingerprints";

/**
 * `files` maps a path to its new text, or to `{ oldText, text }`. `others` are files that the change leaves alone.
 * `fixed` has each changed file's text after the fixes.
 */
export async function analyseTexts(files, { others = {}, config = {}, message = undefined, scope = "commit" } = {}) {
  const sides = Object.entries(files).map(([path, side]) => ({ path, ...(typeof side === "string" ? { text: side } : side) }));
  const bytes = (content) => (content === undefined ? undefined : Buffer.from(content));
  const built = buildFiles(sides.map(({ path, text, oldText }) => ({ path, content: bytes(text), parents: [bytes(oldText)] })));
  const tree = new Map([
    ...Object.entries(others),
    ...sides.filter(({ text }) => text !== undefined).map(({ path, text }) => [path, text]),
  ]);
  const repository = {
    read: async (path) => tree.get(path),
    has: async (path) => tree.has(path),
    attributesOf: async () => undefined,
    list: async () => [...tree.keys()],
    search: async () => [...tree.keys()],
    overlay: new Map(),
  };
  repository.findFingerprints = (...question) => findWorkingFingerprints(repository, ...question);
  const newPaths = sides.filter(({ oldText }) => oldText === undefined).map(({ path }) => ({ path }));
  const change = { scope, ...built, newPaths, repository, message };
  const policy = new Policy(checkConfig(config, "test"));
  const analysis = await analyse(change, policy);

  const fixed = Object.fromEntries([...sides.map(({ path, text }) => [path, text]), ["COMMIT_EDITMSG", message]]);
  for (const { path, edits } of analysis.fixes) fixed[path] = applyLineEdits(Buffer.from(fixed[path]), edits).toString();
  return { ...analysis, fixed, change, policy };
}
