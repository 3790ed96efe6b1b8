// What a file as a whole says about its prints. Removing the debug prints changes none of it.
import type { Document } from "../../facts/document";
import { isCiPath, isCommandPath, isLessonPath } from "../../facts/roles";
import { TOP_LEVEL_ACTION } from "../../languages/model/modules";
import type { Commands } from "../../languages/model/project";
import { lineStartBefore } from "../../syntax/region";

export interface PrintFile {
  /** Whatever it prints is meant, even with a debug tag. */
  isDeliberate: boolean;
  /** It prints to teach, and even "hello" is part of that. Only a debug tag says otherwise. */
  isLesson: boolean;
  isTemplate: boolean;
  isCommand: boolean;
  /** It does something when it is run. It may be imported too. */
  canBeRun: boolean;
  /** It says what it offers to other files, so its top level is no script. */
  isModule: boolean;
  /** It runs whenever its package is imported. */
  opensPackage: boolean;
  /** It logs through something other than a print. */
  hasLogger: boolean;
  readsInput: boolean;
  redirects: boolean;
  documentsOutput: boolean;
  isInterface: boolean;
  hasConsole: boolean;
  projectShipsCommand: boolean;
}

const LOGGER_PATH =
  /(?:^|[/._-])(?:log|logs|logger|loggers|logging|debug|reporters?|printers?)(?:[_-]?utils?)?[/.]|(?:[a-z]|\b)(?:Logger|Log|Reporter|Printer)\./;
const LOGGER_CALL = /\b(?:_?log(?:ger|ging)?\.(?:debug|info)|this\.log)\(|\b(?:debug|info)!\(/i;
const TEMPLATE_PATH = /(?:^|[/_-])(?:templates?|boilerplates?|scaffolds?)\//i;
const LINES_OF_A_SCRIPT = 200;

function readsArguments({ code, lineCount }: Document, pattern: RegExp | undefined): boolean {
  const isAtTopLevel = (offset: number): boolean => /\S/.test(code[lineStartBefore(code, offset)]!);
  return pattern !== undefined && [...code.matchAll(pattern)].some(({ index }) => lineCount <= LINES_OF_A_SCRIPT || isAtTopLevel(index));
}

export function printFileOf(document: Document, commands: Commands): PrintFile {
  const { path, text, language, codeLanguage } = document;
  const { signs, hasConsole = false } = codeLanguage.debugging!;
  const has = (sign: RegExp | undefined): boolean => sign?.test(text) === true;
  const isCommand =
    commands.isThisFile ||
    /^#!(?!\[)/.test(text) ||
    isCommandPath(path) ||
    has(signs?.command) ||
    readsArguments(document, signs?.readsArguments);
  const isModule = signs?.exports?.test(document.code) === true;
  return {
    isDeliberate: isCiPath(path) || LOGGER_PATH.test(path),
    isLesson: codeLanguage.printsAreOutput === true || isLessonPath(path),
    isTemplate: TEMPLATE_PATH.test(path) && language.kind !== "markup",
    isCommand,
    canBeRun: has(signs?.entry) || (!isModule && TOP_LEVEL_ACTION.test(document.code)),
    isModule,
    opensPackage: signs?.packagePaths?.test(path) === true,
    hasLogger: LOGGER_CALL.test(document.code),
    readsInput: has(signs?.readsInput),
    redirects: has(signs?.redirects),
    documentsOutput: has(signs?.documentsOutput),
    isInterface: signs?.interfacePaths?.test(path) === true || has(signs?.interface),
    hasConsole,
    projectShipsCommand: commands.any,
  };
}
