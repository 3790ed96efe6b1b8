import { t } from "../../../base/text";
import type { Option, Rule } from "../rule";

export const MAX_COMPLEXITY: Option<number | undefined> = {
  key: "maxComplexity",
  schema: {
    type: "integer",
    minimum: 1,
    description:
      "The cognitive complexity that the audit allows a function. Without it, 15 to 65 by how deep the function nests, and more for its guards.",
  },
  fallback: undefined,
  isPerFile: true,
};

export const complexFunction: Rule = {
  name: "complex-function",
  phase: 2,
  label: t("complex function", "复杂的函数"),
  summary: t("A function whose cognitive complexity is past its limit.", "认知复杂度超过上限的函数。"),
  grades: ["likely"],
  reads: ["code"],
  needs: "structure",
  options: [MAX_COMPLEXITY],
  waivers: ["sonarjs/cognitive-complexity", "clippy::cognitive_complexity", "gocognit", "java:S3776"],
};
