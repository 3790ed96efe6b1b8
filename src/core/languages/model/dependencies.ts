import type { Span } from "../../syntax/region";
import type { Surroundings } from "./project";
import type { Source } from "./source";

/** The name by which a file asks for a module. */
export interface Specifier extends Span {
  name: string;
  /** The package or file that has to be there. */
  target: string;
}

/** With only a `declaration` lacking, the package is likely to be there all the same. */
export type Lack = "file" | "package" | "declaration";

/** For a language whose imports can be checked against the repository alone, and that has no compiler to insist on it. */
export interface Dependencies {
  /** The modules that a file cannot do without. */
  specifiers(source: Source): Specifier[];
  /** What the tree lacks for an import to work. Where it cannot tell, it lacks nothing. */
  lacks(source: Source, specifier: string, tree: Surroundings): Promise<Lack | undefined>;
}
