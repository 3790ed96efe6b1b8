import { posix } from "node:path";
import { wordSet } from "../../../base/words";
import { lastName, LISTED_ITEM, readImports, withoutEnding, type Modules, type Reference } from "../model/modules";
import type { Source } from "../model/source";

const USE = /^[ \t]*use +(?! )([^;]{1,5000});/dgm;
/** Any other capitalised name may be a trait, whose methods are used without it. */
const KNOWN_TYPES = wordSet(
  "HashMap HashSet BTreeMap BTreeSet VecDeque BinaryHeap Path PathBuf File Arc Rc Mutex RwLock RefCell Cell Duration Instant SystemTime Cow BufReader BufWriter OsStr OsString",
);

function references({ path, code }: Source): Reference[] {
  // A crate root keeps its modules beside it, and any other file keeps them in a folder of its own name.
  const folders = [posix.dirname(path), withoutEnding(path)];
  const hasInlineParent = /\bmod \w+ \{\s*(?:pub )?mod\b/.test(code);
  return [...code.matchAll(/\bmod (?:r#)?(\w+) *;/g)].map(([, stem]) => ({
    stem: stem!,
    paths: () => folders.flatMap((folder) => [posix.join(folder, `${stem}.rs`), posix.join(folder, `${stem}/mod.rs`)]),
    isAbsolute: hasInlineParent,
  }));
}

export const modules: Modules = {
  imports: {
    find: (source) =>
      readImports(source, [USE, LISTED_ITEM], (item, statement) =>
        item.endsWith("::")
          ? undefined
          : { name: item === "self" ? undefined : lastName(item), module: statement.trim().slice("use ".length) },
      ),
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
    hasNoConventions: true,
    isEntryPoint: ({ code }) => /\bfn main\(/.test(code),
  },
};
