import { test } from "node:test";
import { missing } from "../support/sandbox";
import { assertProtectsTeammate, installGlobally, lightSource, NPMS } from "./support";

const url = `git+file://${lightSource().dir}`;

for (const name of NPMS) {
  const skip = missing(name);
  test(`${name}: a git URL installs globally`, { skip }, () => void installGlobally(name, "--install-links", "--allow-git=root", url));
  test(`${name}: a git URL reaches a teammate`, { skip }, () => assertProtectsTeammate(name, url, { ".npmrc": "allow-git=root\n" }));
}
