// The map of the tree. Each folder and file is a panel, and the style shows the one that the address names.
import { t, type Lang, type Text } from "../../../../base/text";
import { many, whole } from "../../../../report/figures";
import { sourceLine } from "../../../../report/finding-lines";
import { markup, table, type Markup } from "../../../../report/page/markup";
import { percentage } from "../../../../report/page/plot";
import type { AuditFinding } from "../../admit-hits";
import { TONES, toneOf } from "../wording";
import type { Place } from "./places";
import { tile, type Box } from "./treemap";

/** The shape that the tiles are laid out for. They stretch with the page. */
const AREA: Box = { x: 0, y: 0, width: 2, height: 1 };
/** A smaller tile has no room for a label. */
const LABELLED = { width: 0.13, height: 0.11, widthOnPhone: 0.3 };
const MAX_CHILDREN = 100;
const MAX_FINDINGS = 30;
const COLUMNS = [t("Name", "名称"), t("Lines", "行数"), t("Findings", "发现"), t("Score", "评分")];

export const linkTo = (place: Place | undefined, content: Markup | string): Markup =>
  place?.id ? markup`<a href="#${place.id}">${content}</a>` : markup`${content}`;

function figuresOf({ lines, findings, score }: Place): Text {
  return t(
    `score ${score}, ${many(lines, "line")}, ${many(findings, "finding")}`,
    `评分 ${score}，${whole(lines)} 行，${whole(findings)} 项发现`,
  );
}

function leftOut(count: number, lang: Lang): Markup | false {
  return count > 0 && markup`<p class="soft">${t(`… and ${whole(count)} more.`, `……另有 ${whole(count)} 项。`)[lang]}</p>`;
}

function tileOf(place: Place, { x, y, width, height }: Box, lang: Lang): Markup {
  const hasRoom = width >= LABELLED.width && height >= LABELLED.height;
  const label = hasRoom && markup`<text x="7" y="18">${place.name}</text><text class="figure" x="7" y="35">${place.score}</text>`;
  const shape = markup`<svg class="${toneOf(place.score)}${width < LABELLED.widthOnPhone && " slim"}" x="${percentage(x / AREA.width)}" y="${percentage(y)}" width="${percentage(width / AREA.width)}" height="${percentage(height)}"><title>${place.name}: ${figuresOf(place)[lang]}</title><rect width="100%" height="100%"/>${label}</svg>`;
  return linkTo(place, shape);
}

function folderBody({ children }: Place, lang: Lang): Markup {
  const shown = children.slice(0, MAX_CHILDREN);
  const boxes = tile(
    shown.map(({ lines }) => Math.max(1, lines)),
    AREA,
  );
  const rows = shown.map((child) => [
    linkTo(child, markup`<code class="path">${child.name}</code>`),
    whole(child.lines),
    whole(child.findings),
    child.score,
  ]);
  const asTable = t("As a table", "以表格显示")[lang];
  return markup`<svg class="tiles">${shown.map((child, index) => tileOf(child, boxes[index]!, lang))}</svg>${leftOut(children.length - shown.length, lang)}
<details><summary>${asTable}</summary>${table(
    asTable,
    COLUMNS.map((name) => name[lang]),
    rows,
  )}</details>`;
}

export function findingItem({ rule, path, line, text, message }: AuditFinding, lang: Lang): Markup {
  return markup`<li><p><span class="action warn">${rule}</span> <code>${path}:${line}</code></p>${text.trim() && markup`<pre translate="no">${sourceLine(text.trim())}</pre>`}<p class="soft">${message[lang]}</p></li>\n`;
}

function fileBody(findings: readonly AuditFinding[], lang: Lang): Markup {
  const shown = findings.slice(0, MAX_FINDINGS);
  return markup`<ul class="samples">${shown.map((finding) => findingItem(finding, lang))}</ul>${leftOut(findings.length - shown.length, lang)}`;
}

function panel(place: Place, lang: Lang): Markup {
  const nameOf = ({ name }: Place): string => name || "./";
  const trail: Markup[] = [];
  for (let above = place.parent; above; above = above.parent) trail.unshift(linkTo(above, nameOf(above)));
  return markup`<div class="card panel${!place.parent && " root"}" id="${place.id}"><p><code>${trail}${nameOf(place)}</code> <span class="soft">${figuresOf(place)[lang]}</span></p>
${place.file ? fileBody(place.file.findings, lang) : folderBody(place, lang)}</div>\n`;
}

/** The root stands last, so that the style can hide it behind any other that is named. */
export function treeMap([root, ...others]: readonly Place[], lang: Lang): Markup {
  const help = t(
    "Area is lines, and colour is the score. Click a folder or a file to open it.",
    "面积表示行数，颜色表示评分。点击文件夹或文件即可展开。",
  );
  return markup`<p class="soft">${help[lang]}</p>
<div>${others.map((place) => panel(place, lang))}${panel(root!, lang)}</div>
<ul class="legend"><li class="good">≥ ${TONES.good}</li><li class="fair">≥ ${TONES.fair}</li><li class="poor">&lt; ${TONES.fair}</li></ul>`;
}
