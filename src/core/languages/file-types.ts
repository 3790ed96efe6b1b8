// Which files are in which language. A commit has few languages, so each one's tables are built when its first file is met.
import type { Language } from "./language";
import type { Container } from "./model/container";

export interface FileType {
  /** File name endings, in lower case and without the dot. */
  extensions: readonly string[];
  fileNames?: RegExp;
  /** Programs that a shebang may name. */
  interpreters?: RegExp;
  load(): Language;
}

export const plainText: Language = { name: "plain text", kind: "text", lexemes: [] };
export const shell = (): Language => require("./shell").shell;
export const buildSettings = (): Language => require("./gates").buildSettings;
export const notebook = (): Container => require("./notebook").notebook;
export const asNotebook = (language: Language): Language => require("./notebook/script-cells").asNotebook(language);

export const FILE_TYPES: readonly FileType[] = [
  { extensions: ["js", "jsx", "mjs", "cjs"], interpreters: /^(?:node|nodejs|zx)$/, load: () => require("./javascript").javascript },
  { extensions: ["ts", "mts", "cts"], interpreters: /^(?:deno|bun|tsx|ts-node)$/, load: () => require("./javascript").typescript },
  { extensions: ["tsx"], load: () => require("./javascript").tsx },
  { extensions: ["py", "pyi", "pyw"], interpreters: /^(?:python[\d.]*|pypy3?|uv)$/, load: () => require("./python").python },
  { extensions: ["rs"], load: () => require("./rust").rust },
  { extensions: ["go"], load: () => require("./go").go },
  { extensions: ["java"], load: () => require("./java").java },
  { extensions: ["kt", "kts"], load: () => require("./kotlin").kotlin },
  { extensions: ["c", "h", "cc", "cpp", "cxx", "hh", "hpp", "hxx"], load: () => require("./c").c },
  { extensions: ["cs"], load: () => require("./csharp").csharp },
  { extensions: ["swift"], load: () => require("./swift").swift },
  { extensions: ["hs"], load: () => require("./haskell").haskell },
  {
    extensions: ["rb", "rake", "gemspec"],
    fileNames: /^(?:Rakefile|Gemfile)$/,
    interpreters: /^ruby$/,
    load: () => require("./ruby").ruby,
  },
  { extensions: ["php"], interpreters: /^php$/, load: () => require("./php").php },
  { extensions: ["sh", "bash", "zsh", "ksh"], interpreters: /^(?:ba|z|k|da)?sh$/, load: shell },
  { extensions: ["sql"], load: () => require("./sql").sql },
  { extensions: ["css"], load: () => require("./web").css },
  { extensions: ["scss", "less"], load: () => require("./web").scss },
  { extensions: ["html", "htm", "vue"], load: () => require("./web").html },
  { extensions: ["svelte"], load: () => require("./web").svelte },
  { extensions: ["yml", "yaml"], load: () => require("./yaml").yaml },
  { extensions: ["toml"], load: () => require("./config").toml },
  { extensions: ["json", "jsonc"], load: () => require("./config").json },
  { extensions: ["dockerfile"], fileNames: /^(?:Docker|Container)file(?:\.[\w.-]+)?$/, load: () => require("./config").dockerfile },
  {
    extensions: [],
    fileNames:
      /^(?:(?:GNU)?[mM]akefile|[jJ]ustfile|setup\.cfg|\.?mypy\.ini|tox\.ini|pytest\.ini|\.coveragerc|\.(?:nyc|c8|eslint)rc|pom\.xml|build\.gradle)$/,
    load: buildSettings,
  },
  { extensions: ["md", "markdown", "mdx", "mdc"], load: () => require("./markdown").markdown },
  { extensions: ["txt"], load: () => plainText },
];
