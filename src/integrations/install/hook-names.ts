export const HOOKS = ["pre-commit", "commit-msg"] as const;
export type Hook = (typeof HOOKS)[number];
