// What .gitattributes says of a path. Only git reads those files.
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { join, posix } from "node:path";
import { joinNames, splitNames } from "../../base/file-names";
import { os } from "../../base/libraries";
import { foldersAround } from "../../base/folders";
import type { Attributes } from "../../core/change/change";
import { Conversation, type Framing } from "./conversation";
import type { ObjectReader } from "./objects";
import { git } from "./run";

const NAMES = ["linguist-generated", "linguist-vendored", "filter", "working-tree-encoding"];
const CHECK = ["check-attr", "-z", "--stdin", ...NAMES];
/** Git answers with the path, the name and the value of each attribute. */
const FIELDS_FOR_A_PATH = 3 * NAMES.length;

function parse(fields: readonly string[]): Attributes {
  const [generated, vendored, filter, encoding] = NAMES.map((_, index) => fields[3 * index + 2]!);
  const isSet = (value = ""): boolean => !/^(?:unspecified|unset|false|utf-?8)$/i.test(value);
  const isVendored = vendored === "unspecified" ? undefined : isSet(vendored);
  return { isGenerated: isSet(generated), isVendored, isConverted: isSet(filter) || isSet(encoding) };
}

/** A name at the root that only a pattern for a whole language, such as `*.js`, matches. */
const anyLike = (path: string): string => `any file${posix.extname(path)}`;

const framing: Framing = (received) => {
  let length = 0;
  for (let field = 0; field < FIELDS_FOR_A_PATH; field++) {
    length = received.indexOf(0, length) + 1;
    if (length === 0) return undefined;
  }
  return { length };
};

/** The attributes of the working tree, or else of the index that `env` names, for any number of paths through one process. */
export class AttributeReader extends Conversation {
  private readonly known = new Map<string, Promise<Attributes>>();

  constructor(cwd: string, env?: { GIT_INDEX_FILE: string }) {
    super(cwd, env ? [...CHECK, "--cached"] : CHECK, framing, env);
  }

  private async lookUp(path: string): Promise<Attributes> {
    return parse(splitNames(await this.ask(joinNames([path]))));
  }

  /** To mark a whole language as vendored only keeps it out of GitHub's count of languages. */
  private async withoutBlanketMark(path: string): Promise<Attributes> {
    const own = await this.lookUp(path);
    return own.isVendored && (await this.lookUp(anyLike(path))).isVendored ? { ...own, isVendored: undefined } : own;
  }

  of(path: string): Promise<Attributes> {
    if (!this.known.has(path)) this.known.set(path, this.withoutBlanketMark(path));
    return this.known.get(path)!;
  }

  async ofEach(paths: readonly string[]): Promise<Map<string, Attributes>> {
    return new Map(await Promise.all(paths.map(async (path) => [path, await this.of(path)] as const)));
  }
}

/** The attributes that a commit gives its paths. Before git 2.40 only an index can be asked, which costs two processes. */
export async function committedAttributes(
  { root, commonDir, objects }: { root: string; commonDir: string; objects: ObjectReader },
  commit: string,
  paths: readonly string[],
): Promise<Map<string, Attributes> | undefined> {
  const files = [...new Set(paths.flatMap(foldersAround))].map((folder) => posix.join(folder, ".gitattributes"));
  const texts = await Promise.all(files.map((file) => objects.read(`${commit}:${file}`)));
  if (!texts.some((text) => text?.includes("linguist-")) && !existsSync(join(commonDir, "info/attributes"))) return undefined;
  const folder = mkdtempSync(join(os().tmpdir(), "deslop-attributes-"));
  const env = { GIT_INDEX_FILE: join(folder, "index") };
  const reader = new AttributeReader(root, env);
  try {
    await git(root, ["-c", "core.splitIndex=false", "read-tree", commit], { env });
    return await reader.ofEach(paths);
  } finally {
    reader.close();
    rmSync(folder, { recursive: true, force: true });
  }
}
