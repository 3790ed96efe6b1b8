// Other people's code that was copied into the repository. A project's own files and packages can show any one sign of it,
// so each sign counts only beside another, and never where it names the project itself.
import { posix } from "node:path";
import { oncePer } from "../../base/collections";
import { counted, t, type Text } from "../../base/text";
import { wordSet } from "../../base/words";
import { foldersAround } from "../../base/folders";
import type { Change, Repository } from "../change/change";
import { manifestsAround } from "./project";
import { hasRole } from "./roles";

const VENDOR_FOLDER = /^(?:(?:third|3rd)[-_]?party|_vendor|vendored|bower_components)$/i;
const SERVED = wordSet("static public assets www wwwroot webapp");
const FOR_LIBRARIES = wordSet("lib libs libraries vendors external externals extern deps");
/** What a site calls its own scripts and styles, and the folders that hold them. */
const OWN_NAMES = wordSet("app main index script scripts style styles site custom theme common admin bundle js css src");
const WEB_ASSET = /\.(?:m?js|css)$/;
/** `zlib-1.2.11`, `jquery.3.4.min.js` */
const VERSIONED_NAME = /^(?!v\d|version|release)[a-z].*?[-_.@]v?\d+\.\d+/i;

const LICENCE_FILES = ["LICENSE", "LICENSE.md", "LICENSE.txt", "LICENCE", "COPYING"];
const MANIFESTS = ["package.json", "pyproject.toml", "setup.py", "Cargo.toml", "composer.json"];
const TOP_COMMENTS = /^(?:\s*(?:\/\*[^]*?(?:\*\/|$)|(?:\/\/|#).*|"""[^]*?(?:"""|$)|<\?php))+/;
const BANNER_LENGTH = 1500;
const LICENCE = /\b(?:MIT|Apache|BSD|ISC|MPL|Mozilla Public|[AL]?GPL|General Public|public domain)/i;
const COPYRIGHT = /(?:copyright\W*(?:\(c\)|©|\d{4})|(?:©|\(c\)) *\d{4}).*/gi;
/** `v2.1` or `2.1.0`. A licence's own version is neither. */
const RELEASE = /(?<!GPL |License,? )\b(?:v\d+\.\d+|\d+\.\d+\.\d+)/i;
const IDENTITY_FIELD = /(?<=^[ \t]*"?(?:name|authors?|homepage|repository|url)"? *[:=]).*/gm;
const NAMES_NOBODY = wordSet(
  "copyright all rights reserved present the and other inc ltd llc authors contributors free software foundation " +
    "http https www com org net git github gmail name email type url for with",
);

const HOME = /^[ \t]*"?(?:__url__|url|homepage|repository)"? *[:=] *["'][^"']*github\.com[/:]([\w-]+)\/([\w-]+)/m;
const LATER_VERSION = /^[ \t]*"?(?:__version__|version)"? *[:=] *["'](?!0\.0\.[01]\b|0\.1\.0|1\.0\.0)\d/m;
/** An application that grew from a starter keeps the starter's home. */
const IS_APPLICATION = /"private": *true|"(?:dev|start|serve)":/;

const namesIn = (text: string): string[] => (text.toLowerCase().match(/[\p{L}]{3,}/gu) ?? []).filter((word) => !NAMES_NOBODY.has(word));
const holdersIn = (text: string): string => text.match(COPYRIGHT)?.join("\n") ?? "";
const bannerOf = (text: string): string => TOP_COMMENTS.exec(text.slice(0, BANNER_LENGTH))?.[0] ?? "";

/** Whether a text opens as a library's build does: with its version, in a comment that minifiers keep. */
export const hasReleaseBanner = (text: string): boolean => /^\s*\/\*!/.test(text) && RELEASE.test(bannerOf(text));

/** What the files at the root say of the project itself. */
const projectOf = oncePer(async (repository: Repository) => {
  const read = async (names: string[]): Promise<string> =>
    (await manifestsAround(repository, "", ...names)).map(({ text }) => text).join("\n");
  const [licence, manifests, readme] = await Promise.all([
    read(LICENCE_FILES),
    read(MANIFESTS),
    read(["README.md", "README.rst", "readme.md"]),
  ]);
  return {
    licence,
    manifests,
    readme,
    minifies: /uglify|terser|minif|clean-?css|cssmin|cssnano|\.min\./.test(manifests),
    text: (readme + licence + manifests).toLowerCase(),
  };
});

const ownersOf = oncePer(async (repository: Repository) => {
  const { licence, manifests, readme } = await projectOf(repository);
  const holders = holdersIn(licence);
  return {
    names: new Set(namesIn([holders, manifests.match(IDENTITY_FIELD), /^# .*/m.exec(readme)].join("\n"))),
    /** Set where no holder is named, as in the Apache licence, so that only its kind can be compared. */
    unsignedLicence: namesIn(holders).length > 0 ? undefined : licenceIn(licence || (/licen[cs]e.*/.exec(manifests)?.[0] ?? "")),
  };
});

function licenceIn(text: string): string | undefined {
  return LICENCE.exec(text)?.[0]
    .toLowerCase()
    .replace(/.*gpl|general public/, "gpl");
}

/** Whether a licence or a banner is the project's own. `signature` is the part of it that says whose it is. */
async function isOwnNotice(repository: Repository, notice: string, signature: string): Promise<boolean> {
  const { names, unsignedLicence } = await ownersOf(repository);
  if (namesIn(signature).some((name) => names.has(name))) return true;
  return unsignedLicence !== undefined && unsignedLicence === licenceIn(notice) && !RELEASE.test(signature);
}

function placeOf(path: string): { isServed: boolean; isAmongLibraries: boolean; parent: string } {
  const folders = path.toLowerCase().split("/").slice(0, -1);
  const isServed = folders.some((name) => SERVED.has(name));
  const parent = folders.at(-1) ?? "";
  return { isServed, isAmongLibraries: FOR_LIBRARIES.has(parent) || (isServed && /^(?:plugins?|third)$/.test(parent)), parent };
}

/** A released library that names a home of which the project's own README, licence and manifests know nothing. */
async function hasHomeElsewhere(repository: Repository, manifest: string): Promise<boolean> {
  const text = (await repository.read(manifest)) ?? "";
  const home = text.includes("github.com") ? HOME.exec(text)?.slice(1) : undefined;
  if (!home || !LATER_VERSION.test(text) || IS_APPLICATION.test(text)) return false;
  const project = await projectOf(repository);
  return project.text !== "" && !home.some((name) => project.text.includes(name.toLowerCase()));
}

async function isLibraryFolder(repository: Repository, folder: string): Promise<boolean> {
  const name = posix.basename(folder);
  if (VENDOR_FOLDER.test(name)) return true;
  const { isServed, isAmongLibraries } = placeOf(folder);
  const isVersioned = VERSIONED_NAME.test(name);
  if (isVersioned && (isServed || isAmongLibraries)) return true;
  if (isServed || isAmongLibraries || isVersioned) {
    const [licence] = (await Promise.all(LICENCE_FILES.map((each) => repository.read(`${folder}/${each}`)))).filter(Boolean);
    if (licence && !OWN_NAMES.has(name)) return !(await isOwnNotice(repository, licence, holdersIn(licence)));
  }
  if (isServed && isAmongLibraries && !(await projectOf(repository)).minifies) {
    if ((await repository.list()).some((path) => path.startsWith(`${folder}/`) && /[.-]min\.\w+$/.test(path))) return true;
  }
  const answers = await Promise.all(["package.json", "__init__.py"].map((each) => hasHomeElsewhere(repository, `${folder}/${each}`)));
  return answers.includes(true);
}

async function isLibraryFile(repository: Repository, path: string, given?: string): Promise<boolean> {
  const { isServed, isAmongLibraries, parent } = placeOf(path);
  const isAsset = WEB_ASSET.test(path);
  if (!isAsset && !isAmongLibraries) return false;
  const { name, ext, dir } = posix.parse(path);
  const banner = bannerOf(given ?? (await repository.read(path)) ?? "");
  const hasNotice = LICENCE.test(banner) || holdersIn(banner) !== "" || hasReleaseBanner(banner);
  const looksCopied = !OWN_NAMES.has(name) && (isServed ? isAsset : isAmongLibraries && (parent !== "lib" || /\bjs\/lib\//.test(path)));
  if (!hasNotice && !looksCopied) return false;
  const hasTwin = async (): Promise<boolean> => isAsset && repository.has(posix.join(dir, `${name}.min${ext}`));
  const isVersioned = isAsset && VERSIONED_NAME.test(name);
  if (!hasNotice) return isVersioned || (ext !== ".css" && (await hasTwin()) && !(await projectOf(repository)).minifies);

  const packages = (await manifestsAround(repository, path, "package.json")).map(({ text }) => /"name": *"(?:.*\/)?(.+)"/.exec(text)?.[1]);
  if (packages.some((own) => own && banner.toLowerCase().includes(own)) || (await isOwnNotice(repository, banner, banner))) return false;
  const isRelease = RELEASE.test(banner) && parent !== "" && parent !== "src";
  return isRelease || isVersioned || (looksCopied && LICENCE.test(banner)) || (parent !== "" && hasTwin());
}

const judgedFolders = oncePer<Repository, Map<string, Promise<boolean>>>(() => new Map());

/** If a file is other people's: the outermost folder that is theirs, with a final slash, or else the file. `text` saves a read. */
export async function vendoredRootOf(repository: Repository, path: string, text?: string): Promise<string | undefined> {
  const mark = (await repository.attributesOf(path))?.isVendored;
  if (mark === false) return undefined;
  const judged = judgedFolders(repository);
  const folders = foldersAround(path).slice(0, -1).reverse();
  for (const folder of folders) if (!judged.has(folder)) judged.set(folder, isLibraryFolder(repository, folder));
  const outermost = (await Promise.all(folders.map((folder) => judged.get(folder)!))).indexOf(true);
  if (outermost >= 0) return `${folders[outermost]}/`;
  // Projects also mark their tests and docs, to keep them out of GitHub's count of languages.
  return (mark && !hasRole(path, "test", "example")) || (await isLibraryFile(repository, path, text)) ? path : undefined;
}

const MAX_NAMED = 3;

/** The one line that says what was left out. `roots` has an entry for each file. */
export function vendoredNotes(roots: readonly string[]): Text[] {
  const distinct = [...new Set(roots)];
  if (distinct.length === 0) return [];
  const named = [...distinct.slice(0, MAX_NAMED), ...(distinct.length > MAX_NAMED ? ["…"] : [])].join(", ");
  return [
    t(
      `Left out ${counted(roots.length, "file")} of other people's code: ${named} (to have one read, give it -linguist-vendored in .gitattributes).`,
      `已略过 ${roots.length} 个他人的代码文件：${named}（如需检查，请在 .gitattributes 中为其设置 -linguist-vendored）。`,
    ),
  ];
}

/** A change less other people's files. What it deletes stays in it, since the rest may have lost its use of that. */
export async function withoutVendored(change: Change, ignores: (path: string) => boolean): Promise<{ own: Change; notes: Text[] }> {
  const { files, skipped, newPaths = [], repository, messageOnly } = change;
  if (messageOnly) return { own: change, notes: [] };
  const texts = new Map([...newPaths, ...skipped].map(({ path }) => [path, ""]));
  for (const { path, text } of files) if (text !== undefined) texts.set(path, text);
  const roots = new Map(
    await Promise.all([...texts].map(async ([path, text]) => [path, await vendoredRootOf(repository, path, text)] as const)),
  );
  const isOwn = ({ path }: { path: string }): boolean => !roots.get(path);
  const own = { ...change, files: files.filter(isOwn), skipped: skipped.filter(isOwn), newPaths: newPaths.filter(isOwn) };
  return { own, notes: vendoredNotes([...files, ...skipped].flatMap(({ path }) => (!ignores(path) && roots.get(path)) || [])) };
}
