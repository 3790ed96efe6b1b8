// OpenCode loads a copy of hooks/opencode.mjs as a plugin.
import { join } from "node:path";
import { t } from "../../../base/text";
import { isThere, readBytes } from "../files";
import { isOurCopy, PACKAGE } from "../runner";
import { hasLocalCopy, LOCAL_BIN, type Wiring } from "./command-hooks";
import { notChanged } from "./settings-file";

const file = ".opencode/plugins/deslop.js";

export const opencode: Wiring = {
  title: "OpenCode",
  file,
  install(actions, root) {
    const path = join(root, file);
    if (isThere(path) && !isOurCopy(path)) throw notChanged(t(`${file} is not deslop's own`, `${file} 不是 deslop 写入的`));
    actions.write(path, readBytes(join(PACKAGE, "hooks/opencode.mjs")));
  },
  uninstall(actions, root) {
    if (isOurCopy(join(root, file))) actions.remove(join(root, file));
  },
  inspect: (root) => (isOurCopy(join(root, file)) ? { command: hasLocalCopy(root) ? LOCAL_BIN : "deslop hook" } : undefined),
};
