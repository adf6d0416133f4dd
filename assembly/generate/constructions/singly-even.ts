// Orders 4k + 2: four odd squares of order p = n / 2, raised by 0, 2, 3 and 1 times p². Some columns then trade
// their halves:
//
//   0 2      the k on the left (moved right by one in each half's middle row)
//   3 1      and the k - 1 on the right
import { cellsBefore, least, wrapUp } from "../arithmetic";
import { define } from "../construction";
import * as siamese from "./siamese";

/** Whether the cell in column j of a half's row r trades places with the other half's. */
function isTraded(n: i32, r: i32, j: i32): bool {
  const k = n >> 2;
  const firstOnLeft = i32(r === k);
  const isOnLeft = u32(j - firstOnLeft) < u32(k);
  return isOnLeft || j > n - k;
}

function line(n: i32, i: i32, j: i32, di: i32, dj: i32, length: i32): void {
  const p = n >> 1;
  const k = n >> 2;
  while (length > 0) {
    const r = wrapUp(i - p, p);
    // The run ends at the border of a quarter, or of the cells that are traded.
    let cells = length;
    if (dj) {
      const shift = i32(r === k);
      cells = least(cells, least(cellsBefore(shift, j, dj), cellsBefore(k + shift, j, dj)));
      cells = least(cells, least(cellsBefore(p, j, dj), cellsBefore(n - k + 1, j, dj)));
    } else {
      cells = least(cells, cellsBefore(p, i, di));
      if (j === 0 || j === k) cells = least(cells, least(cellsBefore(k, r, di), cellsBefore(k + 1, r, di)));
    }
    const isLower = i32(i >= p) ^ i32(isTraded(n, r, j));
    const quarter = (3 * isLower) ^ (2 * i32(j >= p)); // This is 0, 2, 3 or 1, as drawn above.
    siamese.lineFrom(i64(quarter * p) * p + 1, p, r, wrapUp(j - p, p), di, dj, cells);
    i += cells * di;
    j += cells * dj;
    length -= cells;
  }
}

function indexOf(n: i32, rank: i64): i64 {
  const p = n >> 1;
  const area = i64(p) * p;
  const quarter = i32(rank / area);
  const index = siamese.indexOf(p, rank % area);
  const r = i32(index / p);
  const j = i32(index % p) + (quarter === 1 || quarter === 2 ? p : 0);
  const isLower = ((quarter & 1) === 1) !== isTraded(n, r, j);
  return i64(isLower ? r + p : r) * n + j;
}

export const SINGLY_EVEN = define(line, indexOf);
