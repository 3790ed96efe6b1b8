// HTML, in each language, in which every value is text unless it was itself made here.
import { inert } from "../../base/terminal-text";
import type { Lang, Text } from "../../base/text";

export class Markup {
  constructor(readonly sourceIn: (lang: Lang) => string) {}
}

type Content = Markup | Text | string | number | false | undefined | Content[];

function render(content: Content, lang: Lang): string {
  if (content instanceof Markup) return content.sourceIn(lang);
  if (content === false || content === undefined) return "";
  if (Array.isArray(content)) return content.map((each) => render(each, lang)).join("");
  return inert(typeof content === "object" ? content[lang] : String(content)).replace(/[&<>"']/g, (char) => `&#${char.charCodeAt(0)};`);
}

export function markup(parts: TemplateStringsArray, ...values: Content[]): Markup {
  return new Markup((lang) => parts.map((part, index) => part + render(values[index], lang)).join(""));
}

/** The first cell of each row is its heading. The frame scrolls on a narrow screen, so a keyboard must be able to reach it. */
export function table(label: Content, columns: readonly Content[], rows: readonly Content[][]): Markup {
  return markup`<div class="frame" role="group" aria-label="${label}" tabindex="0"><table>
<thead><tr>${columns.map((name) => markup`<th scope="col">${name}</th>`)}</tr></thead>
<tbody>${rows.map(([head, ...cells]) => markup`<tr><th scope="row">${head}</th>${cells.map((cell) => markup`<td>${cell}</td>`)}</tr>\n`)}</tbody>
</table></div>`;
}
