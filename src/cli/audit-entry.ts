// The main bundle, and the commands that read the whole tree.
import { audit } from "./commands/audit";
import { erase } from "./commands/erase";
import { similar } from "./commands/similar";
import { runCli } from "./run-cli";

void runCli([audit, similar, erase]);
