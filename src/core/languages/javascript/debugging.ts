import type { Debugging } from "../model/debugging";

export const debugging: Debugging = {
  prints: /(?<![\w$.])(?:(?:window|globalThis)\.)?console\s{0,40}\.(?:log|debug|dir|trace|table|info|warn|error)(?=\s{0,4}\()/g,
  reports: /\.(?:table|info|warn|error)$/,
  traces: /\.trace$/,
  levelled: /\.debug$/,
  hasConsole: true,
  breakpoints: /(?<![\w$.#])debugger(?![\w$])(?![ \t]*[:=.,(?])/g,
  breakpointStatement: "debugger_statement",
  signs: {
    entry: /\bfunction main\(|\bconst main = |\brequire\.main\b|\bimport\.meta\.main\b/,
    command:
      /\bparseArgs\(|(?:from |require\()["'](?:commander|yargs|minimist|meow|cac|clipanion|citty|@oclif\/core|@actions\/core|inquirer|@inquirer\/\w+|@clack\/prompts|hardhat)(?:\/\w+)?["']/,
    readsArguments: /\b(?:(?:process|Bun)\.argv|Deno\.args)/g,
    exports: /\bexports?\b/,
    readsInput: /\b(?:process|Bun|Deno)\.stdin\b|\breadFileSync\((?:0\b|["']\/dev\/stdin)|["']prompt-sync["']/,
    redirects: /\bObject\.assign\(\s*console\b|\bconsole(?:\.\w+|\[\w+\]) *=(?!=)|\.console *=(?!=)/,
    interface:
      /\bfrom ["'](?:react|preact|vue|svelte|solid-js|lit|@angular\/core)(?:\/\w+)?["']|\bdocument\.(?:getElement|querySelector|createElement|addEventListener)/,
    interfacePaths: /\.(?:[jt]sx|vue|svelte|html?)$/,
  },
};
