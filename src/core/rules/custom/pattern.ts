import { UserError } from "../../../base/errors";
import { t, type Text } from "../../../base/text";
import type { Place } from "../rule";

/** An entry of the config's `patterns`. It has `match`, or `code`, or only `files`. */
export interface PatternConfig {
  name: string;
  match?: string;
  in?: Place[];
  code?: string;
  files?: string[];
  action?: "fix" | "block" | "warn" | "off";
  replace?: string;
  message?: string;
}

/** A pattern, with what its rule needs to know of the config that holds it. */
export interface Pattern extends Omit<PatternConfig, "message"> {
  message: Text;
  /** The config file, for errors. */
  origin: string;
  /** Whether `files` takes a path. */
  takes(path: string): boolean;
}

export function unusable({ origin, name }: Pattern, why: Text): UserError {
  return new UserError(t(`${origin}: The pattern "${name}" is not usable: ${why.en}.`, `${origin}：模式 "${name}" 无法使用：${why.zh}。`));
}
