import { test } from "node:test";
import { installAsDevDependency, installGlobally, source } from "./support";

test("a git URL installs globally", () => void installGlobally("--install-links", `git+file://${source.dir}`));
test("a git URL installs as a dev dependency", () => installAsDevDependency(`git+file://${source.dir}`));
