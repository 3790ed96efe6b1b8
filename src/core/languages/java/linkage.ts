// A class is known by its simple name, so a use of that name is a use of every class that has it.
import { posix } from "node:path";
import { indexBy } from "../../../base/collections";
import { withoutEnding } from "../../../base/folders";
import { endOfDeclaration } from "../../syntax/brackets";
import { spanOf } from "../../syntax/region";
import {
  nearestManifests,
  type Audience,
  type Declaration,
  type Layout,
  type Linkage,
  type LinkedTree,
  type Outline,
  type Use,
} from "../model/linkage";
import type { Source } from "../model/source";

const TYPE = /(?<![\w.])(?:class|interface|enum|record)\s+(\w+)([^{]*)/;
/** Only these are sure to override nothing. */
const METHOD =
  /^[ \t]+((?:(?:public|protected|private|static|final|synchronized) +)+)(?:<[^\n(){}=]{1,200}> +)?[\w.]+(?:<[^\n(){}=]{1,200}>)?(?:\[\])* +([a-z]\w*) *\(/gm;
/** A framework finds a class or a member by any other annotation. */
const ANNOTATION = /@(?!(?:Override|Deprecated|SuppressWarnings|FunctionalInterface|SafeVarargs|Nullable|No[nt][nN]ull|interface)\b)\w/;
/** The runtime, serialisation and bean properties call these. */
const CALLED_BY_NAME =
  /^(?:main|(?:pre|agent)main|(?:read|write)(?:Object\w*|Resolve|Replace)|valueOf|fromString|provider|[gs]et[A-Z]\w*)$/;
const COMPUTED_LOAD = /\b(?:Class\.forName|loadClass|new Reflections|new ClassGraph|ClassPath\.from)\(\s*/g;
/** A method whose name is spelt out in a string is mentioned there. */
const REFLECTS = /\bget(?:Declared)?Method(?:s\(|\((?!\s*(?:\)|" *"\s*[,)])))|\bMethodHandles\b/;
/** In a pom or a Gradle script. */
const COMMENT = /<!--[^]*?-->|^\s*\/\/.*/gm;
const IS_APPLICATION = /mainClass|Main-Class|spring-boot-maven-plugin|org\.springframework\.boot|com\.android\.application/;
const IS_PUBLISHED = /maven-publish|java-library|<distributionManagement>|maven-(?:source|gpg)-plugin|<scm>/;
/** A tool runs every class that it finds there. */
const MIGRATION = /(?:^|\/)migrations?\//;
const MAX_NAMESAKES = 20;

function methodsOf(code: string): Declaration[] {
  return [...code.matchAll(METHOD)].flatMap(({ 0: head, 1: modifiers, 2: name, index }): Declaration[] => {
    if (!/private|static/.test(modifiers!)) return [];
    const before = code.slice(Math.max(0, index - 500), index).trimEnd();
    const isRegistered = !/[;{}]$/.test(before) || CALLED_BY_NAME.test(name!);
    const start = index + head.search(/\S/);
    return [
      {
        name: name!,
        start,
        end: endOfDeclaration(code, start),
        isFunction: true,
        isExported: !modifiers!.includes("private"),
        isRegistered,
      },
    ];
  });
}

/** Each stands after the end of the last, however its annotations and modifiers are laid out. */
function typesOf(code: string): { declaration: Declaration; hasParent: boolean }[] {
  const types: ReturnType<typeof typesOf> = [];
  for (let from = 0, match = TYPE.exec(code); match; match = TYPE.exec(code.slice(from))) {
    const { 1: name, 2: header, index } = match;
    const modifiers = code
      .slice(from, from + index)
      .split(";")
      .at(-1)!;
    const [start, end] = [from + index - modifiers.trimStart().length, endOfDeclaration(code, from + index)];
    const declaration = { name: name!, start, end, isFunction: false, isExported: /\bpublic\b/.test(modifiers), isRegistered: true };
    types.push({ declaration, hasParent: /\b(?:extends|implements)\b/.test(header!) });
    from = end;
  }
  return types;
}

function outline({ code }: Source): Outline {
  const types = typesOf(code);
  const isProgram = types.length === 0 || /\bvoid\s+(?:pre|agent)?main\s*\(|\bnative\s/.test(code) || ANNOTATION.test(code);
  return {
    uses: [...new Set(code.match(/\b[A-Z]\w*/g))].map((specifier): Use => ({ specifier, start: 0, timing: "never" })),
    declarations: [...types.map(({ declaration }) => declaration), ...methodsOf(code)],
    // A scan of the class path finds a class by what it extends.
    nature: isProgram ? "program" : types.some(({ hasParent }) => hasParent) ? "acts" : "declares",
    isReflective: REFLECTS.test(code),
    computedLoads: [...code.matchAll(COMPUTED_LOAD)].map((match) => spanOf(match).end),
  };
}

function layoutOf(tree: LinkedTree): Layout {
  const projects = nearestManifests(tree, ["pom.xml", "build.gradle", "build.gradle.kts"], (_folder, ...texts) => ({
    isApplication: texts.some((text) => IS_APPLICATION.test(text.replace(COMMENT, ""))),
    isPublished: texts.some((text) => IS_PUBLISHED.test(text)),
  }));
  const typesIn = (path: string): string[] =>
    tree.outlines.get(path)!.declarations.flatMap(({ name, isFunction }) => (isFunction ? [] : name));
  const byName = indexBy(tree.outlines.keys(), (path) => [posix.basename(path, ".java"), ...typesIn(path)]);
  const isCommon = (name: string): boolean => (byName.get(name)?.length ?? 0) > MAX_NAMESAKES;

  function audienceOf(path: string): Audience {
    if (!tree.outlines.get(path)!.declarations.some(({ isFunction, isExported }) => !isFunction && isExported)) return "private";
    const project = projects.of(path);
    if (!project?.isApplication || project.isPublished) return "public";
    return tree.outlines.get(path)!.nature === "declares" ? "private" : "open";
  }

  return {
    resolve: (_from, { specifier }) => (isCommon(specifier) ? [] : (byName.get(specifier) ?? []).map((path) => ({ path, isExact: false }))),
    isEntry: (path) => audienceOf(path) === "public" || MIGRATION.test(path) || isCommon(posix.basename(path, ".java")),
    audienceOf,
    projectOf: projects.projectOf,
  };
}

export const linkage: Linkage = {
  paths: /\.java$/,
  outline,
  layoutOf,
  moduleOf: withoutEnding,
  hasDottedNames: true,
  reflectsOnPrivate: true,
};
