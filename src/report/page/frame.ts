import { crypto } from "../../base/libraries";
import type { Lang } from "../../base/text";
import { Markup, markup } from "./markup";

/** A page that has no script and loads nothing. Its policy allows only its own style. */
export function wholePage({ title, lang, style }: { title: string; lang: Lang; style: string }, body: Markup): string {
  const policy = `default-src 'none'; style-src 'sha256-${crypto().createHash("sha256").update(style).digest("base64")}'; base-uri 'none'; form-action 'none'`;
  return markup`<!doctype html>
<html lang="${lang === "zh" ? "zh-Hans" : "en"}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${new Markup(() => policy)}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>${new Markup(() => style)}</style>
</head>
<body>
<main>
<h1>${title}</h1>
${body}
</main>
</body>
</html>
`.sourceIn(lang);
}
