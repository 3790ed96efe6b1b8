import { asName, drop, inTurn, spell } from "../respelling";

/** `<{ a: B }>` as `(  a ,B  )`. The names stay, since each may be the only use of an import. */
function asArguments(types: string): string {
  const tokens = types.slice(1, -1).split(/(\/\/.*|\/\*[^]*?\*\/|"[^"\n]*"|'[^'\n]*'|[\w$]+)/);
  let needsComma = false;
  const spelled = tokens.map((token, index) => {
    if (index % 2 === 1) {
      needsComma ||= !token.startsWith("/");
      return token;
    }
    const gap = token.replace(/[^\n"'/\\*]/g, " ");
    if (!needsComma || !gap.includes(" ")) return gap;
    needsComma = false;
    return gap.replace(" ", ",");
  });
  return `(${spelled.join("")})`;
}

const modern = inTurn(
  spell(/\0/g, " "),
  drop(/\bdefer(?= \* as )/g),
  drop(/\baccessor(?= +#?[\w$]+[?!]? *[=;:])/g),
  spell(/\busing(?<=\bfor (?:await )?\(using)(?= [\w$]+ of )/g, "const"),
  // What follows a re-export's semicolon is read as a block.
  spell(/\bwith(?= ?\{)(?<=\bexport [^;"'`]{1,2000}["'][^"'\n]{1,200}["'] with)/g, ";"),
  spell(/\bassert(?= ?\{)(?<=["'] assert)/g, "with"),
);

// The grammar knows an ampersand in JSX only as the start of an entity. In code, a bar is valid wherever an ampersand is.
const jsx = inTurn(spell(/(?<!&)&(?!&)/g, "|"), spell(/&&(?=[^<>{}]{0,500}<\/)/g, "||"));

const types = inTurn(
  drop(/\btype(?= \* )(?<=\bexport type)/g),
  drop(/\b(?:in out|in|out)(?= [A-Z]\w*(?:[,>]| =| extends ))(?<=[<,]\s{0,40}(?:in out|in|out))/g),
  // `import("a").B` becomes the union `("a")|B`.
  spell(/\b(?:typeof import\(\s*["'][^"'\n]*["']\s*\)\.?|import\(\s*["'][^"'\n]*["']\s*\)\.(?=[A-Z]|default\b))/g, (type) =>
    type.replace(/^[a-z ]+/, (words) => " ".repeat(words.length)).replace(/\.$/, "|"),
  ),
  // The type arguments of a tagged template.
  spell(/(?<=[\w)])<(?=\{|[\w.]{1,100}(?:\[\]>|<))(?:=>|[^<>`$]|\$(?!\{)|<[^<>`$]{0,500}>){1,1000}>(?=`)/g, asArguments),
  asName(/\b(?:abstract|using)(?=\??:| = |\.\w|[,;)\]}])|\bin(?=\??:)/g),
  // The label of a tuple's element.
  asName(/\b(?:unknown|any|never|string|number|boolean|symbol|object)(?=\??:)(?<=[[,] ?\w+)/g),
);

export const respellJavaScript = inTurn(
  modern,
  jsx,
  // Reserved words as attributes, and as the names of exports.
  asName(/\b(?:in|class|for|default)(?==["'{])/g),
  asName(/\b(?:class|function|delete|new|catch|try|in|enum|void|null|true|false|const)(?:(?= as )|(?=\s*[,}])(?<=\bas \w+))/g),
);

export const respellTsx = inTurn(modern, types, jsx);

export const respellTypeScript = inTurn(
  modern,
  types,
  // With no semicolon, a generic call signature is read as the type arguments of the line above.
  spell(/ (?=<\s*(?:const )?[A-Z])(?<=^(?![ \t]*[/*]).*[\w\])}>](?<!=>)\n(?:[ \t]*(?:(?:\/\/|\/?\*).*)?\n){0,40}[ \t]+)/gm, ";"),
);
