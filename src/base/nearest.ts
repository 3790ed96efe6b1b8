import { levenshtein } from "./libraries";
import { t, type Text } from "./text";

/** The known name that is closest to a mistyped one, or all of them if none shares half its letters. */
export function didYouMean(name: string, known: readonly string[]): Text {
  const { closest, distance } = levenshtein();
  const typed = name.slice(0, 100);
  const nearest = closest(typed, known);
  if (distance(typed, nearest) > Math.max(typed.length, nearest.length) / 2)
    return t(`The choices are ${known.join(", ")}.`, `可选项：${known.join("、")}。`);
  return t(`Did you mean "${nearest}"?`, `是否想写 "${nearest}"？`);
}
