// The checking kernel. It knows nothing of the constructions, so it can judge their output.
export { isAssociative, isBimagic, isInnerMagic, isMostPerfect, keptCell } from "./kinds";
export {
  FLOAT_ROW,
  INPUT_BYTES,
  MAX_DIGITS,
  MAX_KEPT_ORDER,
  MAX_ORDER,
  NARROW_ROW,
  PARSED,
  STRAYS,
} from "./memory-map";
export { findLineEnd, findMark, parsedMargin, parsedPoints, parseRow } from "./parse";
export { addFloats, addInt32s, begin, expectNumbers } from "./rows";
export { nextMissing } from "./seen";
export {
  antiDiagonalSum,
  columnSum,
  diagonalSum,
  doBrokenDiagonalsAgree,
  doColumnsAgree,
  doDiagonalsAgree,
  doRowsAgree,
  rowSum,
} from "./sums";
