// The kinds of file that get committed by accident, as far as a path tells them.
import { posix } from "node:path";
import { t, type Text } from "../../../base/text";
import type { Repository } from "../../change/change";
import { hasRole, outsideDocs, SAMPLES } from "../../facts/roles";
import { languageOf } from "../../languages";
import { isWorkReport } from "./work-report";

export interface StrayKind {
  label: Text;
  /** What to do, besides taking the file out of the commit. */
  advice: Text;
  path: RegExp;
  /** A quick look that spares compiling `path`. */
  mayFit?(path: string): boolean;
  /** What else must hold. `match` is that of `path`. */
  confirm?(match: RegExpExecArray, repository: Repository): Promise<boolean>;
  /** Nobody commits such a file on purpose. */
  blocks?: boolean;
  /** Other files name it without meaning it to be committed. */
  isNamedAnyway?: boolean;
  /** It is stray in a folder of tests or examples too. */
  isStrayAnywhere?: boolean;
  /** The project seems to keep such files, so only a clean-up asks about one. */
  isKept?: boolean;
}

/** Where odd files are the point: test data, other people's code, and what a project hands out. */
const KEEPS_ANYTHING = /(?:^|\/)(?:test[-_]?cases|specs?|corpus|patches|deps)\//i;

export function keepsAnything(path: string): boolean {
  const folder = `${posix.dirname(path)}/`;
  // A folder of documents is no excuse, although `hasRole` takes it for examples.
  return KEEPS_ANYTHING.test(folder) || hasRole(outsideDocs(folder), "test", "template", ...SAMPLES);
}

const MIN_SHARED_LINES = 0.4;

async function isCopyOf(path: string, original: string, repository: Repository): Promise<boolean> {
  const linesOf = async (file: string): Promise<string[]> => (await repository.read(file))?.match(/\w.{10,}/g) ?? [];
  const [own, theirs] = [await linesOf(path), new Set(await linesOf(original))];
  return own.length > 0 && own.filter((line) => theirs.has(line)).length >= own.length * MIN_SHARED_LINES;
}

/** A database's own dump may end in .bak too, so the rest of the name must be that of a file. */
async function hasOriginal([, original]: RegExpExecArray, repository: Repository): Promise<boolean> {
  return languageOf(original!) !== undefined || /(?:^|\/)\.env\b/.test(original!) || (await repository.list()).includes(original!);
}

async function hasTestsElsewhere(_: RegExpExecArray, repository: Repository): Promise<boolean> {
  return (await repository.list()).some((path) => path.includes("/") && hasRole(path, "test"));
}

/** GitBook and mdBook keep their table of contents under this name. */
async function isNoContents([path]: RegExpExecArray, repository: Repository): Promise<boolean> {
  return path !== "SUMMARY.md" || !/\]\([^)]*\.md\)/.test((await repository.read(path)) ?? "");
}

async function readsAsReport({ input: path }: RegExpExecArray, repository: Repository): Promise<boolean> {
  return (
    !/readme|changelog|release|template|skill|agents|claude\.md/i.test(posix.basename(path)) &&
    isWorkReport((await repository.read(path)) ?? "")
  );
}

const BACKUP = { label: t("backup file", "备份文件"), advice: t("Git keeps old versions.", "git 已保留旧版本。") };
const IGNORE_IT = t("Add it to .gitignore.", "请把它加入 .gitignore。");
const OUTPUT = { label: t("captured output", "捕获的输出"), advice: IGNORE_IT, mayFit: (path: string) => /\.(?:log|txt|out)$/i.test(path) };
const TEMPORARY = { label: t("temporary file", "临时文件"), advice: IGNORE_IT, isNamedAnyway: true, isStrayAnywhere: true };
const SCRATCH = {
  mayFit: (path: string) => !path.includes("/"),
  label: t("scratch script", "临时脚本"),
  advice: t("If it checks something, make it a test.", "如果它用于验证，请写成测试。"),
};
const REPORT = {
  mayFit: (path: string) => /\.(?:md|txt)$/i.test(path),
  label: t("plan or report", "计划或报告"),
  advice: t("Put what should last in the docs or the commit message.", "请把需要保留的内容写进文档或提交信息。"),
};

