// A preset is a table from a hit's grade to its action.
import type { Grade } from "../rules/rule";

export type Action = "fix" | "block" | "warn";

/** The action where an edit is safe, and the one where none is. */
export type Actions = readonly [withEdit: Action, withoutEdit: "block" | "warn"];

interface PresetTable {
  /** Whether a hit counts although its context excuses it. */
  includesExcused?: boolean;
  /** Whether clutter and matters of taste count. */
  isCleanUp?: boolean;
  actions: Readonly<Record<Grade, Actions>>;
}

export const FIX_OR_BLOCK: Actions = ["fix", "block"];
export const BLOCK: Actions = ["block", "block"];
export const WARN: Actions = ["warn", "warn"];
const FIX_OR_WARN: Actions = ["fix", "warn"];

const GENTLE = { forbidden: WARN, barred: WARN, certain: WARN, likely: WARN, suspect: WARN, taste: WARN, advice: WARN };
const RECOMMENDED = { ...GENTLE, forbidden: FIX_OR_BLOCK, barred: BLOCK, certain: FIX_OR_WARN };

export const PRESETS = ["recommended", "tidy", "strict", "gentle"] as const;
export type Preset = (typeof PRESETS)[number];

export const PRESET_TABLES: Readonly<Record<Preset, PresetTable>> = {
  recommended: { actions: RECOMMENDED },
  tidy: { isCleanUp: true, actions: { ...RECOMMENDED, taste: FIX_OR_WARN } },
  strict: { includesExcused: true, actions: { ...RECOMMENDED, certain: FIX_OR_BLOCK, likely: FIX_OR_BLOCK } },
  gentle: { actions: GENTLE },
};
