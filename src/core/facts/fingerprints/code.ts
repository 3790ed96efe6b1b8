// What counts as a copy in code.
import { markLogic } from "./boilerplate";
import { mayRepeatCode } from "./exempt-paths";
import { Role } from "./keywords";
import { piecesOf, type Piece } from "./pieces";
import { HASH_PRIME, lengthOf, pair, windowHashes, winnow, type Match, type Matcher, type Fingerprints, type Stretch } from "./stream";
import { readTokens, spellingOf, tokenise, type Tokens } from "./tokens";
import { differencesOf, functionsIn, keyOf, needsOf } from "./whole-functions";

interface Code extends Tokens {
  /** 1 for each token that is no boilerplate. */
  logic: Uint8Array;
}

const MIN_TOKENS = 50;
const GRAM = 25;
const WINDOW = MIN_TOKENS - GRAM + 1;
/** A run of 50 tokens that holds a gram has at least this many more on one side of it. */
const FLANK = 13;
const FINGERPRINT = GRAM + FLANK;
const MIN_LOGIC_SHARE = 0.6;
const MIN_LOGIC_IN_FINGERPRINT = MIN_TOKENS * MIN_LOGIC_SHARE - (MIN_TOKENS - FINGERPRINT);
const SHAPE = 5;
const MIN_SHAPES = 30;
/** Two functions with one signature are no copies until their bodies have this much in common. */
const MIN_BODY_TOKENS = 45;
const MAX_STRING_SHARE = 0.04;
const MAX_NEW_STRINGS = 2;
const MIN_REUSE_SHARE = 0.4;
const MIN_ADDED_TOKENS = 25;
/** Any longer function is found as a run of tokens. */
const MAX_KEYED_TOKENS = 120;

function logicIn({ logic }: Code, { from, to }: Stretch): number {
  let count = 0;
  for (let at = from; at < to; at++) count += logic[at]!;
  return count;
}

// Any 25 tokens are common in a large repository, and each false candidate costs a file read. So a winnowed gram is
// stored twice, with its left and with its right flank.
function flankedWindows(code: Code): number[] {
  const { logic } = code;
  const positions: number[] = [];
  // Most windows are all logic, and need no count.
  let nextBoilerplate = -FLANK - 1;
  for (const gram of winnow(windowHashes(code, GRAM), WINDOW)) {
    if (nextBoilerplate < gram - FLANK) nextBoilerplate = Math.min(logic.indexOf(0, Math.max(0, gram - FLANK)) >>> 0, logic.length);
    for (let at = gram - FLANK; at <= gram; at += FLANK) {
      if (at < 0 || at + FINGERPRINT > logic.length) continue;
      if (at + FINGERPRINT <= nextBoilerplate || logicIn(code, { from: at, to: at + FINGERPRINT }) >= MIN_LOGIC_IN_FINGERPRINT)
        positions.push(at);
    }
  }
  return positions;
}

function fingerprintsIn(code: Code): Fingerprints {
  const [flanked, positions] = [windowHashes(code, FINGERPRINT), flankedWindows(code)];
  const functions = functionsIn(code).filter(({ body }) => lengthOf(body) <= MAX_KEYED_TOKENS);
  return {
    positions: new Int32Array([...positions, ...functions.map(({ body }) => body.from)]),
    hashes: new Int32Array([...positions.map((at) => flanked[at]!), ...functions.map((whole) => keyOf(code, whole))]),
  };
}

/** The longest parts of an equal stretch in which each name of one side stands for one name of the other. */
function consistentParts(copy: Code, original: Code, equal: Stretch, shift: number): Stretch[] {
  const parts: Stretch[] = [];
  let from = equal.from;
  for (let to = from; to <= equal.to; to++) {
    const own = copy.links[to]!;
    const other = original.links[to + shift]!;
    const clash = to === equal.to ? to : own === other ? -1 : to - Math.min(own || Infinity, other || Infinity);
    if (clash < from) continue;
    // Long parts that mostly overlap would be judged alike, at a cost that grows with the square of their length.
    const overlap = (parts.at(-1)?.to ?? 0) - from;
    if (to - from >= MIN_TOKENS && overlap < Math.max(4 * MIN_TOKENS, (to - from) / 2)) parts.push({ from, to });
    from = clash + 1;
  }
  return parts;
}

/** A list of like statements has few different shapes, however long it is. */
function isVaried({ values, logic }: Code, { from, to }: Stretch): boolean {
  const shapes = new Set<number>();
  for (let at = from; at + SHAPE <= to && shapes.size < MIN_SHAPES; at++) {
    if (!logic[at] && !logic[at + SHAPE - 1]) continue;
    let shape = 0;
    for (let part = at; part < at + SHAPE; part++) shape = Math.imul(shape ^ values[part]!, HASH_PRIME);
    shapes.add(shape);
  }
  return shapes.size >= MIN_SHAPES;
}

