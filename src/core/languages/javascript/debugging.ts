import { anyOf } from "../../../base/patterns";
import type { Debugging } from "../model/debugging";

export const debugging: Debugging = {
  prints: /(?<![\w$.])(?:(?:window|globalThis)\.)?console\s{0,40}\.(?:log|debug|dir|trace|table|info|warn|error)(?=\s{0,4}\()/g,
  reports: /\.(?:table|info|warn|error)$/,
  traces: /\.trace$/,
  levelled: /\.debug$/,
  hasConsole: true,
  breakpoints: /(?<![\w$.#])debugger(?![\w$])(?![ \t]*[:=.,(?])/g,
  breakpointStatement: "debugger_statement",
  opensFile: /^(?:(?:\w*fs\w*|require\(.(?:node:)?fs.\))\.)?appendFileSync$/i,
  signs: {
    entry: /\bfunction main\(|\bconst main = |\brequire\.main\b|\bimport\.meta\.main\b/,
    command:
      /\bparseArgs\(|(?:from |require\()["'](?:commander|yargs|minimist|meow|cac|clipanion|citty|@oclif\/core|@actions\/core|inquirer|@inquirer\/\w+|@clack\/prompts|hardhat)(?:\/\w+)?["']/,
    readsArguments: /\b(?:(?:process|Bun)\.argv|Deno\.args)/g,
    exports: /\bexports?\b/,
    reader: anyOf(
      "",
      /\b(?:process|Bun|Deno)\.stdin\b|\breadFileSync\((?:0\b|["']\/dev\/stdin)|["']prompt-sync["']/,
      /\bObject\.assign\(\s*console\b|\bconsole(?:\.\w+|\[\w+\]) *=(?!=)|\.console *=(?!=)/,
    ),
    hosted: anyOf(
      "",
      // A handler, by its name or by its parameters.
      /\b(?:exports\.|export (?:const |(?:async )?function ))(?:lambdaH|h)andler\b/,
      /\(\s*_?event\b[^()]{0,80},\s*_?(?:context|ctx|callback)\b|\bexports\.\w+ = (?:async )?(?:function ?\w*)?\(?event\b/,
      /\bexports = (?:async )?function ?\(context\b|\b(?:fetch|scheduled|queue)\([^()]{0,80},\s*env\b/,
      // A platform's own library.
      /["'](?:firebase-functions|aws-lambda|@azure\/functions|@netlify\/functions|@google-cloud\/functions-framework)\b|\bDeno\.serve\(/,
    ),
    page: anyOf(
      "",
      /\bfrom ["'](?:react|preact|vue|svelte|solid-js|lit|@angular\/core)(?:\/\w+)?["']/,
      // A script that drives a browser has such code too.
      /^(?![^]*["'](?:puppeteer|playwright))[^]*?\bdocument\.(?:getElement|querySelector|createElement|addEventListener)/,
    ),
    pagePaths: /\.(?:[jt]sx|vue|svelte|html?)$/,
  },
};
