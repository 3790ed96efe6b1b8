// The signs by which a print is graded. docs/accuracy.md has how often each is seen on debugging and on output.
import { groupBy, oncePer } from "../../../base/collections";
import type { Document } from "../../facts/document";
import { meaningOf } from "../../facts/expressions";
import type { Routine } from "../../facts/functions";
import { runsOnError } from "../../facts/handlers";
import type { Print } from "../../facts/prints";
import type { PrintFile } from "./print-file";
import { endsItsWork, isAnnounced, isNamedForPrinting, isOnlyReader, isSlippedIn } from "./print-place";
import * as text from "./print-text";

/** A print that the tree has, with what surrounds it. */
export interface Scene {
  document: Document;
  file: PrintFile;
  print: Print;
  /** The functions around it, innermost first. */
  routines: Routine[];
  /** The prints right before and after it in its block, as far as they follow each other. */
  run(): Scene[];
  /** All the prints of its file. */
  all(): readonly Scene[];
}

type Signs = Readonly<Record<string, (scene: Scene) => boolean>>;

const isInFunction = ({ routines }: Scene): boolean => routines.length > 0;
const isInMain = ({ routines }: Scene): boolean => routines.some(({ name }) => /^main$/i.test(name));
const callee = ({ document, print }: Scene, kind: "dumps" | "traces" | "levelled" | "reports" | "toErrors" | "unbroken"): boolean =>
  document.codeLanguage.debugging![kind]?.test(print.name) === true;

const isOnConsole = (scene: Scene): boolean => scene.file.hasConsole && !callee(scene, "levelled");
const isDressed = (scene: Scene): boolean => text.isStyled(scene.print) || (text.isLayout(scene.print) && !callee(scene, "traces"));

/** Details for a bug report go to the stream for errors, beside the error or as the heading of more lines. */
const isPartOfReport = (scene: Scene): boolean =>
  callee(scene, "reports") &&
  (runsOnError(scene.document, scene.print.call!.node) || text.hasStatusWord(scene.print) || /:\s*$/.test(scene.print.shown));

const MIN_LINES_OF_A_LOG = 4;
const MIN_PRINTS_OF_A_SPEAKER = 3;

/** The tags under which a file keeps a log: each stands on several prints, and some of them tell how things stand. */
const logTagsOf = oncePer((scenes: readonly Scene[]): ReadonlySet<string> => {
  const isLog = (lines: Scene[]): boolean => lines.length >= MIN_LINES_OF_A_LOG && lines.some(({ print }) => text.readsAsStatus(print));
  return new Set([...groupBy(scenes, ({ print }) => text.tagOf(print))].flatMap(([tag, lines]) => (tag && isLog(lines) ? [tag] : [])));
});

const isLineOfLog = (scene: Scene): boolean =>
  !scene.file.isInterface && text.tagOf(scene.print) !== "" && logTagsOf(scene.all()).has(text.tagOf(scene.print));

/** The call's level can be switched off, and the tag only repeats it. */
const isLevelOfLog = (scene: Scene): boolean => callee(scene, "levelled") && isLineOfLog(scene);

/** It was slipped, alone, into an old function of a file that is no program, so what the rest of the file prints says little of it. */
const isStranger = oncePer(
  (scene: Scene): boolean =>
    isInFunction(scene) && !scene.file.canBeRun && isSlippedIn(scene.document, scene.print) && scene.run().length === 0,
);

/** A library may name the standard input and hold no dialogue: it hardly prints, and this function reads nothing. */
function isFarFromInput({ document, routines, all }: Scene): boolean {
  const readsInput = document.codeLanguage.debugging!.signs?.readsInput;
  return all().length < MIN_PRINTS_OF_A_SPEAKER && !fileSpeaks(all()) && !routines.some(({ code }) => readsInput?.test(code));
}

/** These outweigh any sign of output. */
export const UNMISTAKABLE: Signs = {
  "a debug tag": (scene) => text.opensWithDebugTag(scene.print) && !isPartOfReport(scene) && !isLevelOfLog(scene),
  "a call that only dumps": (scene) => callee(scene, "dumps"),
  "a throwaway word": (scene) => {
    const { print, file, routines } = scene;
    const isAllItDoes = routines[0]
      ? routines[0].name !== "" && routines[0].body.length === 1
      : scene.document.tree!.root.parts.length === 1;
    const mayGreet = isAllItDoes || isInMain(scene) || file.isCommand || file.documentsOutput;
    return !callee(scene, "reports") && (text.isThrowaway(print) || (text.isWeakThrowaway(print) && !mayGreet));
  },
};

