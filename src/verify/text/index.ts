// The text reader is a chain of stages. Each hands what it makes to the next, and none knows the one before it.
//
//   bytes → pieces → lines → blocks → squares → rows → checker
//
// docs/architecture.md follows a file through them.
import type { Checker } from "../checker.js";
import type { Mode } from "../options.js";
import type { Verdicts } from "../verdicts.js";
import { Blocks } from "./blocks.js";
import { Lines } from "./lines.js";
import { Pieces } from "./pieces.js";
import { Rows } from "./rows.js";
import { FlatSquares, Squares } from "./squares.js";

export function textReader(checker: Checker, mode: Mode, verdicts: Verdicts): Pieces {
  const isAlone = mode === "one";
  const rows = new Rows(checker, verdicts, isAlone);
  const rules = { isAlone, allowsZero: checker.allowsZero.bind(checker) };
  const squares = mode === "flat" ? new FlatSquares(rules, rows) : new Squares(rules, rows);
  const blocks = new Blocks(isAlone, squares);
  const lines = new Lines(checker, blocks);
  return new Pieces(checker, isAlone, lines);
}
