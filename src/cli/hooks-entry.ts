// The bundle that git runs on every commit. It holds the two hooks and nothing else.
import { commitMsg } from "./commands/commit-msg";
import { preCommit } from "./commands/pre-commit";
import { main } from "./main";

void main({ "pre-commit": () => preCommit, "commit-msg": () => commitMsg });