export const DEBUGGING: Signs = {
  "values with their own names": ({ print }) => text.namesItsValues(print),
  "bare values in a function": (scene) => isInFunction(scene) && text.showsOnlyValues(scene.print),
  "a label that echoes its value": (scene) => isInFunction(scene) && text.echoesItsValues(scene.print),
  "its function's name": ({ print, routines }) => routines.some(({ name }) => text.namesFunction(print, name)),
  "a short label, then values, on a console": (scene) => isOnConsole(scene) && isInFunction(scene) && text.labelsItsArguments(scene.print),
  "a name from the code, on a console": (scene) => isOnConsole(scene) && isInFunction(scene) && text.speaksInCode(scene.print),
  "a stack trace": (scene) => callee(scene, "traces") && scene.print.call!.args.length === 0,
  "values in browser code": (scene) => isOnConsole(scene) && scene.file.isInterface && text.hasValues(scene.print),
};

/** With one of these, a print is output. */
export const OUTPUT: Signs = {
  "a command": (scene) => scene.file.isCommand || isInMain(scene),
  "the top level of a script": (scene) => !isInFunction(scene) && !scene.file.isInterface && !scene.file.isModule,
  "a template for other projects": ({ file }) => file.isTemplate,
  "a file that reads input": (scene) => scene.file.readsInput && !(isStranger(scene) && isFarFromInput(scene)),
  "output that is captured or tested": (scene) => (scene.file.redirects || scene.file.documentsOutput) && !isStranger(scene),
  "a stream or a line end of its choice": (scene) =>
    scene.print.options.size > 0 || callee(scene, "toErrors") || callee(scene, "reports") || callee(scene, "unbroken"),
  "data for a program": ({ document, print, file }) => {
    const [only, ...others] = print.nodes.map((node) => meaningOf(document, node));
    const isDocument = others.length === 0 && only?.is === "call" && document.structure.harmless.serialisers?.test(only.callee) === true;
    return text.isForPrograms(print) || (isDocument && text.showsOnlyValues(print) && !file.isInterface);
  },
  "styling or layout": (scene) => isDressed(scene),
  "a value that is text for a reader": ({ print, file }) => !file.hasConsole && text.showsReadyText(print),
  "news of the process": ({ print, file }) => !file.isInterface && text.isLifecycleNews(print) && text.readsAsStatus(print),
  "what a dry run would have done": ({ print }) => text.tellsOfDryRun(print),
  "a line among styled ones": (scene) => scene.run().some(({ print }) => text.isStyled(print)),
  "a function named for printing": ({ routines, file }) => !file.isInterface && routines.some(isNamedForPrinting),
  "one of many in a project that ships a command": (scene) =>
    !scene.file.hasConsole &&
    scene.file.projectShipsCommand &&
    !text.echoesItsValues(scene.print) &&
    scene.all().length >= MIN_PRINTS_OF_A_SPEAKER &&
    !isSlippedIn(scene.document, scene.print),
  "an error's report": ({ document, print, routines: [routine] }) =>
    runsOnError(document, print.call!.node) || /Error$/.test(routine?.holder?.name ?? ""),
};

const hasAny = (signs: Signs, scene: Scene): boolean => Object.values(signs).some((holds) => holds(scene));

export const isUnmistakable = oncePer((scene: Scene) => hasAny(UNMISTAKABLE, scene));
export const saysDebugging = oncePer((scene: Scene) => hasAny(DEBUGGING, scene));
export const saysOutput = oncePer((scene: Scene) => hasAny(OUTPUT, scene));

/** Words or forms that are for a reader. */
const speaks = oncePer(
  (scene: Scene) => !isUnmistakable(scene) && (isDressed(scene) || text.formatsNumbers(scene.print) || text.readsAsStatus(scene.print)),
);

const fileSpeaks = oncePer((scenes: readonly Scene[]): boolean => {
  const { hasConsole, projectShipsCommand } = scenes[0]!.file;
  // A console takes logs too, so there only styling, or a command's sentences, show that someone reads it.
  const ordinary = scenes.filter((scene) => !callee(scene, "reports"));
  if (!hasConsole) return ordinary.some((scene) => isInFunction(scene) && !isInMain(scene) && speaks(scene));
  return (
    ordinary.some(({ print }) => text.isStyled(print)) || (projectShipsCommand && ordinary.filter(speaks).length * 2 > ordinary.length)
  );
});

