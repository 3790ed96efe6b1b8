// The tests of a file: which of them run, and what they assert. Everything here needs a language with `testing`.
import { oncePer } from "../../base/collections";
import { matchFrom } from "../../base/patterns";
import { afterClosingBracket } from "../syntax/brackets";
import type { Test } from "../languages/model/testing";
import { spanOf, type Span } from "../syntax/region";
import type { Document } from "./document";

const STATEMENT_REACH = 300;
const STATEMENT_END = /[;)\]}]|\n(?!\s*\.)/y;

export interface Assertion extends Span {
  code: string;
}

interface Setup extends Span {
  suite: Test | undefined;
}

export class TestCase {
  private knownToRun?: boolean;

  constructor(
    private readonly document: Document,
    readonly test: Test,
    readonly suite: TestCase | undefined,
  ) {}

  /** Its name, after those of the suites around it. */
  get fullName(): string {
    return `${this.suite?.fullName ?? ""}\n${this.test.name}`;
  }

  get header(): string {
    return this.document.slice({ start: this.test.start, end: this.test.body.start });
  }

  /** Its body, with comments and the insides of strings blanked. */
  get code(): string {
    return this.document.codeIn(this.test.body);
  }

  /** Its body as a formatter would leave it. */
  get essence(): string {
    return this.document.slice(this.test.body).replace(/\s+/g, "");
  }

  /** Where the statements start that run whatever happens: those that are indented like the first. */
  get statementStarts(): number[] {
    const starts = [...this.code.matchAll(/^[ \t]*(?=\S)/gm)].map((match) => spanOf(match, this.test.body.start).end);
    const column = this.document.columnOf(starts[0] ?? 0);
    return starts.filter((start) => this.document.columnOf(start) === column);
  }

  /** What switches it off, with no condition. */
  get skip(): Span | undefined {
    const { code, testing } = this.document;
    const { skips, exits } = testing;
    const { start, body } = this.test;
    const mark = skips?.exec(code.slice(start, body.start));
    if (mark) return spanOf(mark, start);
    const exit = exits && this.statementStarts.find((at) => exits.test(code.slice(at, Math.min(body.end, at + STATEMENT_REACH))));
    return exit === undefined ? undefined : { start: exit, end: exit + 1 };
  }

  get runs(): boolean {
    return (this.knownToRun ??= this.skip === undefined && (this.suite?.runs ?? true));
  }

  /** Each runs from its first word to the end of its statement. */
  get assertions(): Assertion[] {
    const { code, testing } = this.document;
    const { body } = this.test;
    return [...this.code.matchAll(testing.assertions)].map(({ index }) => {
      const start = body.start + index;
      let end = start;
      while (end < body.end && !matchFrom(STATEMENT_END, code, end))
        end = "([{".includes(code[end]!) ? afterClosingBracket(code, end) : end + 1;
      return { start, end, code: code.slice(start, end).trimEnd() };
    });
  }

  get assertionCount(): number {
    return this.code.match(this.document.testing.assertions)?.length ?? 0;
  }

  /** Its assertions that cannot fail. */
  get tautologies(): Span[] {
    const { body } = this.test;
    const matches = [...this.document.slice(body).matchAll(this.document.testing.tautologies)];
    return matches.map((match) => spanOf(match, body.start)).filter(({ start }) => this.document.code[start] !== " ");
  }

  get countsAssertions(): boolean {
    return this.document.testing.plans?.test(this.code) === true;
  }

  /** The names that it calls. */
  get callees(): Set<string> {
    return new Set(this.code.match(/\b\w+(?=!?\()/g));
  }
}

export const testsOf = oncePer((document: Document): TestCase[] => {
  const open: TestCase[] = [];
  return document.testing.find(document).map((test) => {
    while (open.length > 0 && open.at(-1)!.test.end <= test.head.start) open.pop();
    open.push(new TestCase(document, test, open.at(-1)));
    return open.at(-1)!;
  });
});

/** The statements around the tests: imports, constants, helpers, hooks and fixtures. Each has the suite that holds it. */
export const setupOf = oncePer((document: Document): Setup[] => {
  const tests = testsOf(document).map(({ test }) => test);
  const open: Test[] = [];
  const found: Setup[] = [];
  let [next, column] = [0, Infinity];
  for (const match of document.code.matchAll(/\S.*/g)) {
    const line = spanOf(match);
    const first = next;
    while (open.length > 0 && open.at(-1)!.end <= line.start) open.pop();
    while (next < tests.length && tests[next]!.start < line.end) open.push(tests[next++]!);
    const suite = open.at(-1);
    if (suite && (!suite.isSuite || (next > first && suite.body.start > line.start))) column = Infinity;
    else if (column < Infinity && (document.columnOf(line.start) > column || /^[{)\]}]/.test(match[0]))) found.at(-1)!.end = line.end;
    else {
      found.push({ ...line, suite });
      column = document.columnOf(line.start);
    }
  }
  return found;
});

/** The marks that make a runner leave out every other test. */
export function focusMarksIn(document: Document): (Span & { isComputed: boolean })[] {
  return document.matches(document.testing.focus).map((match) => ({ ...spanOf(match), isComputed: match.groups?.computed !== undefined }));
}
