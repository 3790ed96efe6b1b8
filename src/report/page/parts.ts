// What the pages of the audit and of a replay are built from.
import { compact } from "../../base/collections";
import { crypto } from "../../base/libraries";
import type { Lang, Text } from "../../base/text";
import { markup, Markup, type Content } from "./markup";
import { STYLE } from "./style";

type Section = [heading: Text, body: Content] | false | undefined;

/** A page that has no script and loads nothing. Its policy allows only its own style.  */
export function wholePage(title: Text, opening: Content, sections: Section[], lang: Lang): string {
  const policy = `default-src 'none'; style-src 'sha256-${crypto().createHash("sha256").update(STYLE).digest("base64")}'; base-uri 'none'; form-action 'none'`;
  return markup`<!doctype html>
<html lang="${lang === "zh" ? "zh-Hans" : "en"}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${new Markup(() => policy)}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>${new Markup(() => STYLE)}</style>
</head>
<body>
<main>
<h1>${title}</h1>
${opening}
${compact(sections).map(([heading, body]) => markup`<section><h2>${heading}</h2>\n${body}</section>\n`)}
</main>
</body>
</html>
`.sourceIn(lang);
}

export const soft = (content: Content): Markup => markup`<p class="soft">${content}</p>`;
export const card = (content: Content): Markup => markup`<div class="card">${content}</div>`;
export const pathCode = (path: string): Markup => markup`<code class="path">${path}</code>`;
export const gapList = (gaps: readonly Text[]): Markup => markup`<ul class="gaps">${gaps.map((text) => markup`<li>${text}</li>`)}</ul>`;
export const sampleList = (items: Markup[]): Markup => markup`<ul class="samples">${items}</ul>`;
export const folded = (summary: Content, body: Content): Markup =>
  markup`<details class="card"><summary>${summary}</summary>${body}</details>\n`;

/** The first cell of each row is its heading. The frame scrolls on a narrow screen, so a keyboard must be able to reach it. */
export function htmlTable(label: Content, columns: readonly Content[], rows: readonly Content[][]): Markup {
  return markup`<div class="frame" role="group" aria-label="${label}" tabindex="0"><table>
<thead><tr>${columns.map((name) => markup`<th scope="col">${name}</th>`)}</tr></thead>
<tbody>${rows.map(([head, ...cells]) => markup`<tr><th scope="row">${head}</th>${cells.map((cell) => markup`<td>${cell}</td>`)}</tr>\n`)}</tbody>
</table></div>`;
}
