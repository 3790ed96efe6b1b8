// The bundle that an agent runs before every write. It holds that hook and nothing else.
import { hook } from "./commands/hook";
import { main } from "./main";

void main({ hook: () => hook });
