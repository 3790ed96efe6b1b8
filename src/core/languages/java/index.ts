import { endOfDeclaration } from "../../syntax/brackets";
import type { ParsedLanguage } from "../language";
import type { Debugging } from "../model/debugging";
import type { ParsedIdioms, Waivers } from "../model/idioms";
import { lexicon } from "./lexicon";
import { modules } from "./modules";
import { respell } from "./respell";
import { structure } from "./structure";
import { catchClause, isPrivate } from "../c-family";
import { junit } from "../xunit";

const debugging: Debugging = {
  prints: /(?<![\w.])(?:System\.(?:out|err)|IO)\.print(?:ln|f)?(?= ?\()/g,
  chosen: /\.err\.|\.print$/,
  signs: {
    entry: /\bvoid main\(/,
    command: /\bimport picocli\b|\bimplements (?:CommandLine|Application)Runner\b/,
    reader: /\bSystem\.(?:in\b|console\(|setOut\()|\bScanner\b|\bIO\.readln\(/,
    hosted: /\bimplements (?:Request(?:Stream)?Handler|HttpFunction)\b/,
  },
};

const idioms: ParsedIdioms = {
  handlers: [catchClause(/\b(?:Exception|RuntimeException|Throwable)\b/)],
  privateHeads: /\bprivate\b/,
  stubs: {
    openings: /\{\s*(?=throw new \w*(?:Exception|Error)\()/g,
    abstractTypes: /\b(?:abstract|interface)\b/,
    parents: /(?<=\bextends )[\w$]+/g,
    plainAnnotations: /^@Override/,
    isOptional: ({ parent }) => parent?.kind === "interface_body",
  },
  abstractions: /^(?:interface (\w+)|abstract class (\w+)|(?:final )?class (\w+Factory)\b)/dgm,
  conversions: { calls: /\b(String)\.valueOf\(/g, gives: { String: /^String\.(?:valueOf|format)$/ }, stillConvert: /^String$/ },
};

const waivers: Waivers = {
  ruleNames: /^java:/,
  inCode: (source) =>
    [...source.code.matchAll(/@SuppressWarnings\([^()]{0,2000}\)/g)].map(({ 0: annotation, index }) => ({
      start: index,
      end: endOfDeclaration(source.code, index + annotation.length),
      listed: source.slice({ start: index + "@SuppressWarnings".length, end: index + annotation.length }),
    })),
};

export const java: ParsedLanguage = {
  name: "Java",
  kind: "code",
  ...lexicon,
  grammar: {
    parser: "java",
    callPattern: (call) => ({ context: `class X { Object x = ${call}; }`, selector: "method_invocation" }),
    respell,
  },
  structure,
  debugging,
  idioms,
  modules,
  testing: junit,
  waivers,
  isTyped: true,
  testPaths: /(?:Tests?|[a-z]IT)\.java$|(?:^|\/)src\/\w*[tT]est\w*\//,
  comments: {
    isPrivate,
    linters: { files: ["pom.xml", "build.gradle", "build.gradle.kts"], demand: /checkstyle|pmd/ },
    // google-java-format allows a blank line between arguments only above a comment.
    holdsLayout: (above, _below, followsBlankLine) => followsBlankLine && /[,(]$/.test(above),
    fragments: [
      ["class X { void x() {", "} }"],
      ["class X {", "}"],
      ["", ""],
    ],
  },
};
