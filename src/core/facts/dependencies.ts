import type { Repository } from "../change/change";
import type { Lack, Specifier } from "../languages/model/dependencies";
import type { Document } from "./document";
import { surroundingsOf } from "./project";

/** The imports that the change brings to a file and that lead nowhere, each once. It needs a language with `dependencies`. */
export async function brokenImports(repository: Repository, document: Document): Promise<(Specifier & { lacks: Lack })[]> {
  const dependencies = document.codeLanguage.dependencies!;
  const tree = { ...surroundingsOf(repository, document), list: () => repository.list() };
  const wasThere = (name: string): boolean => [`"${name}"`, `'${name}'`].some((quoted) => document.oldText?.includes(quoted));
  const seen = new Set<string>();
  const broken = [];
  for (const specifier of dependencies.specifiers(document)) {
    if (!document.touches(specifier) || seen.has(specifier.target) || wasThere(specifier.name)) continue;
    seen.add(specifier.target);
    const lacks = await dependencies.lacks(document, specifier.name, tree);
    if (lacks) broken.push({ ...specifier, lacks });
  }
  return broken;
}
