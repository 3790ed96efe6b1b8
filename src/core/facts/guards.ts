// The shapes of private details. The judge holds back whatever has one, and `private-detail` reports what is no example.
import { t, type Text } from "../../base/text";
import { wordSet } from "../../base/words";
import { lineStartBefore, spanOf, type Span } from "../syntax/region";

export interface Guard {
  /** What it catches, to follow "it holds". */
  name: Text;
  holds(text: string): boolean;
}

interface Detail extends Span {
  /** Only the name before it marks it as a secret, and a manual's samples look the same. */
  isByNameAlone?: boolean;
}

export interface FindingGuard extends Guard {
  /** The private part of each match that looks real. */
  find(text: string): Detail[];
}

/** A global pattern that ends inside the private value. One with no `isReal` is too loose to report. */
interface Shape {
  pattern: RegExp;
  isReal?(value: string, match: string): boolean;
}

const VALUE_END = /^[\w.~+/=!#%^&-]{0,2000}/;
const VALUE_START = /[\w.~+/!#%^&-]{0,2000}$/;
/** The token of a badge is meant to be seen. */
const IN_IMAGE_LINK = /(?:!\[[^\]]*\]\(|src=")https:\S*[?&]$/;
const STAND_IN =
  /example|sample|your|dummy|fake|test|placeholder|redacted|changeme|secret|passw|token|here|xxx|0000|12345|abcde|abc123|\.\.\./i;

const hasLettersAndDigits = (value: string): boolean => /\d/.test(value) && /[a-z]/i.test(value);
const isLong = (value: string): boolean => /[A-Za-z0-9]{16}/.test(value);

/** A name changes between lower case, upper case and digits at each word. A random key does so at every other character. */
function holdsRandomKey(text: string): boolean {
  return (text.match(/[A-Za-z0-9+/]{20,}/g) ?? []).some(
    (run) => (run.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g) ?? []).length > run.length * 0.36,
  );
}

/** Any word may be a password. What is given to a token or a key is often a type or a name, unless it looks random. */
const isNamedSecret = (value: string, match: string): boolean =>
  /^(?:password|passwd)\W/i.test(match) ? hasLettersAndDigits(value) && value.length >= 8 : holdsRandomKey(value.replaceAll("/", " "));

const SECRET_NAME = String.raw`(?:pass(?:w(?:or)?d|phrase)?|pwd|secret|token|credential|auth|(?:api|access|private|signing|encryption)[_-]?key|密码|密钥)`;
const PRIVATE_KEY_BODY = /(?<=PRIVATE KEY-----)(?:\W{1,12}[A-Za-z0-9+/]{40,}=*)+/g;

let secretShapes: readonly Shape[] | undefined;
const shapesOfSecrets = (): readonly Shape[] =>
  (secretShapes ??= [
    { pattern: /-----(?:BEGIN|END) [A-Z ]{0,40}(?:PRIVATE KEY|CERTIFICATE)/g },
    { pattern: /(?<![A-Za-z0-9])(?:AKIA|ASIA)[A-Z0-9]{16}/g, isReal: isLong },
    {
      pattern:
        /(?<![A-Za-z0-9])(?:gh[pousr]_|github_pat_|glpat-|xox[a-z]-|xapp-|sk-|[sr]k_(?:live|test)_|whsec_|AIza|ya29\.|SG\.|dop_v1_|pypi-)[\w-]{10}/g,
      isReal: isLong,
    },
    { pattern: /(?<![A-Za-z0-9])(?:npm|hf)_[A-Za-z0-9]{30}/g, isReal: isLong },
    { pattern: /eyJ[\w-]{8,500}\.[\w-]{8}/g, isReal: (value) => /\..*\.[\w-]{20}/.test(value) },
    { pattern: /:\/\/[^\s/:@]{0,200}:[^\s/@]{1,200}(?=@)/g, isReal: (value) => hasLettersAndDigits(value) && value.length >= 8 },
    {
      pattern: /\b(?:Bearer|Basic) (?=[\w.~+/=-]{0,200}[\d=])[\w.~+/=-]{8}/g,
      isReal: (value, match) => match.startsWith("Bearer") && holdsRandomKey(value),
    },
    { pattern: /[0-9a-f]{32}/gi },
    // password = "…", "apiKey": "…", token: &str = "…", getenv("SECRET", "…")
    {
      pattern: new RegExp(
        String.raw`${SECRET_NAME}[\w-]{0,30}(?:["'\]]{0,2}\s{0,40}(?::[\w&' ]{1,30})?(?::=|=>|={1,3}|!==?|:|\|\||\?\?)|["'],)\s{0,40}[a-z]{0,2}["'\x60]{1,3}[^"'\x60\n]{4}`,
        "gi",
      ),
      isReal: isNamedSecret,
    },
    // With no quotes, as in a comment or a query string, a digit tells a value from a name or a type.
    {
      pattern: new RegExp(String.raw`${SECRET_NAME}[\w-]{0,30} ?(?:=|:(?!:)|is ) ?(?=[^\s(.<[]{0,60}\d)[^\s(.<[,;)]{6}`, "gi"),
      isReal: isNamedSecret,
    },
  ]);

function* realValues(text: string, { pattern, isReal }: Shape): Generator<Detail> {
  for (const match of isReal ? text.matchAll(pattern) : []) {
    const { start, end } = spanOf(match);
    const value = {
      start: end - VALUE_START.exec(text.slice(start, end))![0].length,
      end: end + VALUE_END.exec(text.slice(end, end + 2000))![0].replace(/[.!]$/, "").length,
    };
    const spelled = text.slice(value.start, value.end);
    const isBadge = IN_IMAGE_LINK.test(text.slice(Math.max(0, start - 300), start));
    if (!isBadge && !STAND_IN.test(spelled) && isReal!(spelled, match[0])) yield { ...value, isByNameAlone: isReal === isNamedSecret };
  }
}

export const SECRET: FindingGuard = {
  name: t("the shape of a secret", "形似密钥的内容"),
  holds: (text) => shapesOfSecrets().some(({ pattern }) => text.search(pattern) >= 0) || holdsRandomKey(text),
  find: (text) => [
    ...[...text.matchAll(PRIVATE_KEY_BODY)].map((match) => spanOf(match, 0)),
    ...shapesOfSecrets().flatMap((shape) => [...realValues(text, shape)]),
  ],
};

/** After a colon, `/home` is where a container mounts a folder. */
const HOME =
  /(?:(?<![\w.})\]])(?:\/mnt\/[a-z]|\/[a-z])?\/Users\/|(?<![\w.:})\]])\/home\/(?=[\w.-]{1,40}\/)|\b[A-Z]:\\{1,2}Users\\{1,2})([A-Za-z][\w.-]{0,38}\w)/g;
