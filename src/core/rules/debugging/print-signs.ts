// The evidence by which a print is graded. It is removed unasked only on evidence that holds in any project and any language.
import { posix } from "node:path";
import { oncePer } from "../../../base/collections";
import type { Document } from "../../facts/document";
import { meaningOf } from "../../facts/expressions";
import { routinesAround, type Routine } from "../../facts/functions";
import { runsOnError } from "../../facts/handlers";
import { importsOf, isStandardImport } from "../../facts/imports";
import { printSitesOf, readOpening, type Print } from "../../facts/prints";
import { onlyValueOf, scopesOf } from "../../facts/scopes";
import { commentAbove, disposableDeclaration, isAboutLogging } from "../../fix/scaffolding";
import type { Import } from "../../languages/model/modules";
import type { Binding } from "../../languages/model/structure";
import * as place from "./print-place";
import * as text from "./print-text";

/**
 * - `marked`: it says itself that it is debugging.
 * - `dump`: it shows values, and says nothing to a reader.
 * - `chatter`: it says something, and nothing shows that anyone reads it.
 * - `doubtful`: it looks like one of those, and something speaks for it.
 */
export type Verdict = "marked" | "dump" | "chatter" | "doubtful" | "output";

/** A print that the tree has, with the functions around it, innermost first. */
interface Scene {
  document: Document;
  file: place.PrintFile;
  print: Print;
  routines: Routine[];
}

type Signs = Readonly<Record<string, (scene: Scene) => boolean>>;

/** With one of these, output is the job. */
const OUTPUT: Signs = {
  "a command": ({ file, routines }) => file.isCommand || routines.some(({ name }) => /^main$/i.test(name)),
  "a handler that a platform calls": ({ file }) => file.isHosted,
  "a chosen stream or line end": (scene) => scene.print.options.size > 0 || calls(scene, "reports") || calls(scene, "chosen"),
  "data for a program": ({ document, file, print }) =>
    text.isForPrograms(print) || (!file.isPage && text.showsOnlyValues(print) && place.printsDocument(document, print)),
  "styling or layout": (scene) => isDressed(scene) || text.isStamped(scene.print),
  "a function named for printing": ({ file, routines }) => !file.isPage && routines.some(place.isNamedForPrinting),
  "an error's report": ({ document, print, routines }) =>
    runsOnError(document, print.call!.node) || /Error$/.test(routines[0]?.holder?.name ?? ""),
  "a message, where there is no console": (scene) => !hasConsole(scene) && showsMessage(scene),
};

/** These say the same of the file, so a print that was slipped in between its old lines is still worth a look. */
const TALKING_FILE: Signs = {
  "the top level of a script": ({ file, routines }) => routines.length === 0 && !file.isPage && !file.isModule,
  "it reads input, or its output is captured or tested": ({ file }) => file.hasReader,
  "it styles its prints": ({ document, file }) => !file.isPage && stylesPrints(document),
  "it prints much, in a project that ships a command": (scene) =>
    !hasConsole(scene) && scene.file.projectShipsCommand && unmarkedPrints(scene.document).length >= PRINTS_OF_A_HABIT,
};

/** With one of these, a print that has words of its own is a line of the program's log. */
const LOG: Signs = {
  "a level": (scene) => text.hasLevel(scene.print) || calls(scene, "levelled"),
  "trouble, or news for whoever runs it": ({ print }) => text.tellsOfTrouble(print) || text.isOperatorsNews(print),
  "the reason why a branch gives up": ({ document, file, print }) => !file.isPage && place.explainsExit(document, print),
  "a program that can be run": (scene) =>
    scene.file.canBeRun && !(hasConsole(scene) && (text.narrates(scene.print) || text.isTerse(scene.print)) && hasValueArguments(scene)),
  "all that its function does": ({ file, routines }) => !file.isPage && isWholeBody(routines[0]),
  "old lines log that way": ({ document, file, print }) => !file.isPage && followsHabit(document, print),
};

/** With one of these, a print may be all that someone gets to see, so no preset but `strict` removes it. */
const DOUBT: Signs = {
  "it alone reads a name that would stay behind": ({ document, print }) =>
    place.onlyShown(document, print).some((binding) => staysBehind(document, binding)),
  "it may be the result of its function": (scene) => !scene.file.isPage && mayBeResult(scene),
  "values that tell why a branch gives up": ({ document, file, print }) =>
    !file.isPage && text.showsOnlyValues(print) && print.values.length <= 2 && place.explainsExit(document, print),
  "a value that is a message": showsMessage,
  "its file speaks in sentences, where there is no console": (scene) => !hasConsole(scene) && speaks(scene.document),
};

