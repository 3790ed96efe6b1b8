// The licences of the libraries that are bundled into dist/, which must travel with their code.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const manifestOf = (folder) => JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));

function noticeOf(folder) {
  const { name, version, license, author } = manifestOf(folder);
  const files = readdirSync(folder).filter((file) => /^(?:licen[cs]e|copying|notice)/i.test(file));
  if (files.length === 0 && !license) throw new Error(`${name} has no licence, so it cannot be bundled.`);
  const texts = files.sort().map((file) => readFileSync(join(folder, file), "utf8").trim());
  const fallback = `By ${author?.name ?? author ?? "its authors"}. The package has no licence file. Its terms: https://spdx.org/licenses/${license}.html`;
  return `${name} ${version}${license ? ` (${license})` : ""}\n\n${texts.join("\n\n") || fallback}\n`;
}

/** `files` are the bundles' inputs, as esbuild's metafile names them. `more` are notices that no package holds. */
export function noticesFor(root, files, more) {
  const folders = new Set([...files].flatMap((file) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? []));
  const imported = new Set(folders);
  for (const folder of folders) {
    const names = Object.keys(manifestOf(join(root, folder)).dependencies ?? {});
    const needed = names.flatMap(
      (name) => [`${folder}/node_modules/${name}`, `node_modules/${name}`].find((each) => existsSync(join(root, each))) ?? [],
    );
    // A library that imports none of its dependencies was published with them inside, as minimatch is.
    if (!needed.some((each) => imported.has(each))) for (const each of needed) folders.add(each);
  }
  const notices = [...folders].sort().map((folder) => noticeOf(join(root, folder)));
  return ["The files in this folder include code from these libraries.\n", ...notices, ...more].join(`\n${"-".repeat(80)}\n\n`);
}
