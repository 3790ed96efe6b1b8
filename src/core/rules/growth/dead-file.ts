import { t } from "../../../base/text";
import type { Repository } from "../../change/change";
import { Document } from "../../facts/document";
import type { Sides } from "../../facts/old-side";
import { surroundingsOf } from "../../facts/project";
import { languageOf } from "../../languages";
import type { Language } from "../../languages/language";
import type { ChangeContext, PlacedHit, Rule } from "../rule";
import { mayBeDead } from "./entry-points";
import { referencesOf, unreferencedAmong } from "./referrers";

const MAY_REFER = /\bimport\b|\bfrom\b|require\(|\bmod\b|\]\(|\]:|href=/;

/** The paths that a changed file referred to, and no longer does. */
function droppedTargets({ file: { path, oldText }, old, now, lostText }: Sides): string[] {
  if (!old || !(MAY_REFER.test(lostText) || languageOf(path)?.modules?.files?.hidesReferences?.test(oldText!))) return [];
  const stillMeant = new Set(referencesOf(now).flatMap(({ paths }) => paths()));
  return referencesOf(old).flatMap(({ paths }) => paths().filter((target) => !stillMeant.has(target)));
}

/** The files that may have lost their last reference, each with the file that dropped it. */
async function abandonedFiles({ sides, repository, ignores }: ChangeContext): Promise<Map<Document, string>> {
  const droppers = new Map(sides.flatMap((each) => droppedTargets(each).map((target) => [target, each.file.path] as const)));
  const targets = [...droppers.keys()].filter((path) => mayBeDead(path) && !ignores(path));
  const documents = await Promise.all(targets.map(async (path) => Document.of({ path, text: await repository.read(path) })));
  return new Map(documents.flatMap((document) => (document ? [[document, droppers.get(document.path)!] as const] : [])));
}

/** A project's only source file, or only page, is where it starts. */
async function isAllThereIs({ path, isMarkdown }: Document, repository: Repository): Promise<boolean> {
  const isAlike = (other: Language | undefined): boolean =>
    other?.modules?.files !== undefined && (other.kind === "markdown") === isMarkdown;
  return !(await repository.list()).some((other) => other !== path && isAlike(languageOf(other)));
}

export const deadFile: Rule = {
  name: "dead-file",
  phase: 2,
  label: t("unused file", "无人使用的文件"),
  summary: t("A source file or page that nothing refers to.", "没有任何地方引用的源文件或页面。"),
  grades: ["suspect"],
  reads: ["code", "prose"],
  async checkChange(context) {
    const { documents, scope, repository, change } = context;
    if (change.messageOnly || change.lacksSurroundings) return [];
    const abandoned = await abandonedFiles(context);
    const seen = new Set([...abandoned.keys()].map(({ path }) => path));
    const added =
      scope === "commit" ? [] : documents.filter(({ path, oldText }) => oldText === undefined && mayBeDead(path) && !seen.has(path));
    const suspects = [...abandoned.keys(), ...added];
    if (suspects.length === 0) return [];

    const unreferenced = await unreferencedAmong(
      suspects.map(({ path }) => path),
      context,
    );
    const hits: PlacedHit[] = [];
    for (const document of suspects.filter(({ path }) => unreferenced.has(path))) {
      const dropper = abandoned.get(document);
      if (!dropper && (await isAllThereIs(document, repository))) continue;
      const { isEntryPoint } = document.language.modules!.files!;
      if (document.text.startsWith("#!/") || (await isEntryPoint(document, surroundingsOf(repository, document), !!dropper))) continue;
      const message = dropper
        ? t(
            `This change took its last reference out of ${dropper}. Delete the file, or use it.`,
            `本次改动从 ${dropper} 中删除了对它的最后一处引用。请删除该文件，或使用它。`,
          )
        : t("Nothing imports this file or links to it. Use it, or delete it.", "没有任何地方导入或链接这个文件。请使用它，或删除它。");
      hits.push({ document, ...document.lineSpan(1), message, causedElsewhere: true, key: "" });
    }
    return hits;
  },
};
