// Opens a file at a line, in the editor that git would use.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { errorMessage } from "../../base/errors";
import { executable } from "../../base/paths";
import { t, type Text } from "../../base/text";
import { configuredEditor } from "../../repo/git/hook-settings";

type ArgumentsFor = (file: string, line: number) => string[];

/** The editors that do not take `+LINE FILE`. */
const PLACES: readonly [program: RegExp, place: ArgumentsFor][] = [
  [/^(?:code|code-insiders|code-oss|codium|cursor|windsurf)$/, (file, line) => ["--goto", `${file}:${line}`]],
  [/^(?:subl|sublime_text|zed|zeditor|hx|helix|atom|pulsar)$/, (file, line) => [`${file}:${line}`]],
  [
    /^(?:idea|pycharm|webstorm|goland|rustrover|clion|phpstorm|rubymine|rider|kate|mate|xed)(?:64)?$/,
    (file, line) => ["--line", String(line), file],
  ],
  [/^notepad\+\+$/, (file, line) => [`-n${line}`, file]],
  [/^(?:notepad|open|ed)$/, (file) => [file]],
];

/** `editor` is a shell command, such as `"/opt/VS Code/code" --wait`. */
export function editorArguments(editor: string, file: string, line: number): string[] {
  const [firstWord = ""] = /(?:"[^"]*"|'[^']*'|\\.|\S)+/.exec(editor) ?? [];
  const program = firstWord
    .replace(/["']/g, "")
    .split(/[\\/]/)
    .at(-1)!
    .toLowerCase()
    .replace(/\.(?:exe|cmd|bat|sh)$/, "");
  return PLACES.find(([names]) => names.test(program))?.[1](file, line) ?? [`+${line}`, file];
}

/** Gives what went wrong, if anything did. `file` is absolute, so no editor takes it for an option. */
export async function openEditor(root: string, file: string, line: number): Promise<Text | undefined> {
  const editor = await configuredEditor(root);
  if (!editor)
    return t(
      'git knows of no editor. Set one with "git config --global core.editor NAME".',
      'git 没有可用的编辑器。请用 "git config --global core.editor 名称" 设置。',
    );
  try {
    // This is how git runs it. The file is an argument, never a part of the script.
    const args = ["-c", `${editor} "$@"`, "sh", ...editorArguments(editor, file, line)];
    const [code, signal] = await once(spawn(executable("sh"), args, { cwd: root, stdio: "inherit" }), "exit");
    if (code === 0) return undefined;
    throw new Error(signal ?? `exit ${code}`);
  } catch (error) {
    return t(`The editor "${editor}" failed (${errorMessage(error)}).`, `编辑器 "${editor}" 运行失败（${errorMessage(error)}）。`);
  }
}
