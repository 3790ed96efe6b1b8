// In each text, a TODO stands where it only looks like a comment.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Document } from "../../src/core/facts/document";
import { isSurelyText } from "../../src/core/fix/comment-safety";
import { python } from "../../src/core/languages/python";
import { yaml } from "../../src/core/languages/yaml";
import { HASH_COMMENT } from "../../src/core/languages/lexemes";
import { analyseTexts } from "../support/engine";

const strict = { config: { preset: "strict" } };

/** The scanner keeps its place in these, so the real comment after each one goes. */
const FOLLOWED = {
  "A.cs": [
    "// TODO",
    'a = $"{Wrap("// TODO")}";',
    'a = $@"{Wrap("\\"")}""\n// TODO\n";',
    'a = @$"{{\n// TODO\n";',
    `a = $"{b:0'}" + "' // TODO";`,
    'a = $$"""\n{ {{F("""\n// TODO\n""")}}\n""";',
    '#region "a\nb = "// TODO";',
  ],
  "a.php": [
    "// TODO",
    '<?php echo "{$a->b("x /* TODO */ y")}";',
    '<?php echo "${a["\n# TODO\n"]}";',
    "<?php $a = <<<'É'\nÉé\n# TODO\n  É;",
    "<?xml ?>\n# TODO\n<?php a();",
  ],
  "a.py": ["# TODO", 'a = f"{b.get("# TODO")}"', "a = t'''{b('''\n# TODO\n''')}'''"],
  "a.rb": [
    "# TODO",
    "a = <<eos\n# TODO\neos",
    "a = <<EOS\n  EOS\n# TODO\nEOS",
    "f(<<A, <<A)\nA\n# TODO\nA",
    "a = <<'x y'\n# TODO\nx y",
    'a = %Q{#{b("}")}\n# TODO\n}',
    "a = %q@\n# TODO\n@",
    "a = /\n# TODO\n/x",
    'class <<self; end\nb<<c\nd = e.inject(:/)\nf = "#{g("# TODO")}"',
  ],
  "a.swift": ["// TODO", 'let a = "\\(b("// TODO"))"', 'let a = #"\\#(b(#"// TODO"#))"#', 'let a = /"/; let b = "// TODO"'],
  "a.kt": ["// TODO", 'val a = """"b"""" + """\n// TODO\n"""', 'val a = $$"""${\n// TODO\n"""'],
  "a.sh": [
    "# TODO",
    "cat <<!\n# TODO\n!",
    "cat <<END\n  END\n# TODO\nEND",
    "cat <<-END\n END\n# TODO\n\tEND",
    'cat <<E"N"D\nE\n# TODO\nEND',
    "cat <<A <<A\nA\n# TODO\nA",
    "cat <<END\na\\\nEND\n# TODO\nEND",
    'echo "${a:-"\n# TODO\n"}"',
    'echo "`echo "\n# TODO\n"`"',
    'echo "$((1 << 2))" $(((1) << 2)) a\\ # TODO',
  ],
  "a.yaml": [
    "# TODO",
    "a: !!str &b |\n  # TODO",
    "- a:\t>-\n    # TODO",
    "- - |\n    # TODO",
    "a:\n  |\n # TODO",
    "a: 'b''\n  # TODO\n  '",
  ],
  "a.toml": ["# TODO", 'a = [""""b"""", """\n# TODO\n"""]'],
  "a.sql": ["-- TODO", "select q'[it's\n-- TODO\n]';", "select E'\\'\n-- TODO\n';", "COPY a FROM stdin;\n-- TODO\n\\.", "select 'a\\\\';"],
  "a.scss": ["// TODO", 'a { b: "#{c("// TODO")}"; }'],
  "a.html": [
    "<!-- TODO -->",
    '{% set a = "<!-- TODO -->" %}',
    '{{ a("}}",\n"<!-- TODO -->") }}',
    "{% highlight html %}\n<!-- TODO -->\n{% endhighlight %}",
    "<% a = `\n<!-- TODO -->\n` %>",
  ],
  "A.svelte": ["<!-- TODO -->", "{#if a < b}{@html `\n<!-- TODO -->\n`}{/if}", "<a on:b={() => `\n<!-- TODO -->\n`}>c</a>"],
};

for (const [path, [comment, ...texts]] of Object.entries(FOLLOWED)) {
  test(`only the comment goes from ${path}`, async () => {
    for (const text of texts) assert.equal((await analyseTexts({ [path]: `${text}\n${comment}\n` }, strict)).fixed[path], `${text}\n`);
  });
}

const IN_DOUBT = {
  "a template line in a block scalar": ["a.yaml", "a: |\n{{- if .b }}\n  # TODO\n{{- end }}\n"],
  "a template that a scalar may include": ["a.yaml", "{% macro a() %}\n# TODO\n{% endmacro %}\n"],
  "a string of a template's action": ["a.yaml", "a: {{ b `\n# TODO\n` }}\n"],
  "a scalar that is the whole document": ["a.yaml", "--- |\n# TODO\n"],
  "a quote in MySQL's comment": ["a.sql", "# it's\nselect '\n-- TODO\n'; # it's\n"],
  "a name in brackets": ["a.sql", "select [it's], '\n-- TODO\n', [it's];\n"],
  "a comment that may not nest": ["a.sql", "/* /* */ select '*/\n-- TODO\n'; -- '\n"],
  "a string of BigQuery": ["a.sql", "select '''\nit's\n-- TODO\nit's''';\n"],
  "a block of dbt": ["a.sql", "{% set a %}\n-- TODO\n{% endset %}\n"],
  "a misread quote, which only shows at the end": ["a.rb", "a = b ?'c':'\n# TODO\n'; d = ?' \ne = '\n"],
  "a pattern that ends a hole early": ["a.sh", 'echo "$(case a in a) echo " # TODO";; esac)"\n'],
};

for (const [name, [path, text]] of Object.entries(IN_DOUBT)) {
  test(`nothing is edited near ${name}`, async () => {
    assert.equal((await analyseTexts({ [path]: text }, strict)).fixed[path], text);
  });
}

test("a scanner that takes a string for a comment is overruled", () => {
  for (const [language, text] of [
    [python, 'a = """\n# one\n"""\n# two\n'],
    [yaml, "a: |\n  # one\n# two\n"],
  ]) {
    const document = new Document("a", text, { ...language, lexemes: [HASH_COMMENT] });
    assert.deepEqual(
      document.regions.map((region) => isSurelyText(document, region)),
      [false, true],
    );
  }
});
