// Generates programs that compile under each language's strictest setting, with debug prints wherever a statement can stand.
// Three names are declared again and again, so that most reads are of a shadowing binding.
const NAMES = ["a", "b", "c"];

/** A block takes a new name and a visible one. `binds` says that it declares the new one. `close` may read the visible one. */
const script = (typed) => ({
  open: (id, name) => `export function f${id}(${name}${typed}) {`,
  close: "}",
  head: [`const use = (...values${typed && ": unknown[]"}) => values;`, "use();"],
  declare: (name, value) => `let ${name} = ${value};`,
  assign: (name, id) => `${name} = ${id};`,
  use: (name, id) => `use(${name}, ${id});`,
  prints: [(name, tag) => `console.log("${tag}", ${name});`, (name, tag) => `console.log(\`${tag} \${${name}}\`);`],
  mayShadowItself: false,
  hazards: [
    (print, id) => [`if (use(${id}))`, `  ${print}`],
    (print, id) => [`use(${id}); ${print} use(-${id});`],
    (print, id) => [`use(${id})`, print, `[${id}].forEach((x) => use(x));`],
    (print, id) => [`switch (use(${id}).length) {`, `  case 1: ${print}`, "}"],
  ],
  decoy: (id) => `use('console.log("here");', ${id});`,
  blocks: [
    (_, from, id) => ({ open: `if (${from} > ${id}) {`, close: "}" }),
    (name, _, id) => ({ open: `for (let ${name} of [${id}]) {`, close: "}", binds: true, ignoresSource: true }),
    (name, _, id) => ({ open: `use(${id}, (${name}${typed}) => {`, close: "});", binds: true, ignoresSource: true }),
  ],
});

export const LANGUAGES = {
  mjs: script(""),
  ts: script(": number"),
  py: {
    open: (id, name) => `def f${id}(${name}):`,
    head: ["use = max"],
    declare: (name, value) => `${name} = ${value}`,
    use: (name, id) => `use(${name}, ${id})`,
    prints: [(name, tag) => `print("${tag}", ${name})`, (name, tag) => `print(f"${tag} {${name}}")`],
    hazards: [
      (print, id) => [`if use(${id}): ${print}`],
      (print, id) => [`use(${id}); ${print}`],
      (print, id) => [`${print}; use(${id})`],
      (print, id) => [`def g${id}():`, `  ${print}`, `  "${id}"`],
    ],
    decoy: (id) => `use('print("here")', ${id})`,
    blocks: [
      (_, from, id) => ({ open: `if ${from} > ${id}:` }),
      (name, from, id) => ({ open: `for ${name} in [${from}, ${id}]:`, binds: true }),
    ],
  },
  go: {
    open: (id, name) => `func F${id}(${name} int) {`,
    close: "}",
    head: ["package lib", 'import "fmt"'],
    declare: (name, value) => `${name} := ${value}`,
    assign: (name, id) => `${name} = ${id}`,
    use: (name, id) => `use(${name}, ${id})`,
    prints: [(name, tag) => `fmt.Println("${tag}", ${name})`],
    mayShadowItself: true,
    hazards: [
      (print, id) => [`use(${id}); ${print}`],
      (print, id) => [`defer ${print} // ${id}`],
      (print, id) => [`switch any(${id}) {`, "case 1:", `  ${print}`, "}"],
    ],
    decoy: (id) => `use(\`fmt.Println("here")\`, ${id})`,
    blocks: [
      (name, from, id) => ({ open: `for _, ${name} := range []int{${from}, ${id}} {`, close: "}", binds: true }),
      (name, from, id) => ({ open: `if ${name} := ${from}; ${id} > 0 {`, close: "}", binds: true }),
      (name, from, id) => ({ open: `switch ${name} := any(${from} + ${id}).(type) { case int:`, close: "}", binds: true }),
      (name, from, id) => ({ open: `func(${name} int) {`, close: `}(${from} + ${id})`, binds: true }),
    ],
  },
  java: {
    open: (id, name) => `class F${id} { static void use(Object... values) {} int a, b, c; void f(int ${name}0) {`,
    close: "} }",
    head: ["package lib;"],
    declare: (name, value) => `${name} = ${value};`,
    use: (name, id) => `use(${name}, ${id});`,
    prints: [(name, tag) => `System.out.println("${tag} " + ${name});`, (name, tag) => `System.out.printf("${tag} %d%n", ${name});`],
    hazards: [
      (print, id) => [`if (a > ${id})`, `  ${print}`],
      (print, id) => [`use(${id}); ${print} use(-${id});`],
      (print, id) => [`switch (a) { case ${id} -> ${print} default -> use(); }`],
      (print, id) => [`switch (a) {`, `  case ${id}: ${print}`, "}"],
      (print, id) => [`label${id}: ${print}`],
    ],
    decoy: (id) => `use("System.out.println(1);", ${id});`,
    blocks: [
      (_, from, id) => ({ open: `if (${from} > ${id}) {`, close: "}" }),
      (_, from, id) => ({ open: `use(${from}, ${id}, (Runnable) () -> {`, close: "});" }),
    ],
  },
  rs: {
    open: (id, name) => `pub fn f${id}(${name}: i32) {`,
    close: "}",
    head: ["#![deny(warnings)]", "pub fn take<T>(_: T, _: i32) {}"],
    declare: (name, value) => `let ${name} = ${value};`,
    use: (name, id) => `take(${name}, ${id});`,
    prints: [(name, tag) => `println!("${tag} {}", ${name});`, (name, tag) => `println!("${tag} {${name}}");`],
    mayShadowItself: true,
    hazards: [
      (print, id) => [`take(0, ${id}); ${print}`],
      (print, id) => [`#[cfg(not(test))] // ${id}`, print],
      (print, id) => [`match ${id} { 0 => {}, _ => { ${print} } }`],
    ],
    decoy: (id) => `take(r#"println!("here");"#, ${id});`,
    blocks: [
      (name, from, id) => ({ open: `for ${name} in [${from}, ${id}] {`, close: "}", binds: true }),
      (name, from, id) => ({ open: `if let Some(${name}) = Some(${id}) {`, close: `} else { take(${from}, 0); }`, binds: true }),
      (name, from, id) => ({ open: `match Some(${from} + ${id}) { None => {}, Some(${name}) => {`, close: "} }", binds: true }),
      (name, from, id) => ({ open: `(|${name}: i32| {`, close: `})(${from} + ${id});`, binds: true }),
    ],
  },
};

