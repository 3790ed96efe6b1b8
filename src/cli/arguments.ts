// Reads a command's arguments, and prints its help, from one description.
import { parseArgs } from "node:util";
import { UserError } from "../base/errors";
import { didYouMean } from "../base/nearest";
import { joinTexts, t, type Lang, type Text } from "../base/text";
import { COMMON_FLAGS, FLAGS, type Flag, type FlagName, type Flags } from "./flags";

/** What a command takes. */
export interface Syntax {
  /** What follows the name in the usage line. With "..." it takes any number, and otherwise one at most. */
  operands?: string;
  summary: Text;
  flags: readonly FlagName[];
  /** Its `--format` has none of the formats for CI. */
  isTextOrJson?: boolean;
}

/** Git reads a count as a 32-bit integer. */
export const ALL = 2 ** 31 - 1;

function flagsOf({ flags, isTextOrJson }: Syntax): Map<string, Flag> {
  const specs = new Map<string, Flag>([...flags, ...COMMON_FLAGS].map((name) => [name, FLAGS[name]]));
  return isTextOrJson ? specs.set("format", { ...FLAGS.format, choices: ["text", "json"] }) : specs;
}

function valueOf(name: string, { value: placeholder, choices, least }: Flag, value?: string, isInline?: boolean): string | number | true {
  if (!placeholder && value !== undefined) throw new UserError(t(`${name} takes no value.`, `${name} 不接受值。`));
  if (!placeholder) return true;
  if (!value || (!isInline && value.startsWith("-")))
    throw new UserError(t(`${name} needs a value: ${name} ${placeholder}.`, `${name} 需要一个值：${name} ${placeholder}。`));
  const refusal = ({ en, zh }: Text): UserError =>
    new UserError(t(`${name} must be ${en}, not "${value}".`, `${name} 必须是${zh}，而不是 "${value}"。`));
  if (choices?.includes(value) === false) throw refusal(t(`one of ${choices.join(", ")}`, ` ${choices.join(", ")} 之一`));
  if (least === undefined) return value;
  const takesAll = placeholder.endsWith("all");
  if (takesAll && value === "all") return ALL;
  if (/^\d+$/.test(value) && Number(value) >= least) return Math.min(Number(value), ALL);
  throw refusal(t(`${takesAll ? '"all" or ' : ""}a whole number from ${least} up`, `${takesAll ? ' "all" 或' : ""}不小于 ${least} 的整数`));
}

/** Where the command's name would be, past any flags that stand before it. */
export function firstOperandAt(args: readonly string[]): number {
  let at = 0;
  while (args[at]?.startsWith("-") && args[at] !== "--") at += (FLAGS as Record<string, Flag>)[args[at]!.slice(2)]?.value ? 2 : 1;
  return at;
}

/** For a command that takes `--path`, the operands are paths too. */
export function parseArguments(program: string, syntax: Syntax, args: string[]): { flags: Flags; operands: string[] } {
  const specs = flagsOf(syntax);
  const options = Object.fromEntries(
    [...specs].map(([name, { value, short }]) => [name, { type: value ? "string" : "boolean", ...(short && { short }) } as const]),
  );
  // Node's own errors cannot be translated, and suggest nothing. A hook seldom has a flag, and is spared loading the parser.
  const { tokens = [], positionals: operands = args } = args.some((arg) => arg.startsWith("-"))
    ? parseArgs({ args, options, strict: false, tokens: true })
    : {};
  const flags: Record<string, unknown> & Flags = {};
  for (const { name, rawName, value, inlineValue } of tokens.filter((token) => token.kind === "option")) {
    const flag = specs.get(name);
    if (!flag) {
      const known = [...specs.keys()].map((each) => `--${each}`);
      throw new UserError(
        joinTexts(t(`Unknown flag ${rawName} for "${program}".`, `"${program}" 不支持选项 ${rawName}。`), didYouMean(rawName, known)),
      );
    }
    const given = valueOf(rawName, flag, value, inlineValue);
    flags[name] = flag.repeats ? [flags[name] ?? [], given].flat() : given;
  }
  const extra = operands[syntax.operands?.includes("...") ? Infinity : syntax.operands ? 1 : 0];
  if (extra !== undefined && !flags.help)
    throw new UserError(t(`"${program}" does not take "${extra}".`, `"${program}" 不接受 "${extra}"。`));
  // An unset variable in `deslop "$FILE"` would name every file in the folder.
  if (syntax.operands === "[PATH...]" && operands.includes(""))
    throw new UserError(t('An empty string is no path. "." names this folder.', '空字符串不是路径。"." 表示当前文件夹。'));
  if (specs.has("path") && operands.length > 0) flags.path = [...(flags.path ?? []), ...operands];
  return { flags, operands };
}

export const clash = (first: string, second: string): UserError =>
  new UserError(t(`${first} and ${second} cannot be used together.`, `${first} 与 ${second} 不能同时使用。`));

export function atMostOne(flags: Flags, ...names: FlagName[]): void {
  const [first, second] = names.filter((name) => flags[name]);
  if (second) throw clash(`--${first}`, `--${second}`);
}

export function columns(rows: readonly (readonly string[])[]): string[] {
  const widths = rows[0]?.map((_, column) => Math.max(...rows.map((row) => row[column]!.length))) ?? [];
  return rows.map((row) => `  ${row.map((cell, column) => cell.padEnd(widths[column]!)).join("  ")}`.trimEnd());
}

/** `commands` has the name and the summary of each one to list. */
export function formatHelp(program: string, syntax: Syntax, commands: string[][], lang: Lang): string {
  const usage = `${program} ${t("[flags]", "[选项]")[lang]} ${syntax.operands ?? ""}`.trim();
  const flags = [...flagsOf(syntax)].map(([name, { short, value = "", choices, help }]) => [
    `${short ? `-${short}, ` : ""}--${name} ${value}`.trim(),
    value === "NAME" && choices ? `${help[lang]} (${choices.join(", ")})` : help[lang],
  ]);
  return [
    t(`Usage: ${usage}\n`, `用法：${usage}\n`)[lang],
    syntax.summary[lang],
    ...(commands.length > 0 ? [t("\nCommands:", "\n命令：")[lang], ...columns(commands)] : []),
    t("\nFlags:", "\n选项：")[lang],
    ...columns(flags),
    "",
  ].join("\n");
}
