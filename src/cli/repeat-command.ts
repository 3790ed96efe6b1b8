import { resolve } from "node:path";
import type { Preset } from "../core/policy/presets";
import type { Arguments } from "./flags";
import { deslopCommand } from "./program";
import { namedPaths } from "./work-source";

/** The flags that give this run's policy. With `isElsewhere`, they hold in any folder. */
export function policyFlags({ flags }: Arguments, isElsewhere: boolean): string[] {
  const config = flags.config && isElsewhere ? resolve(flags.config) : flags.config;
  const valued = Object.entries({ preset: flags.preset, config, phase: flags.phase }).flatMap(([name, value]) =>
    value === undefined ? [] : [`--${name}`, value],
  );
  return [...valued, ...(flags.rule ?? []).flatMap((name) => ["--rule", name]), ...(flags["skip-low"] ? ["--skip-low"] : [])];
}

/** A command line that runs under the same policy as this run. A hook's folder is not its reader's. */
export function commandUnderPolicy(given: Arguments, ...args: string[]): string {
  return deslopCommand(...args, ...policyFlags(given, Boolean(process.env.GIT_PREFIX)));
}

export const withPreset = ({ flags, operands }: Arguments, preset: Preset | undefined): Arguments => ({
  flags: { ...flags, preset },
  operands,
});

/** A command line that reads what this run read, under the same policy. */
export function repeatCommand(invocation: Arguments, command: string, extra: readonly string[] = []): string {
  const { base, turn } = invocation.flags;
  const source = [
    ...(base === undefined ? [] : ["--base", base]),
    ...(turn ? ["--turn", turn] : []),
    ...namedPaths(invocation).map((path) => `--path=${path}`),
  ];
  return commandUnderPolicy(invocation, ...(command ? [command] : []), ...extra, ...source);
}