/** Whether two stretches share more than a shape that calls in a row have by chance. */
function isMoreThanShape(copy: Code, original: Code, { from, to }: Stretch, shift: number): boolean {
  const isKept = (at: number): boolean => spellingOf(copy, at) === spellingOf(original, at + shift);
  let [names, kept, reused, branches, operators, reworded] = [0, 0, 0, 0, 0, 0];
  for (let at = from; at < to; at++) {
    const role = copy.roles[at];
    if (role === Role.Control) branches++;
    else if (role === Role.Operator) operators++;
    else if (role === Role.Literal && /^\w{0,2}["'`]/.test(spellingOf(copy, at)) && !isKept(at)) reworded++;
    else if (role === Role.Name) {
      names++;
      if (isKept(at)) kept++;
      if (copy.links[at]! > 0 && at - copy.links[at]! >= from) reused++;
    }
  }
  // Code that differs in many strings and has few branches is a table written as calls.
  if (reworded > MAX_NEW_STRINGS + branches && reworded >= (to - from) * MAX_STRING_SHARE) return false;
  return branches + operators >= 2 || kept >= names / 2 || reused >= names * MIN_REUSE_SHARE;
}

function isCopy(copy: Code, original: Code, piece: Piece, shift: number): boolean {
  const hasLogic = logicIn(copy, piece) >= Math.min(MIN_TOKENS, lengthOf(piece) * MIN_LOGIC_SHARE);
  const hasBody = piece.bodyFrom === undefined || piece.to - piece.bodyFrom >= MIN_BODY_TOKENS;
  if (lengthOf(piece) < MIN_TOKENS || !hasLogic || !hasBody || !isVaried(copy, piece)) return false;
  if (!piece.definitions) return isMoreThanShape(copy, original, piece, shift);
  // Accessors, overloads and wrappers come in rows, each short and with no branch.
  return lengthOf(piece) / piece.definitions >= MIN_TOKENS || copy.roles.subarray(piece.from, piece.to).includes(Role.Control);
}

function copiedFunctions(copy: Code, original: Code, equal: Stretch, shift: number): Match[] {
  return functionsIn(copy).flatMap((whole) => {
    const isInside = equal.from <= whole.body.from && whole.body.to <= equal.to;
    const twin = isInside && functionsIn(original).find(({ body }) => body.from === whole.body.from + shift);
    // Neighbours that differ in a value are a family, and written so on purpose.
    const allowed = copy === original ? 0 : 1;
    return twin &&
      keyOf(copy, whole) === keyOf(original, twin) &&
      differencesOf(copy, whole, original, twin) <= allowed &&
      needsOf(copy, whole) !== "object"
      ? { from: whole.from, to: whole.to, original: { from: twin.from, to: twin.to } }
      : [];
  });
}

function copiedRuns(copy: Code, original: Code, equal: Stretch, shift: number): Match[] {
  if (lengthOf(equal) < MIN_TOKENS || (copy === original && Math.abs(shift) < MIN_TOKENS)) return [];
  return consistentParts(copy, original, equal, shift).flatMap((part) => {
    const copied =
      logicIn(copy, part) < MIN_TOKENS * MIN_LOGIC_SHARE
        ? []
        : piecesOf(copy, part).filter((piece) => isCopy(copy, original, piece, shift));
    return copied.length > 0 ? [pair({ from: copied[0]!.from, to: copied.at(-1)!.to }, shift, copy === original)] : [];
  });
}

export const code: Matcher<Code> = {
  index: "copies",
  fingerprintLength: FINGERPRINT,
  memoryLength: GRAM,
  reads: (document) =>
    !document.isTest &&
    (document.language.kind === "code" || (document.language.kind === "markup" && document.codeLanguage.kind === "code")) &&
    !mayRepeatCode(document.path),
  addsEnough(document) {
    const tokens = /\w+|\S/g;
    const added = document.addedSpans.map((span) => document.slice(span)).join("\n");
    let count = 0;
    while (count < MIN_ADDED_TOKENS && tokens.test(added)) count++;
    return count === MIN_ADDED_TOKENS;
  },
  streamOf(document, spans) {
    const tokens = spans ? readTokens(document, spans) : tokenise(document);
    // A spread would give each stream a shape of its own, and V8 would compile the loops again for each.
    const { text, values, spellings, starts, links, roles, lines, indents } = tokens;
    return { text, values, spellings, starts, links, roles, lines, indents, logic: markLogic(tokens) };
  },
  fingerprintsIn,
  matches: (...compared) => [...copiedRuns(...compared), ...copiedFunctions(...compared)],
};
