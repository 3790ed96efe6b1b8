import type { Lang } from "../base/text";
import type { Analysis } from "../core/engine/finding";
import type { Rule } from "../core/rules/rule";

export type Formatter = (analysis: Analysis, context: { rules: readonly Rule[]; lang: Lang }) => string;

/** The formats for CI. An entry point hands them in, which keeps them out of the hooks' bundle. */
export type Formatters = Readonly<Record<"sarif" | "github", Formatter>>;
