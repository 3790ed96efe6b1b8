// The questions that `print-signs.ts` asks about one print, answered from its tree.
import { posix } from "node:path";
import { groupBy, lastAtOrBefore, oncePer } from "../../../base/collections";
import type { Document } from "../../facts/document";
import { meaningOf } from "../../facts/expressions";
import { routinesAround, type Routine } from "../../facts/functions";
import { runsOnError } from "../../facts/handlers";
import { importsOf, isStandardImport } from "../../facts/imports";
import { printSitesOf, readOpening, type Print } from "../../facts/prints";
import { onlyValueOf, scopesOf } from "../../facts/scopes";
import { commentAbove, disposableDeclaration, isAboutLogging } from "../../fix/scaffolding";
import type { Binding } from "../../languages/model/structure";
import * as place from "./print-place";
import * as text from "./print-text";

const PRINTS_OF_A_HABIT = 3;
const MAX_NEW_FOR_EACH_OLD = 2;
const MAX_WORDS_OF_A_TRACE = 2;
const MAX_NEIGHBOURS = 8;

/** What a file's prints say together. Those that go in any case are left out, so that a second run sees the same. */
const habitsOf = oncePer((document: Document) => {
  const { reports, hasConsole } = document.debugging;
  const openings = printSitesOf(document).map((site) => readOpening(document, site));
  const prints = openings.filter((print) => !text.opensWithDebugTag(print) && !text.isThrowaway(print) && !reports?.test(print.name));
  const isStyled = (print: Print): boolean => text.isStyled({ ...print, values: [document.slice(print)] }) || text.formatsNumbers(print);
  const sentences = prints.filter(text.isSentence);
  return {
    prints,
    styles: prints.some((print) => isStyled(print) || (!hasConsole && print.written.startsWith("\\n"))),
    hasLevels: prints.some(text.hasLevel),
    hasSentences: sentences.length > 0,
    /** The sentences that no clean-up removes. */
    records: sentences.filter((print) => !text.narrates(print) && !text.isTerse(print)).length,
    byManner: groupBy(
      prints.filter((print) => !text.showsOnlyValues(print)),
      text.mannerOf,
    ),
  };
});

export class Scene {
  /** The functions around it, innermost first. */
  private readonly routines: Routine[];
  private readonly hasValueArguments: boolean;
  private readonly hasConsole: boolean;
  readonly isMarked: boolean;

  constructor(
    private readonly document: Document,
    readonly file: place.PrintFile,
    readonly print: Print,
  ) {
    this.routines = routinesAround(document, print.call!.node);
    this.hasConsole = document.debugging.hasConsole === true;
    this.hasValueArguments = print.call!.args.length > 1;
    const isStrayGreeting = text.isGreeting(print) && !this.isWholeBody && !file.hasReader && !this.isInCommand;
    this.isMarked = text.isMarked(document, print) || isStrayGreeting;
  }

  private calls(kind: "traces" | "levelled" | "reports" | "chosen"): boolean {
    return this.document.debugging[kind]?.test(this.print.name) === true;
  }

  /** It is all that a named function, or its file, does. */
  private get isWholeBody(): boolean {
    const [routine] = this.routines;
    const body = routine?.body ?? this.document.tree!.root.parts;
    return routine?.name !== "" && body.length === 1 && body[0] === this.print.call!.node.parent;
  }

  private get places(): string[] {
    return this.routines.flatMap(({ name, holder }) => [name, holder?.name ?? ""]);
  }

  private get knownNames(): string[] {
    return [...this.places, posix.parse(this.document.path).name];
  }

  private get ownWords(): ReturnType<typeof text.ownWordsOf> {
    const { document, print, knownNames } = this;
    const isElsewhere = (name: string): boolean => document.text.indexOf(name) < print.start || document.text.includes(name, print.end);
    return text.ownWordsOf(print, (name) => knownNames.includes(name) || (text.hasValues(print) && isElsewhere(name)));
  }

  /** In a page, the debug level only hides a line in the browser's tools. */
  private get hasChosenLevel(): boolean {
    return this.calls("levelled") && !this.file.isPage;
  }

  private get isCalm(): boolean {
    return !text.tellsOfTrouble(this.print) && !text.hasLevel(this.print) && !this.hasChosenLevel;
  }

  /** The file has old prints in the same manner. Under a class's tag, a burst of new ones must not far outnumber them. */
  private get followsHabit(): boolean {
    const { document, print } = this;
    const alike = habitsOf(document).byManner.get(text.mannerOf(print)) ?? [];
    const old = alike.filter((each) => !document.touches(each)).length;
    return old >= PRINTS_OF_A_HABIT && !(text.hasCodeTag(print) && alike.length - old > MAX_NEW_FOR_EACH_OLD * old);
  }

  /** A script says it in its own course, and it came with the code around it. It may be all that the script shows. */
  private get isScriptsGreeting(): boolean {
    const { document, file, print, routines } = this;
    const isRun = file.canBeRun || (routines.length === 0 && !file.isModule && !file.isPage);
    const isInHandler = routines.some((routine) => place.isCallback(document, routine));
    return text.isGreeting(print) && isRun && !isInHandler && !place.isSlippedIn(document, print);
  }

