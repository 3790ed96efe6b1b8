import { UserError } from "../base/errors";
import { t } from "../base/text";
import type { Invocation } from "./invocation";

/** Git reads a count as a 32-bit integer. */
export const ALL = 2 ** 31 - 1;

export function countOf({ flags }: Invocation, name: "max-count" | "samples" | "limit", least: number): number | undefined {
  const value = flags[name];
  if (value === undefined || value === "all") return value && ALL;
  if (/^\d+$/.test(value) && Number(value) >= least) return Math.min(Number(value), ALL);
  throw new UserError(
    t(
      `--${name} must be "all" or a whole number from ${least} up, not "${value}".`,
      `--${name} 必须是 "all" 或不小于 ${least} 的整数，而不是 "${value}"。`,
    ),
  );
}