/** With one of these, a dump is left to a clean-up. */
const CARE: Signs = {
  "the top level of a module": ({ file, routines }) => routines.length === 0 && !file.isPage,
  "a comment explains it": isExplained,
  "its value was worked out to be shown": ({ document, print }) => place.onlyShown(document, print).some(({ role }) => role === "variable"),
  "it stands among lines that say more": (scene) =>
    hasConsole(scene) ? !scene.file.isPage && hasWordyNeighbour(scene) : ordinaryPrints(scene.document).some(text.isSentence),
};

const PRINTS_OF_A_HABIT = 3;
const MAX_WORDS_OF_A_TRACE = 2;

const calls = ({ document, print }: Scene, kind: "dumps" | "traces" | "levelled" | "reports" | "chosen"): boolean =>
  document.codeLanguage.debugging![kind]?.test(print.name) === true;
const hasConsole = ({ document }: Scene): boolean => document.codeLanguage.debugging!.hasConsole === true;
const isDressed = (scene: Scene): boolean => text.isStyled(scene.print) || (text.isLayout(scene.print) && !calls(scene, "traces"));

/** The openings of a file's prints, less those that go in any case. */
const unmarkedPrints = oncePer((document: Document): Print[] =>
  printSitesOf(document)
    .map((site) => ({ ...readOpening(document, site), values: [document.slice(site)] }))
    .filter((print) => !text.opensWithDebugTag({ ...print, values: [] }) && !text.isThrowaway(print)),
);
const ordinaryPrints = oncePer((document: Document): Print[] =>
  unmarkedPrints(document).filter(({ name }) => !document.codeLanguage.debugging!.reports?.test(name)),
);
const stylesPrints = oncePer((document: Document): boolean => {
  const spacesLines = ({ written }: Print): boolean => !document.codeLanguage.debugging!.hasConsole && written.startsWith("\\n");
  return ordinaryPrints(document).some((print) => text.isStyled(print) || text.formatsNumbers(print) || spacesLines(print));
});
const speaks = oncePer((document: Document): boolean =>
  ordinaryPrints(document).some((print) => text.isSentence(print) && !text.narrates(print) && !text.isTerse(print)),
);
const isWholeBody = (routine: Routine | undefined): boolean => routine !== undefined && routine.name !== "" && routine.body.length === 1;
const keepsLevels = oncePer((document: Document): boolean => ordinaryPrints(document).some(text.hasLevel));

function followsHabit(document: Document, print: Print): boolean {
  const isAlike = (old: Print): boolean =>
    !document.touches(old) && !text.showsOnlyValues(old) && text.mannerOf(old) === text.mannerOf(print);
  return ordinaryPrints(document).filter(isAlike).length >= PRINTS_OF_A_HABIT;
}

function staysBehind(document: Document, binding: Binding): boolean {
  const isStandard = (imported: Import): boolean => imported.name === binding.name.text && isStandardImport(document, imported);
  return binding.role === "import" ? !importsOf(document).some(isStandard) : !disposableDeclaration(document, binding);
}

