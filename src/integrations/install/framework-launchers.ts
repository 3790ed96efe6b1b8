// How git starts the pre-commit framework, or prek, which reads the same config.
import { join } from "node:path";
import { namesIn, readText } from "./actions";
import { HOOKS } from "./hook-names";
import { runProgram } from "./programs";
import { isFramework, ownerOf, type Framework, type Site } from "./site";

export interface Launcher {
  hook: string;
  owner: Framework;
  script: string;
  /** Absent for a command in git's config, where prek puts itself if git is new enough. */
  file?: string;
}

export interface FrameworkProgram {
  owner: Framework;
  command: string[];
  version: string;
}

export function launchersOf({ folder, configured }: Site): Launcher[] {
  const files = namesIn(folder)
    .filter((name) => !name.includes("."))
    .flatMap((hook): Launcher[] => {
      const file = join(folder, hook);
      const owner = ownerOf(file);
      return isFramework(owner) ? [{ hook, owner, file, script: readText(file) }] : [];
    });
  const commands = HOOKS.flatMap((hook) =>
    configured[hook].filter((script) => /\bprek\b.* hook-impl /i.test(script)).map((script): Launcher => ({ hook, owner: "prek", script })),
  );
  return [...files, ...commands];
}

export const launcherOf = (site: Site, hook: string): Launcher | undefined => launchersOf(site).find((each) => each.hook === hook);

/** Which of the two this clone uses. */
export const frameworkInUse = (site: Site): Framework | undefined => (launcherOf(site, "pre-commit") ?? launchersOf(site)[0])?.owner;

/** A value that the program wrote into its launchers. */
export function fromLaunchers(site: Site, pattern: RegExp): string | undefined {
  const scripts = launchersOf(site).map(({ script }) => script);
  return pattern.exec(scripts.join("\n"))?.slice(1).find(Boolean);
}

/** Either may be in a virtual environment that only its launchers know. */
function commandsOf(site: Site, owner: Framework): string[][] {
  if (owner === "prek") {
    const recorded = fromLaunchers(site, /^PREK=(?:'([^']+)'|"([^"]+)"|([^\s;]+))/m);
    return recorded ? [[recorded], ["prek"]] : [["prek"]];
  }
  const python = fromLaunchers(site, /^INSTALL_PYTHON=(?:'([^']+)'|(\S+))/m);
  return python ? [[python, "-mpre_commit"], ["pre-commit"]] : [["pre-commit"]];
}

/** Never the other of the two: the framework installed over prek runs it as an earlier hook, and every commit then fails. */
export function findFramework(site: Site, preferred = frameworkInUse(site)): FrameworkProgram | undefined {
  for (const owner of preferred ? [preferred] : (["framework", "prek"] as const)) {
    for (const command of commandsOf(site, owner)) {
      const { succeeded, stdout } = runProgram(site.repo.root, [...command, "--version"]);
      if (succeeded) return { owner, command, version: stdout };
    }
  }
  return undefined;
}

/** Whether the framework was installed over prek all the same. */
export const coversPrek = (file: string): boolean => ownerOf(file) === "framework" && ownerOf(`${file}.legacy`) === "prek";
