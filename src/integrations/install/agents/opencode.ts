// OpenCode loads a copy of hooks/opencode.mjs as a plugin.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { UserError } from "../../../base/errors";
import { t } from "../../../base/text";
import { isThere, readBytes } from "../actions";
import { hasLocalCopy } from "./program";
import type { Wiring } from "./wiring";

const FILE = ".opencode/plugins/deslop.js";

const shippedPlugin = (): string => readFileSync(join(__dirname, "..", "hooks", "opencode.mjs"), "latin1");
const isOurs = (root: string): boolean => readBytes(join(root, FILE)).includes('Written by "deslop install"');

export const opencode: Wiring = {
  title: "OpenCode",
  file: FILE,
  install(actions, root) {
    if (isThere(join(root, FILE)) && !isOurs(root))
      throw new UserError(t(`${FILE} is not deslop's own. The file was not changed.`, `${FILE} 不是 deslop 写入的。文件未被改动。`));
    actions.write(join(root, FILE), shippedPlugin());
  },
  uninstall(actions, root) {
    if (isOurs(root)) actions.remove(join(root, FILE));
  },
  inspect: (root) => (isOurs(root) ? { program: hasLocalCopy(root) ? "local" : "global" } : undefined),
};