/** Accounts of machines, and the names that people make up for an example. */
const NOBODY = wordSet(
  "admin administrator agent alice all app appuser bar bob build builder coder container default deploy dev developer docker ec2-user foo git guest jane janedoe jenkins john johndoe john.doe jovyan linuxbrew me name nobody node pi public root runner runneradmin sandbox shared somebody someone travis ubuntu vagrant vscode www you",
);
const MADE_UP_NAME = /user|name|your|example|test|demo|^my|xx|^alice|^(?:projects?|documents|desktop|data|work|workspace|org|team)$/i;
const SHOWS_AN_EXAMPLE = /\be\.g\.|\bexamples?\b|\bsuch as\b|\blike\b/i;

function homeNamesIn(text: string): Span[] {
  return [...text.matchAll(HOME)].flatMap((match) => {
    const { start, end } = spanOf(match);
    const name = match[1]!;
    const before = text.slice(Math.max(lineStartBefore(text, start), start - 80), start);
    const isMadeUp = NOBODY.has(name.toLowerCase()) || MADE_UP_NAME.test(name) || SHOWS_AN_EXAMPLE.test(before);
    return isMadeUp ? [] : [{ start: end - name.length, end }];
  });
}

export const HOME_PATH: FindingGuard = {
  name: t("a person's home path", "某个人的主目录路径"),
  holds: (text) => homeNamesIn(text).length > 0,
  find: homeNamesIn,
};

/** A cheap first filter: the two guards above find nothing where this does not match. */
export const GUARD_HINT =
  /Users[/\\]|\/home\/|PRIVATE KEY|A[KS]IA|gh[pousr]_|_pat_|glpat|xox|xapp|sk[-_]|rk_|whsec|AIza|ya29|SG\.|dop_|pypi-|npm_|hf_|eyJ|:[^\s/@]{8,200}@|Bearer |Basic |(?:pass|pwd|secret|token|credential|auth|key|密)[^\n]{0,80}(?:\d[a-z]|[a-z]\d|[a-z]{20})/i;
