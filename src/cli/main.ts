import { writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { errorMessage, UserError } from "../base/errors";
import { astGrep } from "../base/libraries";
import { t, verbatim } from "../base/text";
import { GitError } from "../repo/git/run";
import type { Formatters } from "../report/formatter";
import { firstOperandAt, formatHelp, parseArguments } from "./arguments";
import { Invocation, type Command } from "./invocation";

/** By name, which is empty for bare `deslop`. */
export type Commands = Record<string, () => Command | Promise<Command>>;

const EXIT_CODES = t(
  "Exit codes: 0 nothing stands in the way, 1 something does, 2 bad arguments or config.",
  "退出码：0 没有阻碍，1 存在阻碍，2 参数或配置有误。",
);

/** Tells `deslop doctor` which copy the hook reached, if that can parse, and fails so that the rest of the hook does not run. */
function answerProbe(file: string, invocation: Invocation): number {
  try {
    astGrep();
    writeFileSync(file, dirname(__dirname), { flag: "wx" });
  } catch (error) {
    invocation.complain(verbatim(`${dirname(__dirname)}: ${errorMessage(error).split("\n")[0]}`));
  }
  return 1;
}

async function dispatch(invocation: Invocation, name: string, commands: Commands): Promise<number | void> {
  const { command, args } = invocation;
  const program = `deslop ${name}`.trim();
  Object.assign(invocation, parseArguments(program, command, args));
  if (invocation.flags.help) {
    await invocation.learnLang();
    const others = name ? [] : Object.entries(commands).slice(1);
    const listed = await Promise.all(others.map(async ([other, load]) => [other, (await load()).summary[invocation.lang]]));
    invocation.write(formatHelp(program, command, listed, invocation.lang));
    if (command.errorCode === undefined) invocation.write(`\n${EXIT_CODES[invocation.lang]}\n`);
    return;
  }
  const { DESLOP, DESLOP_PROBE } = command.isHook ? process.env : ({} as NodeJS.ProcessEnv);
  if (DESLOP !== "0") return DESLOP_PROBE ? answerProbe(DESLOP_PROBE, invocation) : command.run(invocation);
}

async function exitCodeOf(error: unknown, invocation: Invocation): Promise<number> {
  const { isHook, errorCode = 2 } = invocation.command;
  await invocation.complainOf(error, (cause) => {
    if (isHook) return t(`failed, so this commit was not checked: ${cause}`, `运行失败，本次提交未经检查：${cause}`);
    if (error instanceof GitError) return t(`git failed: ${cause}`, `git 失败：${cause}`);
    return t(`failed: ${cause}. DESLOP_DEBUG=1 shows where.`, `运行失败：${cause}。设置 DESLOP_DEBUG=1 可查看位置。`);
  });
  return isHook && !(error instanceof UserError) ? 0 : errorCode;
}

/** Runs the command that the first operand names, or else bare `deslop`, and ends the process. */
export async function main(commands: Commands, formatters?: Formatters): Promise<never> {
  const args = process.argv.slice(2);
  const at = firstOperandAt(args);
  const name = args[at] && Object.hasOwn(commands, args[at]) ? args.splice(at, 1)[0]! : "";
  const invocation = new Invocation(await commands[name]!(), args, formatters);
  const code = await dispatch(invocation, name, commands).catch((error: unknown) => exitCodeOf(error, invocation));
  invocation.close();
  process.exit(code ?? 0);
}
