import { anyOf } from "../../../base/patterns";
import type { Debugging } from "../model/debugging";

export const debugging: Debugging = {
  prints: /(?<![\w.]|def )(?:print|(?:pprint\.)?pprint|pprint\.pp)(?= ?\()/g,
  streamOptions: ["file", "stream"],
  breakpoints:
    /(?<![\w.]|def )(?:breakpoint|(?:i?pdb|pudb|pdbpp|pdbr|rpdb|web_pdb|remote_pdb|pytest|(?:\w+\.)?Pdb\(\)|__import__\(["' ]{2,12}\))\.set_trace|debugpy\.(?:breakpoint|wait_for_client|listen)|ptvsd\.wait_for_attach|pydevd(?:_pycharm)?\.settrace|IPython\.embed)(?=\s*\()/g,
  shells: /\b(?:embed|interact)$/,
  listeners: /\.listen$/,
  importedBreakpoints:
    /^(?:i?pdb|pudb|pdbpp|pdbr|rpdb|web_pdb|remote_pdb|IPython\.core\.debugger)\.set_trace$|^IPython\.embed$|^debugpy\.breakpoint$/,
  doctests: /^[ \t]*>>> /m,
  opensFile: /^open$/,
  writesFile: /^(?:write|flush)$/,
  signs: {
    entry: /^(?:async )?def main\(|^if __name__ *==/m,
    command:
      /\bArgumentParser\(|^@\w+\.(?:command|group)\b|^(?:import|from) (?:argparse|optparse|typer|fire|docopt|invoke)\b|\(BaseCommand\)/m,
    packagePaths: /(?:^|\/)__init__\.py$/,
    readsArguments: /\bsys\.argv/g,
    reader: anyOf(
      "",
      /(?<![\w.])(?:input|getpass)\(|\bsys\.stdin\b|\bfileinput\b/,
      /\bredirect_stdout\(|\bsys\.stdout *=(?!=)|(?<!\S)>>> \w+[(. ]/,
      /\b(?:import|from) (?:torch|tensorflow|keras|jax|sklearn|matplotlib|tqdm)\b/,
    ),
    hosted: /\bdef \w+\(_?event\b[^()]{0,80}, *_?context\b|\b(?:functions_framework|firebase_functions|azure\.functions|airflow)\b/,
  },
};