/** With one of these, a print may be output, so it stays. */
export const DOUBT: Signs = {
  "a status, or a number's format": ({ print, file }) =>
    file.isInterface && text.isLabelForArguments(print)
      ? text.hasStatusWord(print)
      : text.readsAsStatus(print) || text.formatsNumbers(print),
  "a value that may be text for a reader": ({ print, file }) => !file.isInterface && text.showsReadyText(print),
  "the result of its function": (scene) => {
    const { document, print, file, routines } = scene;
    if (file.isInterface || !routines[0]) return false;
    if (file.canBeRun && routines[0].name && !routines[0].givesResult) return true;
    // A module's labelled value is no result, wherever it stands.
    if (file.isModule && !file.projectShipsCommand && !text.showsOnlyValues(print)) return false;
    return endsItsWork(document, print, routines[0]) || isOnlyReader(document, print);
  },
  "an event and its subject": ({ print, file }) => !file.isInterface && text.identifiesItsSubject(print),
  "an event and its details": ({ print, file }) => file.hasConsole && !file.isInterface && text.namesAnEvent(print),
  "a sentence under a tag": ({ print, file }) => !file.isInterface && text.isTaggedSentence(print),
  "a comment that says it is shown": ({ document, print }) => isAnnounced(document, print),
  "a line of a longer message": (scene) => {
    const stays = (other: Scene): boolean =>
      !isUnmistakable(other) && (speaks(other) || (!saysDebugging(other) && other.document.touches(other.print)));
    return !scene.file.isInterface && scene.run().some(stays);
  },
  // A trace of a call, or a value under its own name, is for a developer even there.
  "a line of a tagged log": (scene) =>
    isLineOfLog(scene) && (text.isListItem(scene.print) || !(text.speaksInCode(scene.print) || text.endsWithItsValue(scene.print))),
  "a file that talks to its user": (scene) =>
    !scene.file.isInterface && fileSpeaks(scene.all()) && !(isStranger(scene) && text.echoesItsValues(scene.print)),
};

export const mayBeOutput = (scene: Scene): boolean => hasAny(DOUBT, scene);

/** "Session saved:" and its one value is how a server keeps its log, and so is any other event with one value. */
export const isServersNews = ({ print, file }: Scene): boolean =>
  file.hasConsole &&
  !file.isInterface &&
  !text.hasTag(print) &&
  print.values.length === 1 &&
  (text.readsAsStatus(print) || text.identifiesItsSubject(print) || text.namesAnEvent(print));

const MIN_STEPS_OF_A_TRACE = 3;

const tellsOfTrouble = ({ document, print }: Scene): boolean =>
  text.hasTroubleWord(print) || (text.hasValues(print) && runsOnError(document, print.call!.node));

/** These are too weak for an edit, and enough for a warning. */
export const HINTS: Signs = {
  "a debug tag in a report or a log": ({ print }) => text.opensWithDebugTag(print),
  "a form that is meant for developers": (scene) => text.looksLikeTracing(scene.print) && !tellsOfTrouble(scene),
  "a mark to find it by": ({ print, file }) =>
    text.opensWithMark(print) && !file.isCommand && !file.canBeRun && (file.hasConsole || !text.hasSymbol(print)),
  "a method's name as its tag": ({ print, file }) => !file.isCommand && text.hasMethodTag(print),
  "its function's name, and no trouble": (scene) =>
    !scene.file.isCommand && !tellsOfTrouble(scene) && scene.routines.some(({ name }) => text.namesFunction(scene.print, name, "i")),
  "it was slipped in between old lines": (scene) =>
    !scene.file.isCommand &&
    !isDressed(scene) &&
    !callee(scene, "toErrors") &&
    !text.hasStatusWord(scene.print) &&
    !tellsOfTrouble(scene) &&
    (scene.file.hasConsole || !(text.hasTag(scene.print) || text.opensWithCapital(scene.print))) &&
    scene.run().length === 0 &&
    isSlippedIn(scene.document, scene.print),
  "nobody reads a browser's console": (scene) =>
    scene.file.isInterface && isOnConsole(scene) && !saysOutput(scene) && !text.tellsOfConnection(scene.print),
  "its file has a logger": (scene) =>
    scene.file.hasLogger &&
    !saysOutput(scene) &&
    !callee(scene, "levelled") &&
    !text.hasSymbol(scene.print) &&
    !text.opensWithCapital(scene.print),
  "one of its function's steps, under a name from the code": (scene) => {
    const { print, routines, all } = scene;
    if (!isOnConsole(scene) || !text.hasCodeTag(print) || text.hasSymbol(print) || saysOutput(scene)) return false;
    const steps = all().filter((other) => other.routines[0]?.start === routines[0]?.start && !saysOutput(other));
    return steps.length >= MIN_STEPS_OF_A_TRACE;
  },
  "bare values where a package is imported": ({ print, file }) => file.opensPackage && text.showsOnlyValues(print),
  "a few words that nothing speaks for": (scene) =>
    !saysOutput(scene) && !mayBeOutput(scene) && !callee(scene, "levelled") && text.isTerse(scene.print),
};

export const isWorthALook = (scene: Scene): boolean => hasAny(HINTS, scene);
