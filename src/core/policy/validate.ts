// Checks a value against the little of JSON Schema that the config uses. A full validator takes longer to load than a hook may run.
import { isRecord } from "../../base/json";
import { didYouMean } from "../../base/nearest";
import type { Schema } from "../../base/schema";
import { joinTexts, t, type Text } from "../../base/text";

const TYPES: Readonly<Record<NonNullable<Schema["type"]>, { fits(value: unknown): boolean; name: Text }>> = {
  object: { fits: isRecord, name: t("an object", "对象") },
  array: { fits: Array.isArray, name: t("a list", "列表") },
  string: { fits: (value) => typeof value === "string" && value !== "", name: t("a string that is not empty", "非空字符串") },
  integer: { fits: Number.isInteger, name: t("a whole number", "整数") },
};

function objectFault(value: Record<string, unknown>, schema: Schema, at: string): Text | undefined {
  const { properties = {}, required = [], additionalProperties } = schema;
  const nameOf = (key: string): string => (at ? `${at}.${key}` : key);
  for (const [key, entry] of Object.entries(value)) {
    const known = Object.hasOwn(properties, key) ? properties[key] : additionalProperties;
    if (!known)
      return joinTexts(t(`Unknown key "${nameOf(key)}".`, `未知的键 "${nameOf(key)}"。`), didYouMean(key, Object.keys(properties)));
    const fault = faultOf(entry, known, nameOf(key));
    if (fault) return fault;
  }
  const missing = required.find((key) => !(key in value));
  return missing ? t(`"${nameOf(missing)}" is missing.`, `缺少 "${nameOf(missing)}"。`) : undefined;
}

/** The first thing wrong with a value, if anything is. */
export function faultOf(value: unknown, schema: Schema, at = ""): Text | undefined {
  if (schema.anyOf) return faultOf(value, schema.anyOf.find(({ type }) => TYPES[type!].fits(value)) ?? schema.anyOf[0]!, at);
  if (schema.minLength === 0 && value === "") return undefined;
  const name = at || "config";
  const given = JSON.stringify(value);
  if (schema.enum && !schema.enum.includes(value as string)) {
    const choices = schema.enum.map((choice) => JSON.stringify(choice)).join(", ");
    return t(`"${name}" must be one of ${choices}, not ${given}.`, `"${name}" 必须是 ${choices} 之一，而不是 ${given}。`);
  }
  const type = schema.type && TYPES[schema.type];
  if (type && !type.fits(value))
    return t(`"${name}" must be ${type.name.en}, not ${given}.`, `"${name}" 必须是${type.name.zh}，而不是 ${given}。`);
  if (schema.minimum !== undefined && (value as number) < schema.minimum)
    return t(`"${name}" must be at least ${schema.minimum}.`, `"${name}" 不能小于 ${schema.minimum}。`);
  if (schema.pattern && !new RegExp(schema.pattern).test(value as string))
    return t(
      `"${name}" must match ${schema.pattern}, and ${given} does not.`,
      `"${name}" 必须匹配 ${schema.pattern}，而 ${given} 不匹配。`,
    );
  if (schema.items) return (value as unknown[]).map((item, index) => faultOf(item, schema.items!, `${at}[${index}]`)).find(Boolean);
  return schema.type === "object" ? objectFault(value as Record<string, unknown>, schema, at) : undefined;
}
