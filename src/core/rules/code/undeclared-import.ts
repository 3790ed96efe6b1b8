import { groupBy } from "../../../base/collections";
import { t, type Text } from "../../../base/text";
import { surroundingsOf } from "../../facts/project";
import { hasRole, SAMPLES } from "../../facts/roles";
import type { Hit, Rule } from "../rule";

/** A template imports from the project that it is copied into, and a tool runs its hidden folder with packages of its own. */
const importsFromElsewhere = (path: string): boolean => hasRole(path, "template", ...SAMPLES) || /(?:^|\/)\.[^/]+\//.test(path);

const MESSAGES = {
  package: (name: string): Text =>
    t(
      `No manifest, workspace or alias knows "${name}". Check that it is the package you mean and declare it, or use one that the project has.`,
      `没有任何清单、工作区或别名声明 "${name}"。请确认它就是你要的包并声明它，或改用项目已有的包。`,
    ),
  file: (name: string): Text =>
    t(
      `"${name}" leads to no file. Correct the path or its letter case, or add the file to the change.`,
      `"${name}" 不指向任何文件。请更正路径或其大小写，或把该文件加入改动。`,
    ),
};

export const undeclaredImport: Rule = {
  name: "undeclared-import",
  phase: 2,
  mayBeBug: true,
  label: t("undeclared import", "未声明的导入"),
  summary: t("An import of a package that nothing declares, or of a file that is not there.", "导入了未声明的包，或不存在的文件。"),
  grades: ["suspect"],
  reads: ["code"],
  needs: "dependencies",
  roles: { example: "skip" },
  waivers: ["no-unresolved", "no-extraneous-dependencies", "no-missing-import", "no-missing-require", "noUndeclaredDependencies"],
  trigger: /\b(?:from|import|require)[\s(]*["']/,
  async check(document, { repository, lacksSurroundings }) {
    if (lacksSurroundings) return [];
    const { specifiers, lacks } = document.codeLanguage.dependencies!;
    const tree = { ...surroundingsOf(repository, document), list: () => repository.list() };
    const wasThere = (name: string): boolean => [`"${name}"`, `'${name}'`].some((quoted) => document.oldText?.includes(quoted));
    const added = specifiers(document).filter((specifier) => document.touches(specifier) && !wasThere(specifier.name));
    const hits: Hit[] = [];
    for (const [first] of groupBy(added, ({ target }) => target).values()) {
      const { start, end, name } = first!;
      const lack = await lacks(document, name, tree);
      if (lack) hits.push({ start, end, message: MESSAGES[lack === "file" ? "file" : "package"](name), isExcused: lack === "declaration" });
    }
    return hits.length > 0 && importsFromElsewhere(document.path) ? [] : hits;
  },
};
