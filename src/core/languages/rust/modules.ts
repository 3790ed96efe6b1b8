import { posix } from "node:path";
import { wordSet } from "../../../base/words";
import { withoutEnding } from "../../../base/folders";
import { lastName, readImports, type Modules, type Reference } from "../model/modules";
import type { Source } from "../model/source";

const USE = /^[ \t]*use +(?! )([^;]{1,5000});/dgm;
/** The path before a brace is none. */
const ITEM = /[^\s,{}](?<=(?:^|[,{])\s*.)[^,{}]*(?=[,}]|$)/g;
/** Any other capitalised name may be a trait, whose methods are used without it. */
const KNOWN_TYPES = wordSet(
  "HashMap HashSet BTreeMap BTreeSet VecDeque BinaryHeap Path PathBuf File Arc Rc Mutex RwLock RefCell Cell Duration Instant SystemTime Cow BufReader BufWriter OsStr OsString",
);

export const declaredModules = (code: string): RegExpExecArray[] => [...code.matchAll(/\bmod\s+(?:r#)?(\w+)\s*;/g)];

/** A crate root keeps its modules beside it, and any other file keeps them in a folder of its own name. */
export const placesOf = (from: string, name: string): string[] =>
  [posix.dirname(from), withoutEnding(from)].flatMap((folder) => [posix.join(folder, `${name}.rs`), posix.join(folder, `${name}/mod.rs`)]);

function references({ path, code }: Source): Reference[] {
  const hasInlineParent = /\bmod \w+ \{\s*(?:pub )?mod\b/.test(code);
  return declaredModules(code).map(([, stem]) => ({ stem: stem!, paths: () => placesOf(path, stem!), isAbsolute: hasInlineParent }));
}

export const modules: Modules = {
  imports: {
    keyword: /\buse\b/,
    find: (source) =>
      readImports(source, [USE, ITEM], (item, statement) => ({
        name: item === "self" ? undefined : lastName(item),
        module: statement.trim().slice("use ".length),
      })),
    statements: ["use_declaration"],
    groups: ["scoped_use_list"],
    standard: /^std::(?:e?print(?:ln)?|dbg|format);/,
    // A child module sees its parent's imports through `use super::*`.
    mayBeUsedUnseen: ({ code }, { name }) =>
      (/^[A-Z].*[a-z]/.test(name) && !KNOWN_TYPES.has(name)) || /^[ \t]*(?:pub\S* )?mod \w+;|\binclude!/m.test(code),
  },
  files: {
    references,
    modulePaths: /(?:^|\/)src\/.*(?<!\/(?:bin\/[^/]+|main\.rs|lib\.rs))$/,
    isEntryPoint: ({ code }) => /\bfn main\(/.test(code),
  },
};
