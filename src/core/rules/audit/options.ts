import type { Option } from "../rule";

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

export const MAX_FOLDER_FILES: Option<number> = {
  key: "maxFolderFiles",
  schema: { type: "integer", minimum: 1, description: "How many source files the audit allows one folder. Default 50." },
  fallback: 50,
  isPerFile: true,
};
