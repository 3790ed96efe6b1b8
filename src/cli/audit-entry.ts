// The main bundle, and the commands that read the whole tree.
import { audit } from "./commands/audit";
import { similar } from "./commands/similar";
import { runCli } from "./run-cli";

void runCli([audit, similar]);
