// What pyproject.toml, setup.cfg and setup.py say.
import { isRecord } from "../../../base/json";
import { readToml } from "../../../base/toml";
import type { Audience } from "../model/linkage";
import type { Project } from "../model/project";

export const MANIFESTS = ["pyproject.toml", "setup.py", "setup.cfg"];

const SCRIPT_TABLES = ["project.scripts", "project.gui-scripts", "tool.poetry.scripts"];
const BUILD_TABLES = ["build-system", "tool.poetry", "tool.setuptools", "tool.flit"];
const NOT_FOR_UPLOAD = "Private :: Do Not Upload";

interface Packaging {
  /** The modules that it installs as commands. */
  commands?: string[];
  isDeclared: boolean;
  isBuilt: boolean;
  isPrivate: boolean;
}

const modulesIn = (targets: string): string[] => [...targets.matchAll(/([\w.]+):\w/g)].map(([, name]) => name!);

function packagingOf(text: string): Packaging {
  const toml = readToml(text);
  if (toml && ["project", "tool", "build-system"].some(toml)) {
    const scripts = SCRIPT_TABLES.map(toml).filter(isRecord);
    const classifiers = [toml("project.classifiers"), toml("tool.poetry.classifiers")].flat();
    return {
      commands: scripts.length > 0 ? modulesIn(JSON.stringify(scripts)) : undefined,
      isDeclared: toml("project") !== undefined,
      isBuilt: BUILD_TABLES.some(toml),
      isPrivate: classifiers.includes(NOT_FOR_UPLOAD) || [toml("tool.uv.package"), toml("tool.poetry.package-mode")].includes(false),
    };
  }
  // setup.py is a program, and setup.cfg holds its arguments.
  const code = text.replace(/#.*/g, "");
  return {
    commands: code.includes("console_scripts") ? modulesIn(code) : undefined,
    isDeclared: /^\[project\]/m.test(code),
    isBuilt: /^\[(?:metadata|build-system)\]|\bsetup\(/m.test(code),
    isPrivate: code.includes(NOT_FOR_UPLOAD),
  };
}

export function audienceOfProject(manifests: readonly string[]): Audience {
  const all = manifests.map(packagingOf);
  const isBuilt = all.some((each) => each.isBuilt);
  if (all.some((each) => each.isPrivate) || !(isBuilt || all.some((each) => each.isDeclared))) return "private";
  // With a command, it is more often a program that is installed than a library.
  return isBuilt && !all.some((each) => each.commands) ? "public" : "open";
}

export const project: Project = {
  async commands({ path }, tree) {
    const manifests = (await tree.around(...MANIFESTS)).filter(({ text }) => text.includes("scripts"));
    const lists = manifests.map(({ text }) => packagingOf(text).commands).filter((list) => list !== undefined);
    const dotted = `.${path.replace(/(?:\/__init__)?\.py$/, "").replaceAll("/", ".")}`;
    const any = lists.length > 0 || (await tree.around("__main__.py")).length > 0;
    return { any, isThisFile: lists.flat().some((name) => dotted.endsWith(`.${name}`)) };
  },
};
