// Numbers and dates as people read them, whatever their locale.
import { compact } from "../base/collections";
import { counted, t, type Text } from "../base/text";

const LAST_SECOND_OF_9999 = 253_402_300_799;

export const whole = (count: number): string => String(count).replace(/\B(?=(?:\d{3})+$)/g, ",");
/** In UTC. Git accepts times that a `Date` cannot hold. */
export const day = (time: number): string => new Date(1000 * Math.min(time, LAST_SECOND_OF_9999)).toISOString().slice(0, 10);
export const many = (count: number, noun: string): string => counted(count, noun).replace(String(count), whole(count));

/** Rounding never turns "some" into none or all. */
export function percent(part: number, all: number): string {
  if (part === 0 || part === all) return part === 0 ? "0%" : "100%";
  const shown = ((100 * part) / all).toFixed(1);
  return shown === "0.0" ? "<0.1%" : shown === "100.0" ? ">99.9%" : `${shown}%`;
}

export function listed(items: readonly (Text | false)[]): Text {
  const given = compact(items);
  return t(given.map(({ en }) => en).join(", "), given.map(({ zh }) => zh).join("，"));
}
