import assert from "node:assert/strict";
import { test } from "node:test";
import { missing } from "../support/sandbox";
import { assertProtectsTeammate, installGlobally, lightSource, npm, NPMS } from "./support";

const source = lightSource();
const url = `git+file://${source.dir}`;

for (const name of NPMS) {
  const skip = missing(name);
  test(`${name} is what it says`, { skip }, () => assert.match(npm(name, source, "--version"), new RegExp(`^${name.slice(4)}\\.`)));
  test(`${name}: a git URL installs globally`, { skip }, () => void installGlobally(name, "--install-links", "--allow-git=root", url));
  test(`${name}: a git URL reaches a teammate`, { skip }, () => assertProtectsTeammate(name, url, { ".npmrc": "allow-git=root\n" }));
}
