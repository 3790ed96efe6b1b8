// How control flows through the nodes of one grammar, in the terms of cognitive complexity. Only the audit asks.
import type { Node, Query } from "../../syntax/tree";

export interface Flow {
  /** The kind of an `if`, where its `alternative` field holds the `else`. */
  choice?: string;
  loops: readonly string[];
  /** Other nodes that break the flow and nest what they hold: switches, catches and conditional expressions. */
  branches: readonly string[];
  /** Nodes that break the flow at one price, however deep they stand. */
  jumps: readonly Query[];
  /** The kind of a binary operation, and the operators that make it a logical one. */
  logic: { kind: string; operators: string };
  /** Whether a function with no structure of its own only holds other functions, which are then measured apart. */
  isWrapper?(definition: Node): boolean;
  /** A function with such a name stands for a class, so those in it are measured apart whatever else it holds. */
  classLikeNames?: RegExp;
  /** Matches the parameters' names in a signature. Left out, each name stands first, before its type. */
  parameterNames?: RegExp;
  /** The files of a folder share their names, so two that declare the same one are never built together. */
  hasFolderScope?: boolean;
  /** Nodes that make a function a member of an object, though it stands in no class. */
  members?: readonly string[];
  /** What may stand before a method's name when it calls itself. Left out, it is the receiver and a dot. */
  selves?: readonly string[];
}
