// What the model must never see. A false alarm only leaves a finding to a person, so the patterns lean towards matching.
import { t } from "../../base/text";
import { HOME_PATH, SECRET, type Guard } from "../../core/facts/guards";

const matchesAny =
  (...patterns: RegExp[]): Guard["holds"] =>
  (text) =>
    patterns.some((pattern) => pattern.test(text));

const OCTET = String.raw`(?:25[0-5]|2[0-4]\d|[01]?\d?\d)`;
const GROUPS = "[0-9a-f]{1,4}(?::[0-9a-f]{1,4})";
const IPV6 = new RegExp(`(?<![a-z0-9])(?:${GROUPS}{5,7}|(?:${GROUPS}{0,6})?::(?:${GROUPS}{0,6})?)(?![a-z0-9])`, "gi");
const SLICE = /(?<=[\w)\]]\[)\d{0,3}::\d{0,3}(?=\])/g;

/** Python's `items[::2]` and Rust's `a::b` have the form of an address too. */
function holdsIpv6(text: string): boolean {
  return [...text.replace(SLICE, "").matchAll(IPV6)].some(([match]) => /\d|[a-f]{4}:/i.test(match));
}

export const BUILT_IN_GUARDS: readonly Guard[] = [
  SECRET,
  HOME_PATH,
  { name: t("an email address", "电子邮件地址"), holds: matchesAny(/[\p{L}\p{N}_+"-]@(?:[\p{L}\p{N}-]{1,63}\.){1,8}\p{L}{2}/u) },
  {
    name: t("a MAC address", "MAC 地址"),
    holds: matchesAny(/(?<![0-9a-f])[0-9a-f]{2}(?:[:-][0-9a-f]{2}){5}(?![0-9a-f])/i, /\b[0-9a-f]{4}\.[0-9a-f]{4}\.[0-9a-f]{4}\b/i),
  },
  { name: t("an IPv4 address", "IPv4 地址"), holds: matchesAny(new RegExp(String.raw`(?<!\d)${OCTET}(?:\.${OCTET}){3}(?!\d)`)) },
  { name: t("an IPv6 address", "IPv6 地址"), holds: holdsIpv6 },
  {
    name: t("a phone number", "电话号码"),
    holds: matchesAny(
      /\+\(?[1-9](?:[ ().-]{0,2}\d){7,14}(?!\d)/,
      /(?<!\d)(?:\(\d{2,5}\) ?|\d{3}[ .-])\d{3,5}[ .-]\d{4}(?!\d)/,
      /(?<![\d.])1[3-9]\d{9}(?!\d)/,
      /(?<![\d.:-])0[1-9](?:[ /-]?\d){8,10}(?![\d:])/,
      /["'](?:\d{3}-\d{4}|[2-9]\d\d[2-9]\d{6})["']/,
      /(?:phone|\btel|mobile|fax|\bcall|电话|手机)[^\d\n]{0,20}\d(?:[ .-]?\d){6}/i,
    ),
  },
];

/** A text as it is written, and as it reads without escapes, invisible marks and full-width forms. */
function readings(text: string): string[] {
  const plain = text
    .replace(/\p{Cf}/gu, "")
    .normalize("NFKC")
    .replace(/\p{Pd}/gu, "-");
  const unescaped = plain
    .replace(/\\[nrt]/g, " ")
    .replaceAll("\\", "")
    .replaceAll("%40", "@");
  return [text, plain, unescaped];
}

/** The first guard that any of the texts trips. */
export function trippedGuard(guards: readonly Guard[], ...texts: string[]): Guard | undefined {
  const all = texts.flatMap(readings);
  return guards.find(({ holds }) => all.some(holds));
}