  get mayMeanItsMark(): boolean {
    if (this.file.isDiagnostic || this.isScriptsGreeting) return true;
    if (!text.opensWithDebugTag(this.print)) return this.calls("reports");
    const isHeading = (this.calls("reports") || this.isInCommand) && /:\s*$/.test(this.print.shown);
    return habitsOf(this.document).hasLevels || this.calls("levelled") || isHeading || this.reportsError;
  }

  get isInCommand(): boolean {
    return this.file.isCommand || this.routines.some(({ name }) => /^main$/i.test(name));
  }

  get isNamedForPrinting(): boolean {
    return !this.file.isPage && this.routines.some(place.isNamedForPrinting);
  }

  get reportsError(): boolean {
    return runsOnError(this.document, this.print.call!.node) || /Error$/.test(this.routines[0]?.holder?.name ?? "");
  }

  get choosesStream(): boolean {
    return this.print.options.size > 0 || this.calls("reports") || this.calls("chosen");
  }

  /** A line of a protocol, or one JSON document. */
  get isForPrograms(): boolean {
    const { document, print } = this;
    const only = print.nodes.length === 1 && text.showsOnlyValues(print) ? meaningOf(document, print.nodes[0]!) : undefined;
    const isDocument = only?.is === "call" && document.structure.harmless.serialisers?.test(only.callee) === true;
    return text.isForPrograms(print) || (isDocument && !this.file.isPage);
  }

  get isDressed(): boolean {
    return text.isStyled(this.print) || text.isStamped(this.print) || (text.isLayout(this.print) && !this.calls("traces"));
  }

  /** Its file is a script, has a reader, styles its prints, or prints much for a command. */
  get fileTalks(): boolean {
    const { file } = this;
    if (file.isPage || file.hasReader) return file.hasReader;
    const { styles, prints } = habitsOf(this.document);
    const servesCommand = !this.hasConsole && file.projectShipsCommand && prints.length >= PRINTS_OF_A_HABIT;
    return (this.routines.length === 0 && !file.isModule) || styles || servesCommand;
  }

  get namesItsPlace(): boolean {
    return this.isCalm && text.spellsOut(this.print, this.places);
  }

  /** It was slipped in between old lines, so what the rest of the file prints says little of it. */
  get isStray(): boolean {
    return (this.isDump || (this.isCalm && this.routines.length > 0)) && place.isSlippedIn(this.document, this.print);
  }

  /** It shows only values and names from the code, or only says that its function was entered. */
  get isDump(): boolean {
    const { document, print } = this;
    const [routine] = this.routines;
    if (text.namesItsValues(print) || (this.calls("traces") && print.shown === "")) return true;
    if (text.formatsNumbers(print) || text.endsWithWords(print)) return false;
    const { tag, label } = this.ownWords;
    if (routine && text.opensWithName(print, routine.name) && place.opensRoutine(document, print, routine))
      return label.length <= MAX_WORDS_OF_A_TRACE;
    return (
      label.length === 0 && (tag.length === 0 || this.file.isPage) && (text.hasValues(print) || text.spellsOut(print, this.knownNames))
    );
  }

  /** It alone reads a name that would stay behind, shows a message, tells of a failure or why a branch gives up, or is the result of its function. */
  get mayBeAllThatIsSeen(): boolean {
    const { document, file, print } = this;
    const isBare = text.showsOnlyValues(print);
    if (place.onlyShown(document, print).some((binding) => staysBehind(document, binding))) return true;
    if (isBare && (text.showsMessage(print) || showsBuiltText(document, print))) return true;
    if (this.isDump && ((this.hasChosenLevel && !isBare) || place.isUnderTestOfFailure(document, print.call!.node))) return true;
    // The top level of a plain page's script may be all that the page is for.
    if (file.isDiagnostic || (this.routines.length === 0 && /\.html?$/.test(document.path))) return true;
    if (file.isPage) return false;
    if (this.isDump && (place.showsRequest(document, print) || (!this.hasConsole && place.countsTurns(document, print)))) return true;
    // Values that are joined into one line, or shown before a request is passed on, are how a server logs its traffic.
    if (this.hasConsole && ((isBare && !this.hasValueArguments && print.values.length > 1) || place.passesOn(document, print))) return true;
    if (this.isDump && print.values.length <= 2 && place.explainsExit(document, print)) return true;
    if (!this.hasConsole && habitsOf(document).records > 0) return true;
    const [routine] = this.routines;
    if (!routine) return !isBare;
    const isInHandler = place.isCallback(document, this.routines.at(-1)!) || (text.narrates(print) && place.isCallback(document, routine));
    const isScriptsWork = file.canBeRun && !routine.givesResult && !isInHandler;
    return isScriptsWork || ((isBare || !this.hasConsole) && place.endsItsWork(document, print, routine));
  }

