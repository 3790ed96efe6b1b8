import { compact } from "../../base/collections";
import type { Text } from "../../base/text";

/** Why a row stays. */
export interface Hold {
  reason: Text;
  /** The line that holds it. Its hold ends if that file goes too. */
  at?: { path: string; line: number };
  /** It is only a guess at a use, which the person overrules by naming the row. */
  isGuess?: boolean;
}

/** What shows that a row is dead. */
export interface Evidence {
  reason: Text;
  /** The commit that took its last use away. */
  commit?: string;
}

/** A file or a function that nothing seems to use. It goes if it has evidence and no hold. */
export interface Row {
  kind: "unreached-file" | "unused-function" | "dead-copy" | "twin-document";
  path: string;
  line: number;
  endLine: number;
  /** For a function. */
  name?: string;
  /** For a copy: what it repeats, which stays. */
  original?: { path: string; line: number };
  /** Why it seems unused. */
  reason: Text;
  evidence?: Evidence;
  holds: Hold[];
}

export const isGoing = ({ evidence, holds }: Row): boolean => evidence !== undefined && holds.length === 0;

/** How a person names it on the command line. */
export const operandOf = ({ path, name }: Row): string => (name === undefined ? path : `${path}:${name}`);

export const guesses = (...reasons: (Text | false | undefined)[]): Hold[] => compact(reasons).map((reason) => ({ reason, isGuess: true }));
