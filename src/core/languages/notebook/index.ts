// Jupyter notebooks, in format 4. Only the sources of code and Markdown cells are read.
import type { Node } from "jsonc-parser";
import { parseObject } from "../../../base/json";
import { jsonc } from "../../../base/libraries";
import { MAX_LINE_LENGTH } from "../../../base/limits";
import { t } from "../../../base/text";
import type { Container, Part } from "../model/container";
import type { Language } from "../language";
import { markdown } from "../markdown";
import { python } from "../python";
import { CellSource } from "./cell-source";
import { JoinedCells } from "./joined-cells";
import { standInsForMagics } from "./magics";

const cellPython: Language = { ...python, printsAreOutput: true };

const nodeAt = (node: Node, ...path: string[]): Node | undefined => jsonc().findNodeAtLocation(node, path);
const isSource = (node: Node | undefined): node is Node =>
  node?.type === "string" || (node?.type === "array" && node.children!.every(({ type }) => type === "string"));

/** Most tools that name no language mean Python. */
const namesPython = (node: Node | undefined): boolean => /^i?python/i.test(String(node?.value ?? "python"));

/** A picture pasted into Markdown is one very long line. */
function standInsForPictures(text: string): Map<number, string> {
  return new Map(text.split("\n").flatMap((line, index) => (line.length > MAX_LINE_LENGTH ? [[index, "![]()"] as const] : [])));
}

function parseTree(text: string): Node | undefined {
  try {
    // jsonc-parser has the offsets, and forgives what Jupyter would not.
    return parseObject(text) && jsonc().parseTree(text);
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

function open(text: string): Part[] | undefined {
  const root = parseTree(text);
  const cells = root && nodeAt(root, "cells");
  if (!root || cells?.type !== "array") return undefined;
  const sourcesOf = (type: string, isWanted: (cell: Node) => boolean): CellSource[] =>
    cells.children!.flatMap((cell) => {
      const source = nodeAt(cell, "source");
      return nodeAt(cell, "cell_type")?.value === type && isSource(source) && isWanted(cell) ? [new CellSource(text, source)] : [];
    });
  const kernel = (...path: string[]): Node | undefined => nodeAt(root, "metadata", ...path);
  const runsPython = namesPython(
    kernel("application/vnd.databricks.v1+notebook", "language") ??
      kernel("kernelspec", "language") ??
      kernel("language_info", "name") ??
      kernel("kernelspec", "name"),
  );
  const isPython = (cell: Node): boolean => runsPython && namesPython(nodeAt(cell, "metadata", "vscode", "languageId"));
  return [
    new JoinedCells(cellPython, sourcesOf("code", isPython), standInsForMagics),
    new JoinedCells(
      markdown,
      sourcesOf("markdown", () => true),
      standInsForPictures,
    ),
  ];
}

export const notebook: Container = { malformed: t("not a notebook in format 4", "不是第 4 版格式的 notebook"), open };