const SCRIPT = String.raw`\.(?:py|[cm]?[jt]s|sh|rb|php|ps1)`;
const SCRATCH_WORDS = "(?:debug|tmp|temp|scratch|repro|reproduce|quick[-_]?test)";
const OUTPUT_WORDS = "(?:output|out|results?|errors?|failures|logs?)";
const RUN_WORDS = "(?:tests?|lint|eslint|tsc|build|debug|coverage|pytest|mypy|error|ci|run)";
const REPORT_WORDS = "(?:summary|report|plan|progress|complete|completed|fix|fixes|handoff|analysis|investigation|results)";
const RECORDS = "(?:report|archive|history|done|complete|status|log|plan|task|spec|retro|session|summar|release|implementation)";
const WORK_WORDS = "(?:implementation|fix(?:es)?|changes|refactor(?:ing)?|cleanup|completion|session|final|work|task|phase[-_]?\\d+)";

/** The first that fits counts. */
export const STRAY_KINDS: readonly StrayKind[] = [
  {
    label: t("local agent settings", "智能体的本地设置"),
    advice: IGNORE_IT,
    path: /(?:^|\/)(?:\.(?:claude|cursor|gemini|codex)\/[^/]*\.local\.(?:json|md|toml)|CLAUDE\.local\.md|\.aider\.(?:chat\.history\.md|input\.history|llm\.history))$/,
    blocks: true,
    isNamedAnyway: true,
  },
  { ...TEMPORARY, path: /(?:^|\/)(?:tmpclaude-\w+-cwd|[^/]+\.tmp\.\d+\.\d{13})$/, blocks: true },
  { ...TEMPORARY, path: /(?:^|\/)(?:\.playwright-mcp|\.aider\.tags\.cache\.v\d+|\.serena\/cache)\/./ },
  // A Unix shell on Windows makes it of "> nul", and git there cannot check it out.
  { ...TEMPORARY, path: /(?:^|\/)nul$/i, blocks: true },
  { ...BACKUP, path: /(?:^|\/)(?:\.[^/]+\.sw[op]|#[^/]+#)$/, blocks: true },
  // Cargo packs a crate's first manifest under this name.
  {
    ...BACKUP,
    path: /^(?!.*Cargo\.toml\.orig$)(.*[^/])(?:\.(?:bak|backup|orig|rej)(?:[._-]?\d[\d_T.-]*)?|~)$/,
    confirm: hasOriginal,
    blocks: true,
  },
  { ...BACKUP, path: /^(.*[^/])\.(?:old|tmp|save|broken)\d*$/, confirm: hasOriginal },
  {
    ...BACKUP,
    path: /^(.*[^/])[ ._-](?:backup|bak|old|orig|original|copy(?: \d+)?)(\.\w+)$/i,
    confirm: ([path, stem, ending], repository) => isCopyOf(path, stem! + ending!, repository),
  },
  {
    label: t("system file", "系统文件"),
    advice: IGNORE_IT,
    path: /(?:^|\/)(?:\.DS_Store|Thumbs\.db|__pycache__\/[^/]+\.pyc)$/,
    isNamedAnyway: true,
  },
  { ...OUTPUT, path: /^(?!.*change\.?log$)(?:[^/]+\/)?(?:logs?\/)?(?:[^/]+\.log|nohup\.out)$/i },
  { ...OUTPUT, path: new RegExp(String.raw`^(?:[\w-]*${RUN_WORDS}[-_]${OUTPUT_WORDS}[\w-]*|output\d*)\.(?:txt|out)$`, "i") },
  { ...SCRATCH, path: new RegExp(String.raw`^(?:${SCRATCH_WORDS}(?:[-_][\w-]+|\d*)|(?:fix|verify)[-_][\w-]+)${SCRIPT}$`, "i") },
  { ...SCRATCH, path: new RegExp(String.raw`^test[-_](?!setup|utils|helpers?|runner)[\w-]+${SCRIPT}$`), confirm: hasTestsElsewhere },
  { ...REPORT, path: new RegExp(String.raw`^(?:[\w.-]+[-_])?${REPORT_WORDS}(?:[-_]v?\d[\w-]*)?\.md$`, "i"), confirm: isNoContents },
  { ...REPORT, path: /^(?:pr[-_](?:description|body|changes)|commit[-_](?:message|msg))\.(?:md|txt)$/i },
  { ...REPORT, path: new RegExp(String.raw`^[^.].*\/(?:[\w-]+[-_])?${WORK_WORDS}[-_](?:summary|report|complete)\.md$`, "i") },
  { ...REPORT, path: new RegExp(String.raw`(?:^|/)(?:\.[^/]+|[\w-]*${RECORDS}[\w-]*)/.*\.md$`, "i"), confirm: readsAsReport, isKept: true },
  { ...REPORT, path: /\.md$/i, confirm: readsAsReport },
];
