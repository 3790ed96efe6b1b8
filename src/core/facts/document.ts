import { requireBudget } from "../../base/budget";
import { lastAtOrBefore } from "../../base/collections";
import { allMatches, compiled, narrowed } from "../../base/patterns";
import { AddedLines } from "../change/added-lines";
import type { ChangedFile } from "../change/change";
import type { Language } from "../languages/language";
import { languageOf } from "../languages";
import type { Debugging } from "../languages/model/debugging";
import type { Testing } from "../languages/model/testing";
import { sectionsUpTo } from "../syntax/markdown";
import { findPassages, widenedToPassages, type Passage } from "../syntax/passages";
import { blankSpans, keepSpans, lineStartsOf, type Region, type Span } from "../syntax/region";
import { markdownRegions, wholeTextRegion } from "../syntax/regions";
import type { Structure } from "../languages/model/structure";
import { hasRole } from "./roles";
import { asUsable } from "./usable-grammars";
import { scan, type Scan } from "../syntax/scanner";
import { Tree } from "../syntax/tree";

type Script = Span & { language: Language };

interface Known {
  lineStarts?: number[];
  scan?: Scan;
  scripts?: Script[];
  scriptLanguage?: Language;
  regions?: Region[];
  passages?: Passage[];
  code?: string;
  codeNearAdded?: [start: number, code: string][];
  tree?: Tree;
  testSpans?: Span[];
  addedText?: string;
  addedSpans?: Span[];
  addedPassages?: Passage[];
}

const MATCH_REACH = 2000;

const startOf = ({ start }: Span): number => start;
const blankedPartOf = (region: Region): Span => (region.kind === "string" || region.kind === "docstring" ? region.body : region);

/** One file as rules see it. Every view is worked out on first use, so a file pays only for what its rules ask. */
export class Document {
  private known: Known = {};
  readonly isTest: boolean;
  losslessText?: string;
  /** False for a text that a container holds. */
  isWholeFile = true;
  /** The number of a line in the file. */
  fileLineOf = (line: number): number => line;

  constructor(
    readonly path: string,
    readonly text: string,
    readonly language: Language,
    readonly added: AddedLines = AddedLines.everyLineOf(text),
    readonly oldText?: string,
  ) {
    this.isTest = hasRole(path, "test");
  }

  /** The new side of a changed file, unless it is deleted or in no language that deslop knows. */
  static of({ path, text, added, oldText, losslessText }: Omit<ChangedFile, "added"> & { added?: AddedLines }): Document | undefined {
    const language = text === undefined ? undefined : languageOf(path, text);
    return language && Object.assign(new Document(path, text!, asUsable(language), added, oldText), { losslessText });
  }

  /** The same file with another text, in which every line counts. */
  withText(text: string): Document {
    return new Document(this.path, text, this.language, undefined, this.oldText);
  }

  /** A fragment in the language of this file's code. */
  asCode(text: string): Document {
    return new Document(this.path, text, this.codeLanguage);
  }

  /** Frees the large views. A tree takes many times the memory of its text. */
  release(): void {
    this.known.tree = this.known.codeNearAdded = undefined;
    // The rules that compare files come later, and need these of a file that is only partly new.
    if (this.isWhole) this.known.code = this.known.passages = this.known.addedPassages = this.known.addedText = undefined;
  }

  private get lineStarts(): number[] {
    return (this.known.lineStarts ??= lineStartsOf(this.text));
  }

  get lineCount(): number {
    return this.lineStarts.length - (this.text === "" || this.text.endsWith("\n") ? 1 : 0);
  }

  /** The line, counted from 1, that holds an offset. */
  lineOf(offset: number): number {
    return lastAtOrBefore(this.lineStarts, offset, (start) => start) + 1;
  }

  /** How far an offset is from the start of its line. */
  columnOf(offset: number): number {
    return offset - this.lineAround(offset).start;
  }

  /** The first and last line of a span. */
  linesOf({ start, end }: Span): [first: number, last: number] {
    return [this.lineOf(start), this.lineOf(Math.max(start, end - 1))];
  }

  /** Lines from `first` to `last`, without the final line break. */
  lineSpan(first: number, last = first): Span {
    return { start: this.lineStarts[first - 1] ?? this.text.length, end: (this.lineStarts[last] ?? this.text.length + 1) - 1 };
  }

  lineText(line: number): string {
    return line < 1 ? "" : this.slice(this.lineSpan(line));
  }

