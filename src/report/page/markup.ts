// HTML, in each language, in which every value is text unless it was itself made here.
import { inert } from "../../base/terminal-text";
import type { Lang, Text } from "../../base/text";

export class Markup {
  constructor(readonly sourceIn: (lang: Lang) => string) {}
}

export type Content = Markup | Text | string | number | false | undefined | Content[];

function render(content: Content, lang: Lang): string {
  if (content instanceof Markup) return content.sourceIn(lang);
  if (content === false || content === undefined) return "";
  if (Array.isArray(content)) return content.map((each) => render(each, lang)).join("");
  return inert(typeof content === "object" ? content[lang] : String(content)).replace(/[&<>"']/g, (char) => `&#${char.charCodeAt(0)};`);
}

export function markup(parts: TemplateStringsArray, ...values: Content[]): Markup {
  return new Markup((lang) => parts.map((part, index) => part + render(values[index], lang)).join(""));
}
