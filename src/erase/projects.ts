import type { SurveyedTree } from "../audit/probe";
import { folderOf } from "../languages/model/linkage";
import { foldersAround } from "../languages/model/project";

const MANIFEST = /(?:^|\/)(?:package\.json|pyproject\.toml|setup\.py|Cargo\.toml|go\.mod|pom\.xml|build\.gradle(?:\.kts)?|SKILL\.md)$/;

/** Gives the lookup of the nearest folder around a path that is packaged on its own, in any language. */
export function projectFinder({ paths }: SurveyedTree): (path: string) => string {
  const projects = new Set(paths.filter((path) => MANIFEST.test(path)).map(folderOf));
  return (path) => foldersAround(path).find((folder) => projects.has(folder)) ?? "";
}
