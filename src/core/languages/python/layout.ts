// Where an import leads, and which modules a package offers or a framework loads.
import { posix } from "node:path";
import { groupBy } from "../../../base/collections";
import { folderOf, nearestManifests, within, type Audience, type Layout, type LinkedTree, type Target } from "../model/linkage";
import { foldersAround } from "../model/project";
import { LOADED, LOADED_BY_DJANGO } from "./entry-points";
import { audienceOfProject, MANIFESTS } from "./project";

export const moduleOf = (path: string): string => path.replace(/(?:(?:^|\/)__init__)?\.py$/, "");

const lastTwoOf = (module: string): string => module.split("/").slice(-2).join("/");

export function layoutOf(tree: LinkedTree): Layout {
  const projects = nearestManifests(tree, MANIFESTS, (folder, ...texts) => ({ folder, audience: audienceOfProject(texts) }));
  const paths = [...tree.outlines.keys()];
  const byModule = groupBy(paths, moduleOf);
  const byName = groupBy(paths, (path) => posix.basename(moduleOf(path)));
  const byLastTwo = groupBy(paths, (path) => lastTwoOf(moduleOf(path)));
  const isOfDjango = (path: string): boolean =>
    /(?:^|\/)(?:manage|apps)\.py$/.test(path) || tree.outlines.get(path)!.uses.some(({ specifier }) => /^django\b/.test(specifier));
  const ofDjango = paths.filter(isOfDjango);
  const applications = new Set(ofDjango.filter((path) => /(?:^|\/)(?:apps|models|views|admin|urls)\.py$/.test(path)).map(folderOf));
  const markerOf = (folder: string): string => posix.join(folder, "__init__.py");
  const isPackage = (folder: string): boolean => tree.outlines.has(markerOf(folder));
  const filesAt = (root: string, module: string): string[] => byModule.get(module ? posix.join(root, module) : root) ?? [];

  function find(from: string, specifier: string): Target[] {
    const dots = /^\.*/.exec(specifier)![0].length;
    const module = specifier.slice(dots).replaceAll(".", "/");
    const folders = foldersAround(from);
    if (dots > 0) return filesAt(folders[dots - 1] ?? "", module).map((path) => ({ path, isExact: true }));
    if (!byName.has(posix.basename(module))) return [];
    // The search path is only known at run time. It seldom holds a folder that is itself a package.
    const roots = folders.flatMap((folder) => [folder, posix.join(folder, "src")]);
    const near = new Map(roots.flatMap((root) => filesAt(root, module).map((path) => [path, root === "" || !isPackage(root)] as const)));
    if (near.size > 0) return [...near].map(([path, isLikely]) => ({ path, isExact: isLikely && near.size === 1 }));
    const namesakes = (module.includes("/") ? byLastTwo.get(lastTwoOf(module)) : byName.get(module)) ?? [];
    const far = namesakes.filter((path) => `/${moduleOf(path)}`.endsWith(`/${module}`));
    return far.map((path) => ({ path, isExact: far.length === 1 && module.includes("/") }));
  }

  function audienceOf(path: string): Audience {
    const project = projects.of(path);
    if (!project || /(?:^|\/)_[^_]/.test(within(project.folder, path))) return "private";
    return project.audience;
  }

  return {
    resolve(from, { specifier, names }) {
      const prefix = specifier.endsWith(".") ? specifier : `${specifier}.`;
      // `from package import module` needs nothing that the package's own file defines.
      const takesOnlyModules = names?.every((name) => find(from, prefix + name).length > 0);
      return find(from, specifier).map(({ path, isExact }) => ({ path, isExact: isExact && !takesOnlyModules }));
    },
    companionsOf: (path) => foldersAround(path).filter(isPackage).map(markerOf),
    isEntry(path) {
      const inner = within(projects.of(path)?.folder ?? "", path);
      const isOutermostPackage = path.endsWith("__init__.py") && !isPackage(folderOf(folderOf(path)));
      const audience = audienceOf(path);
      return (
        audience === "public" ||
        (audience === "open" && isOutermostPackage) ||
        LOADED.test(inner) ||
        (ofDjango.length > 0 && LOADED_BY_DJANGO.test(inner))
      );
    },
    mayBeDiscovered: (path) => applications.has(folderOf(moduleOf(path))),
    audienceOf,
    projectOf: (path) => projects.of(path)?.folder ?? "",
  };
}
