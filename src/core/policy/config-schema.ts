// The one description of the config. It validates, and `npm run docs` publishes it as schema.json.
import { object, text, texts, type Schema } from "../../base/schema";
import { LANGS } from "../../base/text";
import { RULES } from "../rules";
import { PLACES, type Option } from "../rules/rule";
import { PRESETS } from "./presets";

export const SETTINGS = ["fix", "block", "warn", "off"] as const;

const BASE = "A JSON config to build on: a path from this file, or a file of an installed package.";

/** The keys that a folder's config can set for its own files. The others count only at the root. */
export function folderKeys(): string[] {
  const perFile = RULES.flatMap(({ options = [] }) => options.filter(({ isPerFile }) => isPerFile));
  return ["$schema", "version", "extends", "preset", "rules", "ignore", "overrides", "patterns", ...perFile.map(({ key }) => key)];
}

const optionSchemas = (options: readonly Option[]): Record<string, Schema> =>
  Object.fromEntries(options.map(({ key, schema }) => [key, schema]));

export function configSchema(): Schema {
  const rules: Schema = {
    type: "object",
    description: "The action for all findings of a built-in rule, or of one of `patterns`.",
    properties: Object.fromEntries(RULES.map(({ name, summary }) => [name, { enum: SETTINGS, description: summary.en }])),
    additionalProperties: { enum: SETTINGS },
  };
  const preset: Schema = { enum: PRESETS, description: "Default recommended." };
  const options = RULES.flatMap((rule) => rule.options ?? []);
  const pattern = {
    name: { ...text("The rule name of its findings."), pattern: "^[A-Za-z0-9][\\w-]*$" },
    match: text("A regular expression, in any letter case."),
    in: { type: "array", items: { enum: PLACES }, description: "Where it runs. Default: comment, prose and message." },
    code: text("In place of `match`: an ast-grep pattern, such as time.sleep($$$)."),
    files: texts("Globs of the files that it reads, tests too. With neither `match` nor `code`, it finds a new file by its path."),
    action: { enum: SETTINGS, description: "Default warn. A fix removes the match, or puts in `replace`." },
    replace: { type: "string", minLength: 0, description: "What a fix puts in. It may use $1 of `match`, or $NAME of `code`." },
    message: text("What to do instead."),
  } as const;
  return object({
    $schema: text("Where an editor finds this schema."),
    version: { enum: [1], description: "The format of this file. Default 1." },
    extends: { anyOf: [text(BASE), texts(BASE)] },
    preset,
    maxWarnings: { type: "integer", minimum: 0, description: "A check with more warnings than this fails. Default no limit." },
    lang: { enum: LANGS, description: "The language of reports. Default en." },
    rules,
    ignore: texts("Globs of files to leave alone."),
    ...optionSchemas(options),
    overrides: {
      type: "array",
      description: "Settings for some files. A later entry wins.",
      items: object({ files: texts("Globs."), preset, rules, ...optionSchemas(options.filter(({ isPerFile }) => isPerFile)) }, ["files"]),
    },
    patterns: { type: "array", description: "A team's own rules.", items: object(pattern, ["name"]) },
    agentWarnings: { enum: [true, false], description: "Whether an agent is told of the warnings in its work. Default true." },
    judge: object(
      {
        api: { enum: ["ollama", "llama.cpp", "llama-server"], description: "The server. The last two are one. Default ollama." },
        url: text("The server's address, as http://HOST:PORT, on loopback."),
        model: text("The model's name. Ollama needs it."),
        denylist: text("A file of regular expressions, one on each line. Code that matches one is never sent."),
        timeoutSeconds: { type: "integer", minimum: 1, description: "How long one answer may take. Default 120." },
      },
      ["url"],
    ),
  });
}