/** A marker such as TODO is about the code, and may itself be removed. */
function isExplained({ document, print }: Scene): boolean {
  const comment = commentAbove(document, print);
  const explains = comment && document.touches(comment) && !/^\W*(?:TODO|FIXME|HACK|XXX)\b|\w\(/.test(document.slice(comment));
  return explains === true && !isAboutLogging(document, comment!);
}

const hasValueArguments = ({ print }: Scene): boolean => print.call!.args.length > 1;

function mayBeResult(scene: Scene): boolean {
  const { document, file, print, routines } = scene;
  const [routine] = routines;
  if (!routine || (hasConsole(scene) && !text.showsOnlyValues(print))) return !routine && !text.showsOnlyValues(print);
  return (file.canBeRun && !routine.givesResult && !hasConsole(scene)) || place.endsItsWork(document, print, routine);
}

function showsMessage({ document, print }: Scene): boolean {
  if (!text.showsOnlyValues(print)) return false;
  const isText = print.nodes.some((node) => {
    const binding = scopesOf(document).bindingOf(node);
    const value = binding && onlyValueOf(document, binding);
    return value !== undefined && meaningOf(document, value)?.is === "text" && /\S \S/.test(value.text);
  });
  return isText || text.showsMessage(print);
}

/** It is one of a run of prints, of which another is a sentence. */
function hasWordyNeighbour({ document, print }: Scene): boolean {
  const block = print.call!.node.parent!.parent ?? print;
  const from = place.workBeside(document, print, -1)?.end ?? block.start;
  const to = place.workBeside(document, print, 1)?.start ?? block.end;
  const run = ordinaryPrints(document).filter(({ start }) => from <= start && start < to && start !== print.start);
  return run.some((other) => document.touches(other) && text.isSentence(other));
}

function isMarked(scene: Scene): boolean {
  const { document, file, print, routines } = scene;
  if (text.opensWithDebugTag(print) || text.isThrowaway(print) || calls(scene, "dumps")) return true;
  const isAllItDoes = routines[0] ? isWholeBody(routines[0]) : document.tree!.root.parts.length === 1;
  return text.isGreeting(print) && !isAllItDoes && !file.hasReader && !OUTPUT["a command"]!(scene);
}

/** The tag is one level of a log, or the print gives the details of a failure. */
function mayMeanItsMark(scene: Scene): boolean {
  const { document, print } = scene;
  if (!text.opensWithDebugTag(print)) return false;
  const isHeading = calls(scene, "reports") && /:\s*$/.test(print.shown);
  return keepsLevels(document) || calls(scene, "levelled") || isHeading || runsOnError(document, print.call!.node);
}

const placesOf = ({ document, routines }: Scene): string[] => [
  posix.parse(document.path).name,
  ...routines.flatMap(({ name, holder }) => [name, holder?.name ?? ""]),
];

/** It shows only values and names from the code, or only says that its function was entered. */
function isDump(scene: Scene): boolean {
  const { document, file, print, routines } = scene;
  if (text.namesItsValues(print) || (calls(scene, "traces") && print.shown === "")) return true;
  if (text.formatsNumbers(print) || text.endsWithWords(print)) return false;
  const places = placesOf(scene);
  const isFromCode = (name: string): boolean => places.includes(name) || (text.hasValues(print) && document.text.split(name).length > 2);
  const { tag, label } = text.ownWordsOf(print, isFromCode);
  const isEntered = (routine: Routine): boolean => text.opensWithName(print, routine.name) && place.opensRoutine(document, print, routine);
  if (routines[0] && isEntered(routines[0])) return label.length <= MAX_WORDS_OF_A_TRACE;
  return label.length === 0 && (tag.length === 0 || file.isPage) && (text.hasValues(print) || text.spellsOut(print, places.slice(1)));
}

const isCalm = ({ print }: Scene): boolean => !text.tellsOfTrouble(print) && !text.hasLevel(print);
const namesItsPlace = (scene: Scene): boolean => isCalm(scene) && text.spellsOut(scene.print, placesOf(scene));
const isStray = (scene: Scene, dumps: boolean): boolean =>
  (dumps || (isCalm(scene) && scene.routines.length > 0)) && place.isSlippedIn(scene.document, scene.print);

/** A console takes both a log and a developer's traces. This one speaks of code, and is no line of a script's report. */
function isTrace(scene: Scene): boolean {
  const { file, print } = scene;
  const mayBeReport = file.canBeRun && !text.hasValues(print) && text.tagOf(print) === "";
  return hasConsole(scene) && isCalm(scene) && text.speaksOfCode(print) && !mayBeReport && !calls(scene, "levelled");
}

export function verdictOf(document: Document, file: place.PrintFile, print: Print): Verdict {
  const scene = { document, file, print, routines: routinesAround(document, print.call!.node) };
  const hasAny = (signs: Signs): boolean => Object.values(signs).some((holds) => holds(scene));
  if (isMarked(scene)) return !mayMeanItsMark(scene) ? "marked" : text.isOperatorsNews(print) ? "output" : "doubtful";
  if (hasAny(OUTPUT)) return text.isDebugFormat(print) && !runsOnError(document, print.call!.node) ? "doubtful" : "output";
  const dumps = isDump(scene);
  if (hasAny(TALKING_FILE)) return namesItsPlace(scene) || isStray(scene, dumps) ? "doubtful" : "output";
  if (!dumps && !isTrace(scene) && hasAny(LOG)) return namesItsPlace(scene) ? "doubtful" : "output";
  if (hasAny(DOUBT)) return "doubtful";
  if (dumps) return hasAny(CARE) ? "chatter" : "dump";
  const isChatter = file.isPage || text.narrates(print) || (text.isTerse(print) && !place.isInBranch(document, print));
  return isChatter ? "chatter" : "doubtful";
}
