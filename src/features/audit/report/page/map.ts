// The map of the tree. Each folder and file is a panel, and the style shows the one that the address names.
import { compareStrings, groupBy, sumBy } from "../../../../base/collections";
import { t, type Text } from "../../../../base/text";
import type { AuditFinding } from "../../../../core/engine/analyse-tree";
import { listed, whole } from "../../../../report/figures";
import { sourceLine } from "../../../../report/finding-lines";
import { markup, type Content, type Markup } from "../../../../report/page/markup";
import { htmlTable, pathCode, sampleList, soft } from "../../../../report/page/parts";
import { percentage } from "../../../../report/page/plot";
import type { FileHealth } from "../../file-health";
import type { Health } from "../../health";
import { scoreOf, sumOf, type Axis } from "../../score";
import { amount, outOfFull, toneOf, TONES } from "../wording";

/** The shape that the tiles are laid out for. They stretch with the page. */
const AREA: Box = { x: 0, y: 0, width: 2, height: 1 };
/** A smaller tile has no room for a label. */
const LABELLED = { width: 0.13, height: 0.11, widthOnPhone: 0.3 };
const MAX_CHILDREN = 100;
const MAX_FINDINGS = 30;
const COLUMNS = [t("Name", "名称"), t("Lines", "行数"), t("Findings", "发现"), t("Score", "评分")];

/** A folder or a file. */
export interface Entry {
  /** From its parent. A folder's ends in a slash, and takes in the folders that hold nothing else. */
  name: string;
  parent?: Entry;
  /** The largest first. */
  children: Entry[];
  file?: FileHealth;
  lines: number;
  findings: number;
  score: number;
  /** Set where it has a panel of its own. */
  id?: string;
}

/** A browser is slow to open a page with many more. */
const MAX_PANELS = 1500;

function entryOf(files: readonly FileHealth[], above: string, axes: readonly Axis[], parent?: Entry): Entry {
  const [first, last] = [files[0]!.path, files.at(-1)!.path];
  const isFile = parent !== undefined && files.length === 1;
  let shared = above.length;
  while (shared < first.length && first[shared] === last[shared]) shared++;
  const path = isFile ? first : first.slice(0, first.lastIndexOf("/", shared - 1) + 1);
  const entry: Entry = {
    name: path.slice(above.length),
    parent,
    children: [],
    file: isFile ? files[0] : undefined,
    lines: sumBy(files, ({ lines }) => lines),
    findings: sumBy(files, ({ findings }) => findings.length),
    score: scoreOf(sumOf(files), axes).score,
  };
  const groups = isFile ? [] : groupBy(files, (file) => file.path.slice(path.length).split("/")[0]).values();
  entry.children = [...groups]
    .map((group) => entryOf(group, path, axes, entry))
    .sort((a, b) => b.lines - a.lines || compareStrings(a.name, b.name));
  return entry;
}

/**
 * The entries that get a panel, the root first. `files` are in order of path. A folder has at least the findings and lines of
 * what it holds, so none is left out above an entry that is in.
 */
export function panelsOf({ files, axes }: Health): Entry[] {
  const entries = [
    entryOf(
      files,
      "",
      axes.map(({ axis }) => axis),
    ),
  ];
  for (const entry of entries) for (const child of entry.children) entries.push(child);
  const panels = entries
    .filter(({ file, findings }) => !file || findings > 0)
    .sort((a, b) => b.findings - a.findings || b.lines - a.lines)
    .slice(0, MAX_PANELS);
  panels.forEach((entry, index) => (entry.id = `p${index}`));
  return panels;
}

export const linkTo = (entry: Entry | undefined, content: Markup | string): Markup =>
  entry?.id ? markup`<a href="#${entry.id}">${content}</a>` : markup`${content}`;

interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** A box for each weight, of an area in proportion to it. The weights are halved again and again across the longer side, so boxes are squarest when the heaviest come first. */
export function tile(weights: readonly number[], box: Box): Box[] {
  if (weights.length <= 1) return weights.map(() => box);
  const total = sumBy(weights, Number);
  let [count, taken] = [1, weights[0]!];
  while (count < weights.length - 1 && taken + weights[count]! / 2 < total / 2) taken += weights[count++]!;
  const [start, side] = box.width >= box.height ? (["x", "width"] as const) : (["y", "height"] as const);
  const length = (box[side] * taken) / total;
  const rest = { ...box, [start]: box[start] + length, [side]: box[side] - length };
  return [...tile(weights.slice(0, count), { ...box, [side]: length }), ...tile(weights.slice(count), rest)];
}

function figuresOf({ lines, findings, score }: Entry): Text {
  return listed([t(`score ${outOfFull(score)}`, `评分 ${outOfFull(score)}`), amount(lines, "line"), amount(findings, "finding")]);
}

function leftOut(count: number): Markup | false {
  return count > 0 && soft(t(`… and ${whole(count)} more.`, `……另有 ${whole(count)} 项。`));
}

function tileOf(entry: Entry, { x, y, width, height }: Box): Markup {
  const hasRoom = width >= LABELLED.width && height >= LABELLED.height;
  const label =
    hasRoom && markup`<text x="7" y="18">${entry.name}</text><text class="figure" x="7" y="35">${outOfFull(entry.score)}</text>`;
  const shape = markup`<svg class="${toneOf(entry.score)}${width < LABELLED.widthOnPhone && " slim"}" x="${percentage(x / AREA.width)}" y="${percentage(y)}" width="${percentage(width / AREA.width)}" height="${percentage(height)}"><title>${entry.name}: ${figuresOf(entry)}</title><rect width="100%" height="100%"/>${label}</svg>`;
  return linkTo(entry, shape);
}

function folderBody({ children }: Entry): Markup {
  const shown = children.slice(0, MAX_CHILDREN);
  const boxes = tile(
    shown.map(({ lines }) => Math.max(1, lines)),
    AREA,
  );
  const rows = shown.map((child) => [
    linkTo(child, pathCode(child.name)),
    whole(child.lines),
    whole(child.findings),
    outOfFull(child.score),
  ]);
  const asTable = t("As a table", "以表格显示");
  return markup`<svg class="tiles">${shown.map((child, index) => tileOf(child, boxes[index]!))}</svg>${leftOut(children.length - shown.length)}
<details><summary>${asTable}</summary>${htmlTable(asTable, COLUMNS, rows)}</details>`;
}

export function findingItem({ rule, path, line, text, message }: AuditFinding): Markup {
  return markup`<li><p><span class="action warn">${rule}</span> <code>${path}:${line}</code></p>${text.trim() && markup`<pre translate="no">${sourceLine(text.trim())}</pre>`}${soft(message)}</li>\n`;
}

const fileBody = (findings: readonly AuditFinding[]): Content => [
  sampleList(findings.slice(0, MAX_FINDINGS).map(findingItem)),
  leftOut(findings.length - MAX_FINDINGS),
];

function panel(entry: Entry): Markup {
  const nameOf = ({ name }: Entry): string => name || "./";
  const trail: Markup[] = [];
  for (let above = entry.parent; above; above = above.parent) trail.unshift(linkTo(above, nameOf(above)));
  return markup`<div class="card panel${!entry.parent && " root"}" id="${entry.id}"><p><code>${trail}${nameOf(entry)}</code> <span class="soft">${figuresOf(entry)}</span></p>
${entry.file ? fileBody(entry.file.findings) : folderBody(entry)}</div>\n`;
}

/** The root stands last, so that the style can hide it behind any other that is named. */
export function treeMap([root, ...others]: readonly Entry[]): Markup {
  const help = t(
    "Area is lines. Colour and figure are the score. Click a folder or a file to open it.",
    "面积表示行数，颜色和数字表示评分。点击文件夹或文件即可展开。",
  );
  return markup`${soft(help)}
<div>${others.map(panel)}${panel(root!)}</div>
<ul class="legend"><li class="good">≥ ${outOfFull(TONES.good)}</li><li class="fair">≥ ${outOfFull(TONES.fair)}</li><li class="poor">&lt; ${outOfFull(TONES.fair)}</li></ul>`;
}
