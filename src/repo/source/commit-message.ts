import type { Change } from "../../core/change/change";
import { decode, splitLines } from "../../core/change/encoding";
import { applyLineEdits } from "../../core/change/line-edits";
import { messageText, type MessageStyle } from "../../core/change/message";
import { readCommit } from "../git/history";
import { readSettings } from "../git/hook-settings";
import type { Repo } from "../git/repo";
import { findCommit } from "../git/revisions";
import { isAmend, runningCommit } from "../git/running-commit";
import { stagedChange } from "./staged";
import { GitTree } from "./trees";

/** A line that opens with one of these may be a comment, depending on the user's settings. */
const MAY_BE_COMMENT = /^[^\s\w\xc0-\u1fff\u3040-\udfff]/m;

async function messageStyle(repo: Repo): Promise<MessageStyle> {
  const settings = await readSettings(repo, String.raw`^(core\.comment(char|string)|commit\.cleanup)$`);
  const valueOf = (key: RegExp): string | undefined => settings.findLast(([name]) => key.test(name))?.[1];
  const cleanup = runningCommit()?.options.get("cleanup") ?? valueOf(/^commit/) ?? "default";
  // Git sets GIT_EDITOR to ":" when no editor will open.
  const dropsComments = cleanup === "default" ? process.env.GIT_EDITOR !== ":" : cleanup === "strip";
  // Git gives every commit hook an index. A file that is checked by hand may yet be committed with -F.
  const keepsHeadings = cleanup === "default" && process.env.GIT_INDEX_FILE === undefined;
  return { commentChar: valueOf(/^core/) ?? "#", dropsComments, keepsHeadings };
}

/** Whether git would take a line of this text for a comment, if it came from an editor. */
export async function hasCommentLikeLine(repo: Repo, message: string): Promise<boolean> {
  const mark = MAY_BE_COMMENT.test(message) && (await messageStyle(repo)).commentChar;
  return mark !== false && mark !== "auto" && `\n${message}`.includes(`\n${mark}`);
}

/** The text that git will keep of a message file. */
export async function readMessage(repo: Repo, file: Buffer): Promise<string> {
  const text = decode(file);
  return messageText(text, MAY_BE_COMMENT.test(text) ? await messageStyle(repo) : { commentChar: "#", dropsComments: false });
}

/** The author's own lines of a message file, without git's comments and diff. */
export async function ownLines(repo: Repo, file: Buffer): Promise<Buffer> {
  const kept = splitLines(await readMessage(repo, file));
  const gitsOwn = splitLines(decode(file)).flatMap((text, index) =>
    kept[index] === text ? [] : [{ line: index + 1, removed: [text], inserted: [] }],
  );
  return applyLineEdits(file, gitsOwn);
}

async function baseOfAmend(repo: Repo): Promise<string | undefined> {
  if (!(await isAmend(repo))) return undefined;
  const [parent] = (await readCommit(repo, repo.head!))?.parents ?? [];
  return parent ? findCommit(repo, parent) : repo.emptyTree();
}

/** A message, with the change being committed. Most messages can be judged without that change, which saves reading it. */
export async function messageChange(repo: Repo, message: string, needsFiles: boolean): Promise<Change> {
  const alone: Change = { scope: "commit", files: [], skipped: [], repository: new GitTree(repo, repo.head), message, messageOnly: true };
  if (!repo.hasWorkTree || !needsFiles) return alone;
  const { change } = await stagedChange(repo, await baseOfAmend(repo));
  return { ...alone, files: change.files, repository: change.repository };
}