  /** A dump that someone took trouble over: it has a comment, a local, an emoji or a tag of its own, or is part of a message or a record. */
  get mayBePresented(): boolean {
    const { document, print } = this;
    if (isExplained(document, print) || place.onlyShown(document, print).some(({ role }) => role === "variable")) return true;
    if (
      text.opensWithEmoji(print) ||
      (this.calls("levelled") && !text.showsOnlyValues(print)) ||
      this.ownWords.tag.some((name) => !this.knownNames.includes(name))
    )
      return true;
    const neighbours = neighboursOf(document, print);
    // Nobody who is debugging words a label, or lays out a report.
    const isWorded = text.wordsItsLabel(print);
    if (!text.showsOnlyValues(print) && neighbours.some((other) => text.opensWithEmoji(other) || text.isHeading(other))) return true;
    if (this.file.isPage) return false;
    if (place.closesWork(document, print) || (isWorded && neighbours.length === 0 && !place.isSlippedIn(document, print))) return true;
    const isRow = !this.hasValueArguments && text.respellsItsValue(print) && neighbours.length >= 2;
    const isAmongSentences = this.hasConsole ? neighbours.some(text.isSentence) : habitsOf(document).hasSentences;
    return this.routines.length === 0 || isRow || isAmongSentences;
  }

  /** It tells of trouble or of the process, or stands where a program reports. On a console, a trace that speaks of code is none. */
  get isLineOfLog(): boolean {
    const { document, file, print, hasConsole } = this;
    if (!this.isCalm || (!file.isPage && print.shown.includes("://"))) return true;
    if (hasConsole && text.speaksOfCode(print) && (!file.canBeRun || text.hasValues(print) || text.tagOf(print) !== "")) return false;
    if (text.isOperatorsNews(print) || file.isPage) return text.isOperatorsNews(print);
    const isLabelOnConsole = hasConsole && this.hasValueArguments && (text.narrates(print) || text.isTerse(print));
    return (file.canBeRun && !isLabelOnConsole) || this.isWholeBody || this.followsHabit || place.explainsExit(document, print);
  }

  /** Only a developer sees it, or knows its tag. */
  get isForDevelopers(): boolean {
    const { print } = this;
    if (text.tellsOfFailure(print) || text.isOperatorsNews(print) || text.hasLevel(print) || this.calls("levelled")) return false;
    return this.file.isPage || (this.hasConsole && text.hasCodeTag(print) && (this.hasValueArguments || !this.followsHabit));
  }

  /** In a branch, a few words may tell what went wrong. */
  get isChatter(): boolean {
    const isLabel = text.isTerse(this.print) || (this.hasConsole && this.hasValueArguments);
    return this.file.isPage || text.narrates(this.print) || (isLabel && !place.isInBranch(this.document, this.print));
  }

  /** It tells of an event in an operator's words, and not of a step that is under way, of the code, or of data under a label. */
  get tellsOfEvent(): boolean {
    const { print } = this;
    const isForDeveloper = this.file.isPage || this.isMarked || this.isDump || text.speaksOfCode(print) || text.hasCodeTag(print);
    const showsData = this.hasValueArguments && (/[:=] *\{\}/.test(print.shown) || text.isTerse(print));
    const isShouted = /^[^a-z]*[A-Z]{3}[^a-z]*$/.test(print.shown);
    return !isForDeveloper && !showsData && !isShouted && !text.isUnderWay(print) && (text.isSentence(print) || !text.isTerse(print));
  }

  get isOneOfManyRecords(): boolean {
    const isRecord = text.isSentence(this.print) && !this.hasValueArguments && !text.speaksOfCode(this.print);
    return isRecord && !this.file.isPage && habitsOf(this.document).records >= PRINTS_OF_A_HABIT;
  }
}

function staysBehind(document: Document, binding: Binding): boolean {
  if (binding.role !== "import") return !disposableDeclaration(document, binding);
  return !importsOf(document).some((imported) => imported.name === binding.name.text && isStandardImport(document, imported));
}

/** A marker such as TODO is about the code, and may itself be removed. */
function isExplained(document: Document, print: Print): boolean {
  const comment = commentAbove(document, print);
  if (!comment || !document.touches(comment)) return false;
  return !/^\W*(?:TODO|FIXME|HACK|XXX)\b|\w\(/.test(document.slice(comment)) && !isAboutLogging(document, comment);
}

function showsBuiltText(document: Document, { nodes }: Print): boolean {
  return nodes.some((node) => {
    const value = onlyValueOf(document, scopesOf(document).bindingOf(node));
    return value !== undefined && meaningOf(document, value)?.is === "text" && /\S \S/.test(value.text);
  });
}

/** The other new prints of the run that a print stands in. */
function neighboursOf(document: Document, print: Print): Print[] {
  const block = print.call!.node.parent!.parent ?? print;
  const from = place.workBeside(document, print, -1)?.end ?? block.start;
  const to = place.workBeside(document, print, 1)?.start ?? block.end;
  const { prints } = habitsOf(document);
  const at = lastAtOrBefore(prints, print.start, ({ start }) => start);
  const near = prints.slice(Math.max(0, at - MAX_NEIGHBOURS), at + MAX_NEIGHBOURS);
  return near.filter(({ start }) => from <= start && start < to && start !== print.start).filter((other) => document.touches(other));
}
