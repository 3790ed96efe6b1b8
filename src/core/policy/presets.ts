// A preset is a table from a hit's grade to its action.
import type { Grade } from "../rules/rule";

export type Action = "fix" | "block" | "warn";

/** The action where an edit is safe, and the one where none is. */
export type Actions = readonly [withEdit: Action, withoutEdit: "block" | "warn"];

export interface PresetTable {
  /** Whether a hit counts although its context excuses it. */
  includesExcused: boolean;
  actions: Readonly<Record<Grade, Actions>>;
}

export const FIX_OR_BLOCK: Actions = ["fix", "block"];
export const BLOCK: Actions = ["block", "block"];
export const WARN: Actions = ["warn", "warn"];
const FIX_OR_WARN: Actions = ["fix", "warn"];

const ALL_WARN: PresetTable["actions"] = {
  forbidden: WARN,
  barred: WARN,
  certain: WARN,
  noted: WARN,
  likely: WARN,
  excessive: WARN,
  suspect: WARN,
  doubtful: WARN,
  advice: WARN,
};

export const PRESET_TABLES = {
  recommended: { includesExcused: false, actions: { ...ALL_WARN, forbidden: FIX_OR_BLOCK, barred: BLOCK, certain: FIX_OR_WARN } },
  strict: {
    includesExcused: true,
    actions: { ...ALL_WARN, forbidden: FIX_OR_BLOCK, barred: BLOCK, certain: FIX_OR_BLOCK, likely: FIX_OR_BLOCK, excessive: BLOCK },
  },
  gentle: { includesExcused: false, actions: ALL_WARN },
} as const satisfies Record<string, PresetTable>;

export type Preset = keyof typeof PRESET_TABLES;
export const PRESETS = Object.keys(PRESET_TABLES) as Preset[];
