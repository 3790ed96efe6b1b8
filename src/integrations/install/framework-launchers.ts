// How git starts the pre-commit framework, or prek, which reads the same config.
import { join } from "node:path";
import { isFile, readText } from "./files";
import { findProgram, type Program } from "./programs";
import { HOOKS, hooksIn, isFramework, ownerOf, type Owner, type Site } from "./site";

export interface Launcher {
  owner: Owner;
  script: string;
  /** Absent for a command in git's config, where prek puts itself if git is new enough. */
  file?: string;
}

const USUAL_CONFIG = ".pre-commit-config.yaml";
/** In the order in which prek looks. */
const PREK_CONFIGS = ["prek.toml", USUAL_CONFIG, ".pre-commit-config.yml"];

export class Framework {
  /** By hook. */
  readonly launchers = new Map<string, Launcher>();
  /** Which of the two this clone uses. */
  readonly owner?: Owner;
  readonly namedConfig?: string;
  readonly name: string;
  readonly file: string;

  constructor(private readonly site: Site) {
    for (const hook of HOOKS) {
      const script = site.configured[hook].find((command) => /\bprek\b.* hook-impl /i.test(command));
      if (script) this.launchers.set(hook, { owner: "prek", script });
    }
    for (const hook of hooksIn(site.folder)) {
      const [owner, file] = [ownerOf(site.folder, hook), join(site.folder, hook)];
      if (owner && isFramework(owner)) this.launchers.set(hook, { owner, file, script: readText(file) });
    }
    this.owner = (this.launchers.get("pre-commit") ?? [...this.launchers.values()][0])?.owner;
    this.namedConfig = this.recorded(/'--config=([^']+)'|--config=(?:'([^']+)'|(\S+))/);
    const usual = this.owner === "framework" ? [] : PREK_CONFIGS;
    this.name = this.namedConfig ?? usual.find((name) => isFile(join(site.root, name))) ?? USUAL_CONFIG;
    this.file = join(site.root, this.name);
  }

  /** A value that the program wrote into its launchers. */
  private recorded(pattern: RegExp): string | undefined {
    const scripts = [...this.launchers.values()].map(({ script }) => script);
    return pattern.exec(scripts.join("\n"))?.slice(1).find(Boolean);
  }

  /** Either may be in a virtual environment that only its launchers know. */
  findProgram(owner: Owner): (Program & { owner: Owner }) | undefined {
    const commands =
      owner === "prek"
        ? [[this.recorded(/^PREK=(?:'([^']+)'|"([^"]+)"|([^\s;]+))/m) ?? ""], ["prek"]]
        : [[this.recorded(/^INSTALL_PYTHON=(?:'([^']+)'|(\S+))/m) ?? "", "-mpre_commit"], ["pre-commit"]];
    const program = findProgram(this.site.root, commands, "--version");
    return program && { ...program, owner };
  }

  /** Never the other of the two: the framework installed over prek runs it as an earlier hook, and every commit then fails. */
  findOwnProgram(): ReturnType<Framework["findProgram"]> {
    if (this.owner) return this.findProgram(this.owner);
    return (this.name === USUAL_CONFIG && this.findProgram("framework")) || this.findProgram("prek");
  }
}

/** Whether the framework was installed over prek all the same. */
export const coversPrek = ({ folder }: Site, hook: string): boolean =>
  ownerOf(folder, hook) === "framework" && ownerOf(folder, `${hook}.legacy`) === "prek";
