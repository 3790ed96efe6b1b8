// What the nodes of one grammar mean. src/core/facts reads trees through this, so that no rule names a kind of node.
import type { Node } from "../../syntax/tree";
import type { Reader } from "./forms";
import type { Source } from "./source";

/** Where a name is declared, and how far it reaches. */
export interface Binder {
  /** The field that holds the names. Without one, every name inside is bound. */
  field?: string;
  role: "variable" | "parameter" | "import" | "definition";
  /**
   * - `scope`: all of the scope around the binder. This is the default.
   * - `after`: from the end of the binder to the end of that scope.
   * - `function`: all of the function around it.
   * - `inside`: the binder is itself the scope.
   */
  reach?: "scope" | "after" | "function" | "inside";
  /** A field of the scope, with whose end the name is gone. */
  until?: string;
}

export interface Binding {
  role: Binder["role"];
  name: Node;
  binder: Node;
  /** Absent at the top level. */
  scope?: Node;
  isReassigned: boolean;
}

export interface Scoping {
  /** Nodes that are a scope, besides functions. */
  scopes: readonly string[];
  /** Scopes whose names the functions inside them do not see. */
  hidden?: readonly string[];
  binders: Readonly<Record<string, Binder | ((node: Node) => Binder)>>;
  /** Nodes that may stand between a binder and its names. */
  patterns: RegExp;
  /** The fields of those that bind nothing: a default value, a guard, a type. */
  patternValues: readonly string[];
  /** Nodes that write to their first part. */
  writes: readonly string[];
  /** Nodes that may stand between such a write and its names. */
  targets?: RegExp;
  /** Kinds of name that can only be a member's. Any kind with "identifier" in it is a name. */
  memberNames?: RegExp;
  /** Whether a name at this offset of a string is a read of that name. */
  isCaptured?(string: Node, offset: number, name: string): boolean;
}

/** One read of a name. */
export interface Read {
  name: string;
  end: number;
  /** It follows a dot. */
  isMember: boolean;
  /** Absent where the file does not declare it. */
  binding?: Binding;
}

/** Calls that only read. None consumes an iterator: `list(rows)` may empty a generator. */
export interface Harmless {
  /** Callees, as long as the file does not declare the name itself. */
  functions: RegExp;
  /** Those of them that give one JSON document. Their later arguments may be callbacks. */
  serialisers?: RegExp;
  /** Those of them whose first argument is a format. */
  formatters?: RegExp;
  /** Methods that printing the value would call anyway. */
  conversions?: RegExp;
  /** Methods that are harmless on a built-in type. The name alone proves nothing. */
  methods: RegExp;
  builtInTypes: RegExp;
  /** Those of them that no other type uses for an action, and the functions that only list what one of those gives. */
  readers?: { methods: RegExp; listers?: RegExp };
  /** Code that matches this has collections in which a look-up writes. */
  writingLookUps?: RegExp;
  /** Code that defines a getter, which runs when it is read. A match that captures no name is a getter for all. */
  getters?: RegExp;
  /** Members whose reading does something, as a layout property forces a reflow. */
  activeMembers?: RegExp;
  /** The opening of code in which any read counts: it subscribes an effect, or its error is awaited. */
  watchers?: RegExp;
  /** Nodes that do only what their parts do: blocks, branches, declarations. */
  groups?: readonly string[];
  /** How a loop over a collection opens, where it declares its variable, and the field that holds the collection. */
  loops?: { opening: RegExp; field: string };
  /** Calls that only run the function that they are given: the methods of a built-in collection, and functions. */
  runners?: { methods: RegExp; functions: RegExp };
  /** Calls that take their arguments for good, and the declared types that are copied or lent instead. */
  moves?: { callees: RegExp; copiedTypes: RegExp; lends: string };
}

/** What can go wrong when a statement is taken out of a list. */
export interface Hazards {
  /** Lists that may not be empty. */
  neverEmpty?: readonly string[];
  /** A semicolon between statements belongs to neither. */
  hasSeparators?: boolean;
  /** Whether two statements would be read as one if they stood side by side. */
  joins?(before: Node, after: Node): boolean;
  /** How many strings at the start of a body have a meaning of their own. */
  leadingStrings?: number;
  /** Whether a statement means something else at the end of its block. */
  changesAsLast?(statement: Node): boolean;
  /** Where the build refuses unused names: whether it still accepts this one with no read left. */
  mayGoUnread?(read: Read, source: Source): boolean;
  /** Statements that declare a local, where it can go with its last read. */
  locals?: readonly string[];
  /** Code that can read or write a variable without the scopes showing it. */
  hidesUses?: RegExp;
  /** A comment that belongs to the statement below it, and does not compile without one. */
  attachedComment?: RegExp;
  /** Such a build also refuses a value that is assigned and never read. */
  refusesUnreadWrites?: boolean;
}

export interface Handlers {
  /** Statements whose `body` is guarded, and the clauses in them that catch. */
  guards: readonly string[];
  clauses: readonly string[];
  /** The types that a clause names, and the name that it gives the error. */
  read(clause: Node): { types: string[]; name?: string };
  /** Types that stand for any error. */
  broadTypes: RegExp;
  /** A clause with no type also catches the user's interrupt. */
  bareCatchesInterrupts?: boolean;
}

export interface Structure {
  forms: ReadonlyMap<string, Reader>;
  /** Nodes whose parts are statements, any of which can go. */
  statementLists: readonly string[];
  /** Whether a part of such a list is a statement, and not a label or the like. */
  isStatement?(part: Node): boolean;
  functions: readonly string[];
  /** The expression that a function gives back without a `return`. */
  implicitResult?(definition: Node): Node | undefined;
  /** Given a function's parent: the call that takes the function and gives it back, if there is one. */
  decoratingCall?(parent: Node): Node | undefined;
  /** For a method that is declared outside its type: that type, and the name that the method gives its object. */
  receiverOf?(definition: Node): { type: string; self?: string } | undefined;
  classes: readonly string[];
  /** Nodes that choose, with the field that decides. */
  conditions: Readonly<Record<string, string>>;
  /** Decorators, attributes or annotations. */
  annotationsOf?(node: Node): Node[];
  handlers?: Handlers;
  /** Nodes that define a name, with the field that holds it. */
  definitions: Readonly<Record<string, string>>;
  /** The definitions that are only local when they stand in a function. */
  variables: readonly string[];
  /** An assignment to what matches this defines a field. */
  ownFields?: RegExp;
  scoping: Scoping;
  harmless: Harmless;
  hazards: Hazards;
}
