// Which files can be unused at all. Each language says which paths are loaded although nothing refers to them.
import { hasRole, outsideDocs, SAMPLES } from "../../facts/roles";
import { languageOf } from "../../languages";
import { isLedgerPath } from "../tombstone/ledgers";

const HIDDEN_OR_CONFIG =
  /(?:^|\/)[._](?!_?\w+\.py$|\w+\/)|\.(?:config|conf|setup|stories|d|worker|bench|test-d|cy|server|client|route)\.\w+$|[a-z]file\.\w+$/;

/** Judged by its name alone. */
export function mayBeDead(path: string): boolean {
  const language = languageOf(path);
  const files = language?.modules?.files;
  if (!files || files.modulePaths?.test(path) === false || files.conventions?.some((pattern) => pattern.test(path))) return false;
  if (HIDDEN_OR_CONFIG.test(path) || language.declarationPaths?.test(path) || hasRole(path, "test", "ci")) return false;
  if (language.kind === "markdown") return !isLedgerPath(path) && !hasRole(outsideDocs(path), "template", ...SAMPLES);
  return !hasRole(path, "template", ...SAMPLES) && !(files.conventions && hasRole(path, "command"));
}
