// Whether a failure that nobody hears of loses work. Most silenced errors only give up a lookup, a probe or a clean-up.
import { wordSet, wordsOf } from "../../../base/words";
import type { Document } from "../../facts/document";
import { actionOf, meaningOf } from "../../facts/expressions";
import { routineAt } from "../../facts/functions";
import type { Guarded } from "../../facts/handlers";
import { scopesOf } from "../../facts/scopes";
import type { Span } from "../../syntax/region";
import type { Node } from "../../syntax/tree";

/** Someone counts on what these leave behind. */
const LASTING_VERBS = wordSet("write save store persist insert upsert submit upload charge pay refund transfer ship migrate enqueue");
/** These are as often a step of a lookup, so they count only where nothing else is guarded. */
const ACTING_VERBS = wordSet("run publish commit process sync");
/** Undoing or letting go of something is worth a try, and no more. So is a log, or a word to a peer who may be gone. */
const BEST_EFFORT_WORDS = wordSet(
  "close kill terminate destroy dispose disconnect unsubscribe unlink remove rm rmtree rmdir delete del stop cancel abort release shutdown quit " +
    "end cleanup clean clear flush detach unload revoke rollback restore focus blur chmod storage cache log logger stdout stderr progress clipboard res stream ws socket websocket subprocess drain teardown aclose unmount killpg wait print play track analytics telemetry invalidate fullscreen discard scroll",
);
/** Here a failure is itself the answer. */
const PROBING_VERBS = wordSet("is has can try maybe safe check detect find exists probe parse supports resolve guess");
/** These fail on input that is not of their kind, or on something that is, or is not, there. */
const TRYING_VERBS = wordSet(
  "parse loads json text url int float decode require import access stat lstat exists which item exec date format datetime realpath fromisoformat strptime stringify dict bytes split mkdir makedirs",
);
const FETCHING_VERBS = wordSet("read fetch load query request list open");
const SAYS_OPTIONAL =
  /best[- ]effort|optional|non[- ]?(?:fatal|critical|blocking)|and[- ]forget|unhandled|is fine|if (?:available|possible|present)|\b(?:try|attempt) to\b/i;
/** Whoever calls one of these takes it as done. */
const CHANGING_VERBS = wordSet("update create add delete rename remove send post patch mark toggle");
const SERVICES = wordSet("api client db conn cursor service repo repository store storage redis requests axios httpx supabase");
/** Keywords, logs, work on lists and strings, and a word to a peer who may be gone. */
const CANNOT_FAIL =
  /^(?:if|for|while|switch|return|in|len|str|range|enumerate|zip|isinstance|print|Ok|Err|Some|timeout|readdir|\w*[sS]leep|(?:window\.)?(?:local|session)Storage\.\w+|(?:console|logger|logging)\.\w+)$|(?:^|\.)(?:push|append|map|filter|join|trim|strip|replace|slice|includes|sort|then|ok|unwrap_or\w*)$|\.(?:send|recv)$/;
const MAX_CALLS_OF_A_TRY = 4;
const LINES_ABOVE = 2;

