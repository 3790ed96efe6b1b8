// Files that are used although nothing imports them or links to them.
import { posix } from "node:path";
import type { Repository } from "../../change/change";
import type { Document } from "../../facts/document";
import { hasRole, outsideDocs, SAMPLES } from "../../facts/roles";
import { surroundingsOf } from "../../facts/project";
import { languageOf } from "../../languages";
import { isLedgerPath } from "../tombstone/ledgers";

const HIDDEN_OR_CONFIG =
  /(?:^|\/)[._](?!_?\w+\.py$|\w+\/)|\.(?:config|conf|setup|stories|d|worker|bench|test-d|cy|server|client|route)\.\w+$|[a-z]file\.\w+$/;
const ENTRY_NAME =
  /^(?:index|main|lib|app|App|server|__\w+__|setup\w*|manage|[aw]sgi|conf|config|settings|urls|admin|apps|models|tasks|middleware|instrumentation|proxy|handler|worker|sw|service-worker|preload|background|extension|sitecustomize|lambda_function|env|hooks|entry\S*|\+.*|\[.*\])$/;
/** Frameworks and tools load whatever they find in these. */
const CONVENTION_FOLDER =
  /(?:^|\/)(?:pages|app|routes|api|functions|layouts|middleware|composables|plugins|migrations|versions|seeds|seeders|templatetags|management|public|static|assets|tools|locales|stubs|tasks|dags|extensions)\//;

const KNOWN_PAGE = /^(?:[A-Z][A-Z\d_-]+(?:[._-][\w-]+)?|_?index|404|v?\d+\.\d+.*|_\w+)$/;
/** Forges link to these by themselves. */
const COMMUNITY_PAGE = /^(?:readme.*|licen[cs]e|contributing|code.of.conduct|security|support|governance|authors)$/i;
const PAGE_BY_CONVENTION =
  /(?:^|\/)(?:blog|_posts|posts|content|prompts?|skills|agents|commands|rules|adrs?|decisions|rfcs?|changelog\.d|news|man|wiki)\//i;

/** Judged by its name alone. */
export function mayBeDead(path: string): boolean {
  const language = languageOf(path);
  const files = language?.modules?.files;
  if (
    !files ||
    files.modulePaths?.test(path) === false ||
    HIDDEN_OR_CONFIG.test(path) ||
    language.declarationPaths?.test(path) ||
    hasRole(path, "test", "ci")
  )
    return false;
  const { name } = posix.parse(path);
  if (language.kind === "markdown")
    return (
      !KNOWN_PAGE.test(name) &&
      !COMMUNITY_PAGE.test(name) &&
      !isLedgerPath(path) &&
      !PAGE_BY_CONVENTION.test(path) &&
      !/(?:^|\/)assets\//.test(path) &&
      !hasRole(outsideDocs(path), "template", ...SAMPLES)
    );
  if (hasRole(path, "template", ...SAMPLES)) return false;
  return files.hasNoConventions || (!ENTRY_NAME.test(name) && !CONVENTION_FOLDER.test(path) && !hasRole(path, "command"));
}

/** Judged by its text and its project. `wasImported` says that it has been in use as a module. */
export async function isEntryPoint(document: Document, repository: Repository, wasImported: boolean): Promise<boolean> {
  const { files } = document.language.modules!;
  return document.text.startsWith("#!/") || files!.isEntryPoint(document, surroundingsOf(repository, document), wasImported);
}
