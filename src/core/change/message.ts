import { joinLines, splitLines } from "./encoding";

export interface MessageStyle {
  /** `core.commentChar`, which may be "auto". */
  commentChar: string;
  /** Whether git will drop comment lines. With `-m` it keeps them, and they are the user's text. */
  dropsComments: boolean;
  /** Whether a Markdown heading counts as text all the same. Git writes no comment that looks like one. */
  keepsHeadings?: boolean;
}

const SCISSORS = /^(\S+) -{24} >8 -{24}$/;
const AUTO_CANDIDATES = "#;@!$%^&|:";

// Git picks a character that opens no line of the message. Its own template comes last, and has that character alone on a line.
function guessCommentChar(lines: string[]): string | undefined {
  return lines.findLast((line) => line.length === 1 && AUTO_CANDIDATES.includes(line));
}

/** The text that git will keep. Its comment lines are left blank, so that line numbers still fit the file. */
export function messageText(file: string, { commentChar, dropsComments, keepsHeadings }: MessageStyle): string {
  const all = splitLines(file);
  const cut = all.findIndex((line) => {
    const mark = SCISSORS.exec(line)?.[1];
    return mark !== undefined && (commentChar === "auto" || mark === commentChar);
  });
  const lines = cut < 0 ? all : all.slice(0, cut);
  const mark = commentChar === "auto" ? (all[cut]?.[0] ?? guessCommentChar(all)) : commentChar;
  const isDropped = (line: string): boolean =>
    dropsComments && !!mark && line.startsWith(mark) && !(keepsHeadings && /^#{2,6} /.test(line));
  return joinLines(lines.map((line) => (isDropped(line) ? "" : line)));
}

export function subjectOf(message: string): string {
  return /^.*\S.*$/m.exec(message)?.[0] ?? "";
}

/** Whether git wrote the subject from another commit or a branch name, so that the author cannot reword it. */
export function hasBorrowedSubject(message: string): boolean {
  return /^(?:(?:fixup|squash|amend)! |Revert "|Reapply "|Merge (?:branch|remote-tracking branch|tag|commit|pull request)(?:e?s)? )/.test(
    subjectOf(message),
  );
}

export function isRevert(message: string): boolean {
  return /^(?:Revert "|revert(?:\([^)\n]*\))?!?:)/i.test(subjectOf(message)) || /^This reverts commit [0-9a-f]{7}/m.test(message);
}

/** Git refuses a message that has nothing but trailers and blank lines in it, or soon would. */
export function isEmptyMessage(message: string): boolean {
  return splitLines(message).every((line) => line.trim() === "" || /^[\w-]+-by: /i.test(line));
}
