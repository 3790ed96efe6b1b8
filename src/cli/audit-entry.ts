// The main bundle, and the commands that read the whole tree.
import { audit } from "./commands/audit";
import { runCli } from "./run-cli";

void runCli([audit]);