  /** The line that holds an offset. */
  lineAround(offset: number): Span {
    return this.lineSpan(this.lineOf(offset));
  }

  lineTextAround(offset: number): string {
    return this.slice(this.lineAround(offset));
  }

  slice({ start, end }: Span): string {
    return this.text.slice(start, end);
  }

  get isMarkdown(): boolean {
    return this.language.kind === "markdown";
  }

  get isMessage(): boolean {
    return this.language.kind === "message";
  }

  /** Whether every line counts. */
  get isWhole(): boolean {
    return this.added.count === this.lineCount;
  }

  /** Whether the change adds any line of a span. */
  touches({ start, end }: Span): boolean {
    const spans = this.addedSpans;
    const before = spans[lastAtOrBefore(spans, Math.max(start, end - 1), startOf)];
    return before !== undefined && start <= before.end;
  }

  /** Each run of added lines, without its final line break. */
  get addedSpans(): Span[] {
    return (this.known.addedSpans ??= this.added.runs.map(({ first, last }) => this.lineSpan(first, last)));
  }

  /** The added lines with one line on each side, for a first cheap search. */
  get addedText(): string {
    if (this.known.addedText === undefined) {
      let next = 1;
      const parts = (this.isWhole ? [] : this.added.runs).map(({ first, last }) => {
        const from = Math.max(next, first - 1);
        next = last + 2;
        return this.slice(this.lineSpan(from, Math.min(last + 1, this.lineCount)));
      });
      this.known.addedText = this.isWhole ? this.text : narrowed(parts.join("\n"));
    }
    return this.known.addedText;
  }

  private get scan(): Scan {
    return (this.known.scan ??= scan(this.text, this.language));
  }

  /** The parts of a page that are code. */
  private get scripts(): Script[] {
    return (this.known.scripts ??= (this.scan.embedded as Script[]).filter(({ language }) => language.kind === "code"));
  }

  /** The language of the file's code: its own, or that of a page's scripts. */
  get codeLanguage(): Language {
    if (this.language.kind !== "markup") return this.language;
    this.known.scriptLanguage ??= (this.scripts.find(({ language }) => language.isTyped) ?? this.scripts[0] ?? this).language;
    return asUsable(this.known.scriptLanguage);
  }

  /** What the nodes of its tree mean. Only ask for this and the next two where `codeLanguage` has them. */
  get structure(): Structure {
    return this.codeLanguage.structure!;
  }

  get debugging(): Debugging {
    return this.codeLanguage.debugging!;
  }

  get testing(): Testing {
    return this.codeLanguage.testing!;
  }

  /** Comments, strings and prose, in order and apart. */
  get regions(): Region[] {
    return (this.known.regions ??= this.findRegions());
  }

  private findRegions(): Region[] {
    requireBudget();
    const { kind, grammar, treeRegions } = this.language;
    if (kind === "markdown") return markdownRegions(this.text);
    if (kind === "message" || kind === "text") return wholeTextRegion(this.text, kind === "message" ? "prose" : "string");
    const { regions } = this.scan;
    const lostItsPlace = regions.at(-1)?.sure === false;
    return lostItsPlace && grammar && treeRegions ? treeRegions(this.tree!) : regions;
  }

  regionAt(offset: number): Region | undefined {
    const region = this.regions[lastAtOrBefore(this.regions, offset, startOf)];
    return region && offset < region.end ? region : undefined;
  }

  /** The regions that have a part in a span, or those of one kind. */
  regionsIn({ start, end }: Span, kind?: Region["kind"]): Region[] {
    const lastBefore = (offset: number): number => lastAtOrBefore(this.regions, offset - 1, startOf);
    const near = this.regions.slice(Math.max(0, lastBefore(start)), lastBefore(end) + 1);
    return near.filter((region) => region.end > start && (!kind || region.kind === kind));
  }

  get passages(): Passage[] {
    return (this.known.passages ??= findPassages(this.text, this.regions, this.isMessage));
  }

  /** A long page, such as a changelog, is often edited only at its top. */
  private regionsUpTo(offset: number): Region[] {
    const top = this.isMarkdown && !this.known.regions ? sectionsUpTo(this.text, offset) : this.text;
    return top.length < this.text.length / 4 ? markdownRegions(top) : this.regions;
  }

