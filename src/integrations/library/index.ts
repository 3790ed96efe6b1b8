// The entry for `import` and `require`. api.d.ts describes it.
import { realpathSync, statSync } from "node:fs";
import { unreadable } from "../../base/disk";
import { isRecord } from "../../base/json";
import { didYouMean } from "../../base/nearest";
import { PRESETS } from "../../core/policy/presets";
import { toJsonReport } from "../../report/json";
import { openRepoWorkspace, openWorkspace, within, type WorkspaceOptions } from "../../repo/workspace/workspace";
import type * as Api from "./api";
import { analyseChange, analyseMessage, analyseText } from "../../features/checks/requests";

type Types = Readonly<Record<string, "string" | "boolean">>;

const COMMON_TYPES: Types = { cwd: "string", preset: "string", configFile: "string" };

function requireType(name: string, value: unknown, type: Types[string]): void {
  if (typeof value !== type) throw new TypeError(`${name} must be a ${type}.`);
}

function realFolder(cwd: string): string {
  try {
    if (statSync(cwd).isDirectory()) return realpathSync.native(cwd);
  } catch (error) {
    throw unreadable(cwd, error);
  }
  throw new TypeError(`options.cwd must be a folder, and ${cwd} is not.`);
}

/** JavaScript callers have no compiler, and a mistyped option would otherwise check something else and pass. */
function workspaceOptions(options: Api.Options, own: Types = {}): WorkspaceOptions {
  if (!isRecord(options as unknown)) throw new TypeError("options must be an object.");
  const types = { ...COMMON_TYPES, ...own };
  for (const [name, value] of Object.entries(options)) {
    if (!Object.hasOwn(types, name)) throw new TypeError(`Unknown option "${name}". ${didYouMean(name, Object.keys(types)).en}`);
    if (value !== undefined) requireType(`options.${name}`, value, types[name]!);
  }
  const { cwd = process.cwd(), preset, configFile } = options;
  if (preset !== undefined && !PRESETS.includes(preset)) throw new TypeError(`options.preset must be one of ${PRESETS.join(", ")}.`);
  return { cwd: realFolder(cwd), preset, configFile };
}

export const checkText: typeof Api.checkText = async (text, options) => {
  requireType("text", text, "string");
  const opening = workspaceOptions(options, { path: "string", oldText: "string" });
  requireType("options.path", options.path, "string");
  return toJsonReport(await within(openWorkspace(opening), (workspace) => analyseText(workspace, options.path, text, options.oldText)));
};

export const checkChange: typeof Api.checkChange = async (options = {}) => {
  const opening = workspaceOptions(options, { staged: "boolean", base: "string", range: "string" });
  return toJsonReport(await within(openRepoWorkspace(opening), (workspace) => analyseChange(workspace, options)));
};

export const checkMessage: typeof Api.checkMessage = async (message, options = {}) => {
  requireType("message", message, "string");
  return toJsonReport(await within(openWorkspace(workspaceOptions(options)), (workspace) => analyseMessage(workspace, message)));
};
