import type { SurveyedTree } from "./probe";
import { folderOf } from "../../core/languages/model/linkage";
import { foldersAround } from "../../core/languages/model/project";

const MANIFEST = /(?:^|\/)(?:package\.json|pyproject\.toml|setup\.py|Cargo\.toml|go\.mod|pom\.xml|build\.gradle(?:\.kts)?|SKILL\.md)$/;

/** The nearest folder around a path that is packaged on its own, in any language. */
export type ProjectOf = (path: string) => string;

export function projectFinder({ paths }: SurveyedTree): ProjectOf {
  const projects = new Set(paths.filter((path) => MANIFEST.test(path)).map(folderOf));
  return (path) => foldersAround(path).find((folder) => projects.has(folder)) ?? "";
}
