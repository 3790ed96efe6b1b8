import { writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { errorMessage, UserError } from "../base/errors";
import { astGrep } from "../base/libraries";
import { t, verbatim } from "../base/text";
import { GitError } from "../repo/git/run";
import type { Formatters } from "../report/formatter";
import { firstOperandAt, parseArguments } from "./arguments";
import type { Command, Listed } from "./command";
import { formatHelp } from "./help";
import { Invocation } from "./invocation";

interface Extras {
  formatters?: Formatters;
  /** Commands of other bundles, for the help. */
  elsewhere?: readonly Listed[];
}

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

async function dispatch(command: Command, commands: readonly Listed[], args: string[], invocation: Invocation): Promise<number> {
  Object.assign(invocation, parseArguments(args, command));
  if (invocation.flags.help) {
    await invocation.learnLang();
    invocation.write(formatHelp(command, commands, invocation.lang));
    return 0;
  }
  const extra = invocation.operands[command.maxOperands ?? 0];
  if (extra !== undefined)
    throw new UserError(t(`"deslop ${command.name}" does not take "${extra}".`, `"deslop ${command.name}" 不接受 "${extra}"。`));
  invocation.takesAuditRules = command.takesAuditRules === true;
  if (command.isHook && process.env.DESLOP === "0") return 0;
  return command.isHook && process.env.DESLOP_PROBE ? answerProbe(process.env.DESLOP_PROBE, invocation) : command.run(invocation);
}

async function exitCodeOf(error: unknown, command: Command, invocation: Invocation): Promise<number> {
  await invocation.learnLang();
  if (process.env.DESLOP_DEBUG) process.stderr.write(`${(error as Error).stack}\n`);
  if (error instanceof UserError) {
    invocation.complain(error.text);
    return command.errorCode ?? 2;
  }
  const cause = errorMessage(error).split("\n")[0];
  if (command.isHook) invocation.complain(t(`failed, so this commit was not checked: ${cause}`, `运行失败，本次提交未经检查：${cause}`));
  else
    invocation.complain(
      error instanceof GitError
        ? t(`git failed: ${cause}`, `git 失败：${cause}`)
        : t(`failed: ${cause}. DESLOP_DEBUG=1 shows where.`, `运行失败：${cause}。设置 DESLOP_DEBUG=1 可查看位置。`),
    );
  return command.isHook ? 0 : (command.errorCode ?? 2);
}

/** Runs the command that the first operand names, or else the first of `commands`, and ends the process. */
export async function main(commands: readonly Command[], { formatters, elsewhere = [] }: Extras = {}): Promise<never> {
  const args = process.argv.slice(2);
  const at = firstOperandAt(args);
  const named = commands.find(({ name }) => name !== "" && name === args[at]);
  const command = named ?? commands[0]!;
  const invocation = new Invocation(args, formatters);
  const code = await dispatch(command, [...commands, ...elsewhere], named ? args.toSpliced(at, 1) : args, invocation).catch(
    (error: unknown) => exitCodeOf(error, command, invocation),
  );
  invocation.close();
  process.exit(code);
}
