import { object, texts } from "../../../base/schema";
import type { Option } from "../rule";

export const OPTIONS: Option<{ budget?: number; terms?: string[]; ledgers?: string[] }> = {
  key: "tombstone",
  schema: object({
    budget: { type: "integer", minimum: 0, description: "How many a change may have before the rule's action applies. Default 0." },
    terms: texts("Words of the project's domain, which never count as an erased name."),
    ledgers: texts("Globs of documents whose job is history."),
  }),
  fallback: {},
};
