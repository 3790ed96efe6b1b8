// Preloaded into deslop, it makes Linux behave as Windows or macOS does in one respect.
const fs = require("node:fs");

const { noProc, noLinks, held, platform } = JSON.parse(process.env.DESLOP_TEST_SYSTEM);
const { existsSync, renameSync } = fs;
const notPermitted = () => Object.assign(new Error("EPERM: operation not permitted"), { code: "EPERM" });

if (platform) Object.defineProperty(process, "platform", { value: platform });

if (noProc) fs.existsSync = (path) => !String(path).startsWith("/proc/") && existsSync(path);

if (noLinks)
  fs.symlinkSync = () => {
    throw notPermitted();
  };

// Another program holds the file `name` open for the first `times` renames, and may write to it.
if (held)
  fs.renameSync = (from, to) => {
    if (!String(to).endsWith(held.name) || held.times-- <= 0) return renameSync(from, to);
    if (held.appends) fs.appendFileSync(to, held.appends);
    throw notPermitted();
  };
