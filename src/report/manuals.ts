// A rule's manual is Markdown beside its source, one file for each language. The build copies them all to dist/manuals.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { DIST_FOLDER } from "../base/dist-folder";
import type { Lang } from "../base/text";
import type { Rule } from "../core/rules/rule";

const manualName = (rule: string, lang: Lang): string => (lang === "en" ? `${rule}.md` : `${rule}.${lang}.md`);

export function manualOf({ name, manual }: Rule, lang: Lang): string {
  return manual?.[lang] ?? readFileSync(join(DIST_FOLDER, "manuals", manualName(name, lang)), "utf8");
}
