import assert from "node:assert/strict";
import { test } from "node:test";
import { analyseTexts } from "../support/engine";
import { ruleTable } from "../support/rule-table";

const slug = (name, text, mark = "-") =>
  `export function ${name}(${text}) {\n  const words = ${text}.trim();\n  if (!words) return "";\n  return words.toLowerCase().replace(/ /g, "${mark}");\n}`;
const beside = (text, path = "src/text.js") => ({ others: { [path]: `${text}\n` } });
const limited = (name) =>
  `const LIMIT = ${name.length};\nexport function ${name}(rows) {\n  const open = rows.filter(Boolean);\n  if (open.length > LIMIT) return null;\n  return open;\n}`;
const method = (name) =>
  `class ${name}:\n    def reset(self, rows):\n        self.rows = list(rows)\n        self.count = len(self.rows)\n        self.changed(self.count)`;
const go = (type) =>
  `package a\n\nfunc failures(all []${type}) (n int) {\n\tfor _, each := range all {\n\t\tif !each.Passed {\n\t\t\tn++\n\t\t}\n\t}\n\treturn n\n}`;
const csharp = (name) =>
  `class ${name}\n{\n    static string Pad(string text)\n    {\n        var line = text.Trim();\n        if (line.Length > 9) return line;\n        return line.PadLeft(9);\n    }\n}`;
const documented = (said) =>
  `def slug(text: Text):\n    """${said}"""\n    words = text.strip()\n    if not words:\n        return ""\n    return words.lower().replace(" ", "-")`;
const walker = (name) =>
  `class ${name}:\n    def walk(self, node, seen):\n        seen.append(node)\n        for child in node.children:\n            self.walk(child, seen)\n        return seen`;

const adder = (name) =>
  `class ${name} {\n    @Override\n    public void add(Row row) {\n        if (rows${name} == null)\n            rows${name} = new ArrayList<>();\n        rows${name}.add(row);\n    }\n}`;
const chooser = (name, modifier) =>
  `class ${name} {\n    ${modifier} fun spec(kind: String): Spec {\n        val trimmed = kind.trim()\n        if (trimmed.isEmpty()) return plainSpec()\n        return fullSpec(trimmed.lowercase())\n    }\n}`;

ruleTable("clone", {
  "an override in Java": ["A.java", adder("A"), "", beside(adder("B"), "B.java")],
  "an override in Kotlin": ["A.kt", chooser("A", "override"), "", beside(chooser("B", "override"), "B.kt")],
  "a private helper in Kotlin": ["A.kt", chooser("A", "private"), "warn", beside(chooser("B", "private"), "B.kt")],
  "another docstring": ["a.py", documented("Makes an ID."), "warn", beside(documented("For URLs."), "b.py")],
  "a method that only calls itself": ["a.py", walker("A"), "warn", { ...beside(walker("B"), "b.py"), tidy: true }],
  "five lines under other names": ["src/a.js", slug("toId", "title"), "warn", beside(slug("slug", "text"))],
  "as a typed arrow, with other quotes": [
    "src/a.ts",
    "const toId = (title: string): string => {\n  const all = title.trim();\n  if (!all) return '';\n  return all.toLowerCase().replace(/ /g, '-');\n};",
    "warn",
    beside(slug("slug", "text")),
  ],
  "another literal": ["src/a.js", slug("toId", "title", "_"), "", beside(slug("slug", "text"))],
  "an old copy that is renamed": ["src/a.js", slug("toId", "title"), "", { ...beside(slug("slug", "text")), oldText: slug("id", "name") }],
  "a constant of its own file": ["src/a.js", limited("few"), "", beside(limited("many"))],
  "the same in a clean-up": ["src/a.js", limited("few"), "warn", { ...beside(limited("many")), tidy: true }],
  "a method of another class": ["a.py", method("A"), "", { ...beside(method("B"), "b.py"), tidy: true }],
  Go: ["a/a.go", go("Result"), "warn", beside(go("Result"), "a/b.go")],
  "another type": ["a/a.go", go("Result"), "", beside(go("Step"), "a/b.go")],
  "C#": ["A.cs", csharp("A"), "warn", beside(csharp("B"), "B.cs")],
});

// In each, $a and $b are declared, and a copy calls them something else.
const DECLARING = {
  "a typed loop": [
    "A.java",
    "class A {\n  static int sum(List<String> all) {\n    int n = 0;\n    for (String $a : all) {\n      n += $a.length();\n    }\n    return n;\n  }\n}",
  ],
  "a caught error": [
    "A.java",
    "class A {\n  static int read(String text) {\n    try {\n      return Integer.parseInt(text);\n    } catch (RuntimeException $a) {\n      throw new Bad($a);\n    }\n  }\n}",
  ],
  "a range": [
    "a.go",
    "package a\n\nfunc find(all []string, one string) int {\n\tfor $a, $b := range all {\n\t\tif $b == one {\n\t\t\treturn $a\n\t\t}\n\t}\n\treturn -1\n}",
  ],
  "two results": [
    "a.go",
    "package a\n\nfunc port(text string) int {\n\t$a, $b := strconv.Atoi(text)\n\tif $b != nil || $a < 1 {\n\t\treturn 80\n\t}\n\treturn $a\n}",
  ],
  "a tuple": [
    "a.py",
    'def clock(seconds):\n    $a, $b = divmod(seconds, 60)\n    if not $a:\n        return str($b)\n    return str($a) + ":" + str($b)',
  ],
  "a lambda": [
    "a.py",
    "def best(rows):\n    if not rows:\n        return None\n    rows = sorted(rows, key=lambda $a: $a.score)\n    return rows[-1]",
  ],
  "an array pattern": [
    "a.js",
    'export function parse(line) {\n  const [$a, $b] = line.split("=");\n  if (!$b) return null;\n  return $a.trim() + $b.trim();\n}',
  ],
  "a callback": [
    "a.js",
    "export function mean(all) {\n  if (!all.length) return 0;\n  const sum = all.reduce(($a, $b) => $a + $b, 0);\n  return sum / all.length;\n}",
  ],
  "a closure": [
    "a.rs",
    "fn longest(all: &[String]) -> usize {\n    if all.is_empty() {\n        return 1;\n    }\n    all.iter().map(|$a| $a.len()).max().unwrap_or(0)\n}",
  ],
};
const declaredAs = (text, a, b) => text.replaceAll("$a", a).replaceAll("$b", b);
ruleTable("clone", {
  ...Object.fromEntries(
    Object.entries(DECLARING).map(([name, [path, text]]) => [
      `other names in ${name}`,
      [`src/${path}`, declaredAs(text, "x", "y"), "warn", beside(declaredAs(text, "first", "second"), `src/old-${path}`)],
    ]),
  ),
  "other members in an object pattern": [
    "src/a.js",
    declaredAs(DECLARING["an array pattern"][1].replace("[$a, $b]", "{ $a, $b }"), "x", "y"),
    "",
    beside(declaredAs(DECLARING["an array pattern"][1].replace("[$a, $b]", "{ $a, $b }"), "first", "second")),
  ],
});

test("the message names the function to call", async () => {
  const { findings } = await analyseTexts({ "src/a.js": `${slug("toId", "title")}\n` }, beside(slug("slug", "text")));
  assert.match(
    findings.find(({ rule }) => rule === "clone").message.en,
    /src\/text\.js:1-5\. Call `slug` from there in place of this `toId`/,
  );
});
