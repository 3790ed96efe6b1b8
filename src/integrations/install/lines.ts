/** The comment that ends each line that `install` adds. `uninstall` needs no other record, so it works in any clone. */
export const MARK = "# added by deslop";

const BOM = "\xef\xbb\xbf";

export const withoutBom = (bytes: string): string => (bytes.startsWith(BOM) ? bytes.slice(BOM.length) : bytes);

/** Edits a file as a list of lines, each with its line break. A BOM, and the lack of a final line break, are kept. */
export function editLines(bytes: string, edit: (lines: string[], eol: string) => string[]): string {
  const body = withoutBom(bytes);
  const eol = /\r?\n/.exec(body)?.[0] ?? "\n";
  const isOpen = body !== "" && !body.endsWith("\n");
  const edited = edit((isOpen ? body + eol : body).match(/[^\n]*\n/g) ?? [], eol).join("");
  return bytes.slice(0, bytes.length - body.length) + (isOpen && edited.endsWith(eol) ? edited.slice(0, -eol.length) : edited);
}
