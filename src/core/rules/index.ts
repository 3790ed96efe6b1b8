import { AUDIT_RULES } from "./audit";
import { assistantTrailer } from "./chat/assistant-trailer";
import { chatFiller } from "./chat/chat-filler";
import { ownerReference } from "./chat/owner-reference";
import { paddedMessage } from "./chat/padded-message";
import { pasteArtifact } from "./chat/paste-artifact";
import { watermark } from "./chat/watermark";
import { focusedTest } from "./checks/focused-test";
import { typeEscape } from "./checks/type-escape";
import { weakenedGate } from "./checks/weakened-gate";
import { weakenedTest } from "./checks/weakened-test";
import { needlessHandler } from "./code/needless-handler";
import { undeclaredImport } from "./code/undeclared-import";
import { deadImport } from "./code/dead-import";
import { duplicateLog } from "./code/duplicate-log";
import { bannerComment } from "./comments/banner-comment";
import { changeNarration } from "./comments/change-narration";
import { commentedCode } from "./comments/commented-code";
import { emoji } from "./comments/emoji";
import { inflatedProse } from "./comments/inflated-prose";
import { longComment } from "./comments/long-comment";
import { longDocstring } from "./comments/long-docstring";
import { privateDetail } from "./comments/private-detail";
import { processComment } from "./comments/process-comment";
import { restatingComment } from "./comments/restating-comment";
import { untrackedPromise } from "./comments/untracked-promise";
import { debugPrint } from "./debugging/debug-print";
import { debuggerRule } from "./debugging/debugger";
import { strayFile } from "./files/stray-file";
import { deadFile } from "./growth/dead-file";
import { fileBudget } from "./growth/file-budget";
import { needlessGuard } from "./code/needless-guard";
import { excessCast } from "./code/excess-cast";
import { speculativeAbstraction } from "./code/speculative-abstraction";
import { stubFunction } from "./unfinished/stub-function";
import { unfilledScaffold } from "./unfinished/unfilled-scaffold";
import { hackMarker } from "./markers/hack-marker";
import { untrackedTodo } from "./markers/untracked-todo";
import { clone } from "./repetition/clone";
import { duplicateProse } from "./repetition/duplicate-prose";
import { tombstone } from "./tombstone/tombstone";
import { elidedCode } from "./unfinished/elided-code";
import { exampleDomain } from "./unfinished/example-domain";
import { placeholderString } from "./unfinished/placeholder-string";
import { swallowedError } from "./unfinished/swallowed-error";
import { unwrap } from "./unfinished/unwrap";
import type { Rule } from "./rule";

/** Every built-in rule, in the order of `deslop rules`. */
export const RULES: readonly Rule[] = [
  debugPrint,
  debuggerRule,
  untrackedTodo,
  hackMarker,
  placeholderString,
  exampleDomain,
  unwrap,
  swallowedError,
  focusedTest,
  ownerReference,
  chatFiller,
  watermark,
  pasteArtifact,
  privateDetail,
  elidedCode,
  assistantTrailer,
  commentedCode,
  longDocstring,
  restatingComment,
  duplicateLog,
  deadImport,
  undeclaredImport,
  needlessHandler,
  weakenedTest,
  weakenedGate,
  typeEscape,
  changeNarration,
  processComment,
  bannerComment,
  longComment,
  inflatedProse,
  emoji,
  paddedMessage,
  untrackedPromise,
  tombstone,
  clone,
  duplicateProse,
  fileBudget,
  deadFile,
  strayFile,
  stubFunction,
  unfilledScaffold,
  speculativeAbstraction,
  excessCast,
  needlessGuard,
  ...AUDIT_RULES,
];
