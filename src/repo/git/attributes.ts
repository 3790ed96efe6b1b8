// What .gitattributes says of a path. Only git reads those files.
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { join, posix } from "node:path";
import { joinNames, splitNames } from "../../base/file-names";
import { os } from "../../base/libraries";
import type { Attributes } from "../../core/change/change";
import { Conversation, type Framing } from "./conversation";
import type { ObjectReader } from "./objects";
import { git } from "./run";
import { foldersAround } from "../../base/folders";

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

/** To mark a whole language as vendored only keeps it out of GitHub's count of languages. */
async function withoutBlanketMark(path: string, lookUp: (path: string) => Promise<Attributes>): Promise<Attributes> {
  const own = await lookUp(path);
  return own.isVendored && (await lookUp(anyLike(path))).isVendored ? { ...own, isVendored: undefined } : own;
}

async function forEach(paths: readonly string[], of: (path: string) => Promise<Attributes>): Promise<Map<string, Attributes>> {
  return new Map(await Promise.all(paths.map(async (path) => [path, await of(path)] as const)));
}

const framing: Framing = (received) => {
  let length = 0;
  for (let field = 0; field < FIELDS_FOR_A_PATH; field++) {
    length = received.indexOf(0, length) + 1;
    if (length === 0) return undefined;
  }
  return { length };
};

/** The attributes of the working tree, for any number of paths through one process. */
export class AttributeReader extends Conversation {
  private readonly known = new Map<string, Promise<Attributes>>();

  constructor(cwd: string) {
    super(cwd, CHECK, framing);
  }

  of(path: string): Promise<Attributes> {
    const lookUp = async (name: string): Promise<Attributes> => parse(splitNames(await this.ask(joinNames([name]))));
    if (!this.known.has(path)) this.known.set(path, withoutBlanketMark(path, lookUp));
    return this.known.get(path)!;
  }

  ofEach(paths: readonly string[]): Promise<Map<string, Attributes>> {
    return forEach(paths, (path) => this.of(path));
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
  try {
    const env = { GIT_INDEX_FILE: join(folder, "index") };
    await git(root, ["-c", "core.splitIndex=false", "read-tree", commit], { env });
    const asked = [...new Set([...paths, ...paths.map(anyLike)])];
    const fields = splitNames(await git(root, [...CHECK, "--cached"], { env, input: joinNames(asked) }));
    const answers = new Map(asked.map((path, index) => [path, fields.slice(index * FIELDS_FOR_A_PATH, (index + 1) * FIELDS_FOR_A_PATH)]));
    return await forEach(paths, (path) => withoutBlanketMark(path, async (name) => parse(answers.get(name)!)));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