/** A chain may be broken after its first name. */
const calleesIn = (document: Document, span: Span): string[] =>
  document
    .codeIn(span)
    .replace(/(?<=\w)\s+\./g, ".")
    .match(/(?<![\w.?])[\w.]+(?:\?\.[\w.]+)*(?=\s*(?:\?\.)?\()/g) ?? [];
const verbOf = (callee: string): string => wordsOf(callee.split(".").at(-1)!)[0] ?? "";

const nameAround = (document: Document, { start }: Span): string[] =>
  wordsOf((document.codeLanguage.structure && routineAt(document, start)?.name) ?? "");

/** The function's name or a comment says that a failure is expected. */
function expectsFailure(document: Document, guarded: Guarded): boolean {
  const above = document.lineSpan(Math.max(1, document.lineOf(guarded.start) - LINES_ABOVE), document.lineOf(guarded.end));
  return PROBING_VERBS.has(nameAround(document, guarded)[0] ?? "") || SAYS_OPTIONAL.test(document.slice(above));
}

export function isBestEffort(document: Document, guarded: Guarded): boolean {
  const words = [...calleesIn(document, guarded).flatMap(wordsOf), ...nameAround(document, guarded)];
  return words.some((word) => BEST_EFFORT_WORDS.has(word)) || expectsFailure(document, guarded);
}

/** A call whose result has no use is there for its effect, and its name says that it acts. */
function isAction(document: Document, statement: Node): boolean {
  const form = meaningOf(document, actionOf(document, statement));
  return form?.is === "call" && ACTING_VERBS.has(verbOf(form.callee));
}

/** It returns if it succeeds, and the code after it tries another way. */
function hasFallback(document: Document, { statement, statements }: Guarded): boolean {
  const last = statements.at(-1);
  const next = statement?.neighbour(1);
  return (
    last !== undefined && next !== undefined && meaningOf(document, last)?.is === "return" && meaningOf(document, next)?.is !== "return"
  );
}

const isNeeded = (document: Document, guarded: Guarded): boolean => !isBestEffort(document, guarded) && !hasFallback(document, guarded);

/** From the most that is at stake to the least. */
const TASKS = ["write", "remote read", "local work"] as const;
type Task = (typeof TASKS)[number];

function taskOfCall(callee: string, code: string, isSurelyRemote: boolean): Task | undefined {
  const [verb, words] = [verbOf(callee), wordsOf(callee)];
  const asksService =
    /^(?:self|this)\.\w+\.\w+$/.test(callee) || code.includes(`${callee}(ctx`) || words.some((word) => SERVICES.has(word));
  const isRemote =
    asksService || (!/^(?:read|on$|handle)/.test(verb) && (isSurelyRemote || code.includes(`await ${callee}`) || code.includes(".await")));
  const onlyTries = PROBING_VERBS.has(verb) || TRYING_VERBS.has(verb);
  if (CANNOT_FAIL.test(callee) || (onlyTries && !(asksService && /find|exec/.test(verb)))) return undefined;
  // To delete a record is work, and to delete a file is a clean-up.
  const isWork = (word: string): boolean => SERVICES.has(word) || (isRemote && CHANGING_VERBS.has(word) && !/file|dir|fs\./i.test(callee));
  if (words.some((word) => BEST_EFFORT_WORDS.has(word) && !isWork(word))) return undefined;
  if (LASTING_VERBS.has(verb) || verb === "publish") return "write";
  if (!isRemote) return "local work";
  // What is awaited and not used is there for its effect.
  const changes = words.some((word) => CHANGING_VERBS.has(word)) || (!isSurelyRemote && code.includes(`  await ${callee}(`));
  return changes && !FETCHING_VERBS.has(verb) && verb !== "get" ? "write" : "remote read";
}

/** What the guarded code is there to do. A conversion, a probe or a clean-up is no task, unless its author logs its failure as an error. */
export function taskOf(document: Document, guarded: Guarded, isSurelyRemote = false, isError = false): Task | undefined {
  const code = document.codeIn(guarded);
  // Where a call needs no brackets, only a grammar could tell that there is none.
  const callees = document.codeLanguage.structure || code.includes("(") ? calleesIn(document, guarded) : (code.match(/[\w.]+/g) ?? []);
  const tasks = callees.map((callee) => taskOfCall(callee, code, isSurelyRemote));
  const task = TASKS.find((each) => tasks.includes(each));
  const converts = task === "local work" && callees.some((callee) => TRYING_VERBS.has(verbOf(callee))) && !/\bfetch|read|open/.test(code);
  const cleansUp = nameAround(document, guarded).some((word) => /^(?:clean|teardown|dispose)/.test(word));
  const isOptional = !isError && (converts || expectsFailure(document, guarded));
  return isOptional || cleansUp || hasFallback(document, guarded) ? undefined : task;
}

export function canFailBadly(document: Document, guarded: Guarded): boolean {
  const task = isBestEffort(document, guarded) ? undefined : taskOf(document, guarded);
  const isTry = calleesIn(document, guarded).length > MAX_CALLS_OF_A_TRY || /\bimport\b/.test(document.codeIn(guarded));
  return task === "local work" ? !isTry : task !== undefined;
}

/** The function around it is named for a change. */
export const isThereToWrite = (document: Document, guarded: Guarded): boolean =>
  nameAround(document, guarded).some((word) => LASTING_VERBS.has(word) || CHANGING_VERBS.has(word));

export function losesWork(document: Document, guarded: Guarded): boolean {
  const { statements } = guarded;
  const verbs = calleesIn(document, guarded).map(verbOf);
  const acts = statements.length > 0 ? statements.every((each) => isAction(document, each)) : verbs.some((verb) => ACTING_VERBS.has(verb));
  return (acts || verbs.some((verb) => LASTING_VERBS.has(verb))) && isNeeded(document, guarded);
}

/** It has calls alone, each made for its effect. None loads an optional module, looks something up, or is of someone's callback. */
export function onlyActs(document: Document, guarded: Guarded): boolean {
  const acts = (statement: Node): boolean => {
    const action = actionOf(document, statement);
    const form = meaningOf(document, action);
    if (form?.is !== "call" || /^(?:require|import|__)/.test(form.callee) || verbOf(form.callee) === "get") return false;
    const role = scopesOf(document).bindingOf(document.tree!.at(action.start))?.role;
    return form.receiver !== undefined || (role !== "variable" && role !== "parameter");
  };
  return guarded.statements.length > 0 && guarded.statements.every(acts) && isNeeded(document, guarded);
}
