// HTML in which every value is text, unless it was itself made here.
import { inert } from "../../base/terminal-text";

export class Markup {
  constructor(readonly source: string) {}
}

type Content = Markup | string | number | false | undefined | readonly Content[];

function render(content: Content): string {
  if (content instanceof Markup) return content.source;
  if (content === false || content === undefined) return "";
  if (typeof content === "object") return content.map(render).join("");
  return inert(String(content)).replace(/[&<>"']/g, (char) => `&#${char.charCodeAt(0)};`);
}

export function markup(parts: TemplateStringsArray, ...values: Content[]): Markup {
  return new Markup(parts.map((part, index) => part + render(values[index])).join(""));
}

/** The first cell of each row is its heading. The frame scrolls on a narrow screen, so a keyboard must be able to reach it. */
export function table(label: string, columns: readonly string[], rows: readonly (readonly Content[])[]): Markup {
  return markup`<div class="frame" role="group" aria-label="${label}" tabindex="0"><table>
<thead><tr>${columns.map((name) => markup`<th scope="col">${name}</th>`)}</tr></thead>
<tbody>${rows.map(([head, ...cells]) => markup`<tr><th scope="row">${head}</th>${cells.map((cell) => markup`<td>${cell}</td>`)}</tr>\n`)}</tbody>
</table></div>`;
}
