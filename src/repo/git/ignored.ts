import { joinNames } from "../../base/file-names";
import type { Repo } from "./repo";

/** Whether git would leave out a file, which need not exist. A tracked file is never ignored. */
export async function isIgnored(repo: Repo, path: string): Promise<boolean> {
  // check-ignore refuses literal pathspecs. The "./" keeps a leading colon from being read as magic.
  const options = { input: joinNames([`./${path}`]), env: { GIT_LITERAL_PATHSPECS: "0" }, accept: [1] };
  return (await repo.git(["check-ignore", "-z", "--stdin"], options)).length > 0;
}

/** The files that git ignores, outside the folders that it ignores whole. */
export async function listIgnoredFiles(repo: Repo): Promise<string[]> {
  const listed = await repo.fields(["ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory"]);
  return listed.filter((path) => !path.endsWith("/"));
}
