import { posix } from "node:path";
import { anyOf } from "../../base/patterns";
import { spanOf } from "../syntax/region";
import { files as named, folders } from "./model/conventions";
import type { Language } from "./language";
import { stemOf, type Files, type Reference } from "./model/modules";
import type { Source } from "./model/source";

function decoded(target: string): string {
  try {
    return decodeURIComponent(target);
  } catch {
    return target;
  }
}

const LINK = anyOf(
  "gm",
  String.raw`\]\(\s?<([^<>#?\n]{1,500})`, // [a](<b c.md>)
  String.raw`\]\(\s?((?:[^\s()#?]|\([^\s()]*\)){1,500})`, // [a](b.md), [a](b(c).md)
  String.raw`^ {0,3}\[(?!\^)[^\]\n]{1,200}\]: *<?([^\s#?>]{1,500})`, // [a]: b.md
  String.raw`\b(?:href|src)=["']([^"'#?\n]{1,500})`,
);

/** The links that are no URL, with the offset at which each ends. */
export function localLinks(text: string): { target: string; end: number }[] {
  const links = [...text.matchAll(LINK)].map((match) => ({ target: decoded(match.slice(1).find(Boolean)!), end: spanOf(match).end }));
  return links.filter(({ target }) => !/^\w+:/.test(target));
}

function references({ path, text }: Source): Reference[] {
  return localLinks(text).map(({ target }) => {
    const file = (target.startsWith("/") ? posix.normalize(target.slice(1)) : posix.join(posix.dirname(path), target)).replace(/\/$/, "");
    return {
      stem: stemOf(file),
      paths: () => [file, `${file.replace(/\.html$/, "")}.md`, `${file}.mdx`],
      isAbsolute: target.startsWith("/"),
    };
  });
}

export const SITE_CONFIGS = [
  "mkdocs.yml",
  "_config.yml",
  "docusaurus.config.js",
  "docusaurus.config.ts",
  "hugo.toml",
  "astro.config.mjs",
  "conf.py",
  ".vitepress/config.ts",
  ".vitepress/config.mts",
  "docs.json",
];

const files: Files = {
  references,
  modulePaths: /\.mdx?$/,
  conventions: [
    new RegExp(named(String.raw`[A-Z][A-Z\d_-]+(?:[._-][\w-]+)?|_?index|404|v?\d+\.\d+[^/]*|_\w+`)),
    // Forges link to these by themselves.
    new RegExp(named("readme[^/]*|licen[cs]e|contributing|code.of.conduct|security|support|governance|authors"), "i"),
    new RegExp(
      folders("blog|_?posts|content|assets|prompts?|skills|agents|commands|rules|adrs?|decisions|rfcs?|changelog.d|news|man|wiki"),
      "i",
    ),
  ],
  // Its links were resolved already. Other mentions count where they look like a path or a wiki link.
  looseText: ({ text }) => text.replace(/\]\([^\s():]{1,500}\)/g, " ").replaceAll("[[", " ./"),
  // A site's generator finds its pages by itself.
  isEntryPoint: async ({ text }, tree) => text.startsWith("---\n") || (await tree.around(...SITE_CONFIGS)).length > 0,
};

export const markdown: Language = { name: "Markdown", kind: "markdown", lexemes: [], modules: { files } };
