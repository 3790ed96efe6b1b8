// Keeps private details out of whatever deslop shows or stores. A mask has the length and the lines of what it hides.
import type { Text } from "../../base/text";
import type { LineEdit } from "../change/line-edits";
import type { Policy } from "../policy/policy";
import { blank, type Span } from "../syntax/region";
import type { Finding } from "./finding";

export type Mask = (text: string) => string;

const FILLER = "*";
/** A shorter value is hidden in a message only where it is a word. */
const MIN_PART_OF_WORD = 4;

/** A rule that the command line leaves out still hides what it knows. Only the config turns that off. */
function concealedIn(policy: Policy, text: string): Span[] {
  const rules = policy.rules.filter((rule) => rule.conceals && policy.settingOf(rule) !== "off");
  return rules.flatMap((rule) => rule.conceals!(text, (option) => policy.option(option)));
}

/** A value that is known in one place is hidden wherever else it stands as a word. */
export function maskOf(policy: Policy): Mask {
  return (text) => {
    const spans = concealedIn(policy, text);
    if (spans.length === 0) return text;
    const values = new Set(spans.map(({ start, end }) => text.slice(start, end)));
    const hide = (masked: string, { start, end }: Span): string =>
      masked.slice(0, start) + blank(text.slice(start, end), FILLER) + masked.slice(end);
    return spans.reduce(hide, text).replace(/[\w-]+/g, (word) => (values.has(word) ? blank(word, FILLER) : word));
  };
}

export function maskedEdit(edit: LineEdit, mask: Mask): LineEdit {
  const [removed, inserted] = [edit.removed.map(mask), edit.inserted.map(mask)];
  const isSame = [...removed, ...inserted].join("\n") === [...edit.removed, ...edit.inserted].join("\n");
  return isSame ? edit : { ...edit, removed, inserted };
}

/** A message quotes its lines with single spaces, and may cut the quotation short in the middle of a value. */
function withoutValue(message: string, spelled: string): string {
  const value = spelled.trim().replace(/\s+/g, " ");
  if (value.length < MIN_PART_OF_WORD) return message.replace(/\w+|[^\w\s]+/g, (word) => (word === value ? blank(word, FILLER) : word));
  let masked = message.replaceAll(value, blank(value, FILLER));
  for (let length = Math.min(value.length - 1, message.length); length >= MIN_PART_OF_WORD; length--)
    masked = masked.replaceAll(`${value.slice(0, length)}…`, `${FILLER.repeat(length)}…`);
  return masked;
}

/** `source` is the finding's lines. */
export function maskedFinding(finding: Finding, source: string, policy: Policy): Finding {
  const values = concealedIn(policy, source).map(({ start, end }) => source.slice(start, end));
  if (values.length === 0) return finding;
  const hide = ({ en, zh }: Text): Text => ({ en: values.reduce(withoutValue, en), zh: values.reduce(withoutValue, zh) });
  const text = maskOf(policy)(source).slice(0, finding.text.length);
  return {
    ...finding,
    text,
    label: hide(finding.label),
    message: hide(finding.message),
    whyNoEdit: finding.whyNoEdit && hide(finding.whyNoEdit),
  };
}
