// Rules and fixes work on the documents in a container. This maps their findings and edits to the file.
import { oncePer } from "../../base/collections";
import type { Text } from "../../base/text";
import { AddedLines, findAddedLines } from "../change/added-lines";
import type { ChangedFile } from "../change/change";
import { editedLines } from "../change/edited-file";
import { splitLines } from "../change/encoding";
import type { LineEdit } from "../change/line-edits";
import { shapeFaultOf } from "../change/readable";
import { Document } from "../facts/document";
import { asUsable } from "../facts/usable-grammars";
import { applySplices, toLineEdits, type Splice } from "../fix/splices";
import { containerOf, plainText } from "../languages";
import type { Container, Part } from "../languages/model/container";
import { fixOf, type Analysis, type Finding } from "./finding";
import { editAt } from "./later-rounds";
import { maskedEdit, type Mask } from "./masking";

type Version = Pick<ChangedFile, "path" | "text" | "oldText"> & { added?: AddedLines };

type Outcome = Pick<Analysis, "findings" | "fixes">;

const writtenLines = (lines: string[]): string => lines.filter((line) => line !== "").join("\n");

export class OpenedContainer {
  /** One for each part. */
  readonly documents: Document[];
  private readonly file: Document;

  private constructor(
    { path, text, oldText, added }: Version,
    private readonly container: Container,
    private readonly parts: Part[],
  ) {
    this.file = new Document(path, text!, plainText);
    const oldParts = oldText === undefined ? undefined : container.open(oldText);
    this.documents = parts.map((part, index) => {
      const old = oldParts?.[index]?.text;
      const fileLineOf = (line: number): number => this.file.lineOf(part.offsetOf(line, 0));
      // The file's lines know of merges and moves. The part's are not fooled by a new comma, or by a file on one line.
      const inPart = added && findAddedLines([{ text: part.text, parents: [old] }])[0]!;
      const isAdded = (line: number): boolean => part.isOwn(line) && (!inPart || (inPart.has(line) && added.has(fileLineOf(line))));
      const flags = splitLines(part.text).map((_, at) => Number(isAdded(at + 1)));
      return Object.assign(new Document(path, part.text, asUsable(part.language), new AddedLines(flags), old), {
        fileLineOf,
        isWholeFile: false,
      });
    });
  }

  /** A container's file, opened, or why it cannot be read. Without `added`, every line counts. */
  static of(version: Version): OpenedContainer | Text {
    const container = containerOf(version.path)!;
    const parts = container.open(version.text!);
    if (!parts) return container.malformed;
    const fault = parts.map(({ text }) => shapeFaultOf(version.path, text)).find(Boolean);
    return fault ?? new OpenedContainer(version, container, parts);
  }

  /** A finding of one part, with its place in the file. */
  private place(index: number, finding: Finding): Finding {
    const { line, endLine, column } = finding;
    const start = this.parts[index]!.offsetOf(line, column - 1);
    return {
      ...finding,
      line: this.file.lineOf(start),
      endLine: this.documents[index]!.fileLineOf(endLine),
      column: this.file.columnOf(start) + 1,
      inPart: { index, line, endLine, column },
    };
  }

  /** Whether the file, once cut, is well formed and holds what the edits leave of each part. */
  private verifies(splices: readonly Splice[], editsByPart: readonly (readonly LineEdit[])[]): boolean {
    const after = this.container.open(applySplices(this.file.text, splices));
    return this.parts.every(
      ({ text }, index) => after && writtenLines(splitLines(after[index]!.text)) === writtenLines(editedLines(text, editsByPart[index]!)),
    );
  }

  /** The edits of the file that make these edits of its parts. There are none if they cannot be verified. */
  editsFor(editsByPart: readonly (readonly LineEdit[])[]): LineEdit[] {
    const cuts = this.parts.flatMap((part, index) => part.cutsFor(editsByPart[index]!));
    const splices = cuts.map((cut) => ({ ...cut, targets: [] })).sort((first, second) => first.start - second.start);
    return splices.length > 0 && this.verifies(splices, editsByPart) ? toLineEdits(this.file, splices) : [];
  }

  /** The findings of each part as findings of the file, and the one fix that makes all their edits. */
  mapToFile(results: readonly Outcome[], mask: Mask): Outcome {
    const edits = this.editsFor(results.map(({ fixes }) => fixes[0]?.edits ?? []));
    const shown = oncePer((edit: LineEdit) => maskedEdit(edit, mask));
    const findings = results.flatMap((result, index) => {
      const inFile = ({ line, removed }: LineEdit): LineEdit => editAt(edits, this.documents[index]!.fileLineOf(line + removed.length - 1));
      return result.findings.map(({ edit, scaffoldEdits, ...finding }) => {
        const placed = this.place(index, finding);
        if (!edit || edits.length === 0) return placed;
        return { ...placed, edit: shown(inFile(edit)), scaffoldEdits: scaffoldEdits?.map(inFile).filter((each) => each !== inFile(edit)) };
      });
    });
    return { findings, fixes: fixOf(this.file, edits, findings) };
  }
}