/**
 * Gives the lines of a program. A line's `layer` is 0 if it is committed, 1 if it is staged and 2 if it is only on disk.
 * `print` is the text of the debug print that it holds, and `isScaffolding` that it may go with prints.
 * Only the whole program is sure to compile; each layer parses.
 */
export function generateProgram(random, extension, functions) {
  const language = LANGUAGES[extension];
  const lines = language.head.map((text) => ({ text, layer: 0 }));
  let lastId = 0;

  function block(outer, bound, depth, floor) {
    const scope = { ...outer, ...bound };
    const start = lines.length;
    const nextLayer = () => (lines.length === start ? floor : Math.max(floor, random.pick([0, 1, 1, 2])));
    const emit = (texts, print?, layer = nextLayer(), isScaffolding = false) =>
      lines.push(
        ...texts.map((text) => ({
          text: "  ".repeat(depth) + text,
          layer,
          isScaffolding,
          print: text.includes(print) ? print : undefined,
        })),
      );
    const read = (name = random.pick(Object.keys(scope))) => ((scope[name].isRead = true), name);
    const print = (name?) => {
      const text = random.pick(language.prints)(read(name), `${random.pick(["DEBUG", "value"])} ${++lastId}:`);
      emit(random.chance(0.25) ? random.pick(language.hazards)(text, ++lastId) : [text], text);
    };

    const own = { ...bound };
    const fresh = NAMES.filter((name) => !bound[name] && random.chance(0.3));
    for (const name of fresh) {
      const sources = Object.keys(scope).filter((each) => language.mayShadowItself || !fresh.includes(each));
      emit(
        [language.declare(name, sources.length > 0 && random.chance(0.5) ? `${read(random.pick(sources))} + ${++lastId}` : ++lastId)],
        undefined,
        nextLayer(),
        true,
      );
      scope[name] = own[name] = {};
    }
    for (let count = 1 + random.below(3); count > 0; count--) {
      const choice = random.below(10);
      if (choice < 4) print();
      else if (choice < 5) emit([language.use(read(), ++lastId)]);
      else if (choice < 6) emit([language.assign?.(random.pick(Object.keys(scope)), ++lastId) ?? language.decoy(++lastId)]);
      else if (choice < 7 || depth > 3) emit([language.decoy(++lastId)]);
      else {
        const [name, from, layer] = [random.pick(NAMES), random.pick(Object.keys(scope)), nextLayer()];
        const { open, close, binds, ignoresSource } = random.pick(language.blocks)(name, from, ++lastId);
        if (!ignoresSource) read(from);
        emit([open], undefined, layer, true);
        block(scope, binds ? { [name]: {} } : {}, depth + 1, layer);
        emit(close ? [close] : [], undefined, layer, true);
      }
    }
    for (const [name, { isRead }] of Object.entries(own)) if (!isRead) print(name);
  }

  for (let id = 0; id < functions; id++) {
    const [name, layer] = [random.pick(NAMES), random.pick([0, 0, 1, 2])];
    lines.push({ text: language.open(id, name), layer });
    block({}, { [name]: {} }, 1, layer);
    if (language.close) lines.push({ text: language.close, layer });
  }
  if (extension === "go") lines.push({ text: 'func init() { fmt.Println("DEBUG 0:") }', layer: 0, print: 'fmt.Println("DEBUG 0:")' });
  return lines;
}

export const upTo = (lines, layer) => lines.filter((line) => line.layer <= layer);
export const textOf = (lines) => lines.map(({ text }) => `${text}\n`).join("");