  /** The regions of the passages that have a part in one of these spans, which are in order. */
  regionsAround(spans: readonly Span[]): Region[] {
    const regions = this.regionsUpTo(spans.at(-1)?.end ?? 0);
    const around: Region[] = [];
    let next = 0;
    for (const { start, end } of spans) {
      const [first, last] = [Math.max(next, lastAtOrBefore(regions, start, startOf)), lastAtOrBefore(regions, end, startOf) + 1];
      if (first >= regions.length || first > last) continue;
      const [from, to] = widenedToPassages(this.text, regions, first, Math.min(last, regions.length - 1));
      for (next = Math.max(next, from); next <= to; next++) around.push(regions[next]!);
    }
    return around;
  }

  /** The passages that have an added line. */
  get addedPassages(): Passage[] {
    const near = (): Passage[] => findPassages(this.text, this.regionsAround(this.addedSpans), this.isMessage);
    return (this.known.addedPassages ??= (this.isWhole ? this.passages : near()).filter((passage) => this.touches(passage)));
  }

  /** The text with comments and the insides of strings blanked. Offsets are the same. */
  get code(): string {
    if (this.known.code === undefined) {
      const code = narrowed(blankSpans(this.text, this.regions.map(blankedPartOf)));
      this.known.code = this.language.kind === "markup" ? keepSpans(code, this.scripts) : code;
    }
    return this.known.code;
  }

  /** A part of `code`. In a large file, the rest is not blanked for it. */
  codeIn({ start, end }: Span): string {
    if (this.known.code !== undefined || this.language.kind === "markup" || end - start > this.text.length / 4)
      return this.code.slice(start, end);
    const within = (offset: number): number => Math.max(start, Math.min(offset, end)) - start;
    const blanked = this.regionsIn({ start, end }).map(blankedPartOf);
    return blankSpans(
      this.text.slice(start, end),
      blanked.map((span) => ({ start: within(span.start), end: within(span.end) })),
    );
  }

  lineCode(line: number): string {
    return this.codeIn(this.lineSpan(line));
  }

  /** The added lines and so many characters on each side of them, in order and apart. */
  spansNearAdded(reach: number): Span[] {
    const near: Span[] = [];
    for (const { start, end } of this.addedSpans) {
      if (start - reach > (near.at(-1)?.end ?? -Infinity)) near.push({ start: Math.max(0, start - reach), end });
      near.at(-1)!.end = Math.min(end + reach, this.text.length);
    }
    return near;
  }

  /** The matches of a global pattern in `code`. There are none of a pattern that the language lacks. */
  matches(pattern: RegExp | undefined): RegExpExecArray[] {
    return pattern ? [...this.code.matchAll(pattern)] : [];
  }

  /** The same, less those that are too far from every added line to reach one. */
  *matchesNearAdded(pattern: RegExp | undefined): Generator<RegExpExecArray> {
    if (!pattern) return;
    this.known.codeNearAdded ??= this.spansNearAdded(MATCH_REACH).map((span) => [span.start, narrowed(this.codeIn(span))]);
    for (const [start, code] of this.known.codeNearAdded)
      for (const match of allMatches(compiled(pattern), code)) yield Object.assign(match, { index: start + match.index });
  }

  /** The syntax tree, where there is a grammar. A page's scripts are parsed in place, as one program. */
  get tree(): Tree | undefined {
    const { grammar } = this.codeLanguage;
    if (!grammar) return undefined;
    return (this.known.tree ??= new Tree(this.language.kind === "markup" ? this.scriptsOnly() : this.text, grammar));
  }

  /** Gets the tree of a source file on another thread, for a caller that will need it and has other work to do first. */
  async parseAhead(): Promise<void> {
    const { grammar } = this.language;
    if (grammar) this.known.tree ??= await Tree.aside(this.text, grammar);
  }

  private scriptsOnly(): string {
    // A semicolon in place of each closing tag keeps one script from running into the next.
    const closers = this.scripts.map(({ end }) => ({ start: end, end: end + 1 }));
    return blankSpans(keepSpans(this.text, this.scripts), closers, ";");
  }

  /** The test modules and functions of an ordinary file. */
  get inlineTests(): Span[] {
    const tests = this.language.inlineTests;
    return (this.known.testSpans ??= tests?.hint.test(this.text) ? tests.find(this.code) : []);
  }

  /** Whether an offset is in a test file, or in a test module or function of an ordinary one. */
  isTestAt(offset: number): boolean {
    if (this.isTest) return true;
    const spans = this.inlineTests;
    return offset < (spans[lastAtOrBefore(spans, offset, startOf)]?.end ?? 0);
  }
}
