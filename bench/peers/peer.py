"""peer.py ORDER JOB FILE: checks a job's result, then prints its best time in seconds."""
import os
import sys
import time

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

LEAST_RUNS = 4
LEAST_SECONDS = 0.45
# So many cells, and the arrays that are made from them, stay in the cache.
BLOCK_CELLS = 2**15
# A lower block of rows takes more calls, and a higher one leaves more cells to mend.
WINDOW_ROWS = 32


def siamese(out, first_column=0, offset=0):
    """Fills `out` with columns of the odd square of its height, and adds `offset` to every cell.

    Each digit's rows are shifted copies of one line, so the square is a sum of two sliding windows. NumPy adds them
    fastest if both have a stride of one. The low digit rises by two, so even and odd rows each get their own line.
    """
    n, width = out.shape
    line = np.arange(first_column, first_column + n + width, dtype=out.dtype)
    high = sliding_window_view(n * ((line + (n + 1) // 2) % n) + offset, width)[:n]
    for parity in (0, 1):
        rows = out[parity::2]
        low = sliding_window_view((2 * line + parity + 1) % n + 1, width)[: len(rows)]
        np.add(high[parity::2], low, out=rows)


def siamese_by_one_window(out):
    """Faster for a whole square whose rows are so long that two lines do not stay in the cache.

    Down an anti-diagonal the cells fall by one, so a block of rows is a window over one line, less the row numbers. But
    below each row one anti-diagonal in n wraps, and gains n. That is added afterwards, to the block and to the line.
    """
    n = len(out)
    gain = out.dtype.type(n)
    diagonals = np.arange(2 * n)
    line = (n * ((diagonals + (n + 1) // 2) % n) + (2 * diagonals + 1) % n + 1).astype(out.dtype)
    window = sliding_window_view(line, n)[:n]
    row_numbers = np.arange(n, dtype=out.dtype)[:, None]

    # All the indexes are worked out before the loop, in one row for each block.
    tops = np.arange(0, n, WINDOW_ROWS)[:, None]
    wraps = (tops + np.arange(WINDOW_ROWS) - 1) * ((n + 1) // 2) % n
    later, earlier = np.tril_indices(WINDOW_ROWS, -1)
    indexes = (wraps - tops).take(earlier, axis=1)  # The rest is done in place, since fresh memory is slow.
    indexes -= later
    indexes %= n
    indexes += n * tops
    indexes += n * later
    wrapped_cells = [*indexes[:-1], indexes[-1][indexes[-1] < n * n]]

    cells = out.reshape(-1)
    for top, in_block, in_line in zip(range(0, n, WINDOW_ROWS), wrapped_cells, np.hstack([wraps, wraps + n])):
        block = slice(top, top + WINDOW_ROWS)
        np.subtract(window[block], row_numbers[block], out=out[block])
        np.add.at(cells, in_block, gain)
        np.add.at(line, in_line, gain)


def doubly_even(out):
    """Rows four apart differ by one fixed row."""
    n = len(out)
    count = np.arange(1, 8 * n + 1, dtype=out.dtype).reshape(8, n)
    outer = (np.arange(max(n, 8)) + 1) % 4 < 2
    top = np.where(outer[:8, None] == outer[:n], n * n + 1 - count, count).reshape(2, 4 * n)
    step = top[1] - top[0]
    blocks = out.reshape(n // 4, 4 * n)
    blocks[0] = top[0]
    for above, block in zip(blocks, blocks[1:]):
        np.add(above, step, out=block)


def singly_even(out):
    """Four odd squares, whose outer columns trade places. Each band of columns is written once, in its final place."""
    n = len(out)
    p = n // 2
    k = n // 4
    edges = [0, k, p, n - k + 1, n]
    for half, quarters in [(out[:p], [3, 0, 2, 1]), (out[p:], [0, 3, 1, 2])]:
        for left, right, quarter in zip(edges, edges[1:], quarters):
            siamese(half[:, left:right], left % p, quarter * p * p)
    out[np.ix_([k, k + p], [0, k])] = out[np.ix_([k + p, k], [0, k])]


def methods_for(n):
    """Which is fastest depends on the order, the type of the cells and the machine, so each is timed."""
    if n % 2:
        return [siamese, siamese_by_one_window]
    return [singly_even if n % 4 else doubly_even]


def filled(out, method):
    method(out)
    return out


def magic(method, dtype=np.int32):
    return filled(np.empty((order, order), dtype), method)


def is_valid(square):
    """Sorting is faster than marking values in an array of booleans."""
    n = len(square)
    sums = np.concatenate([square.sum(0), square.sum(1), [square.trace(), square[::-1].trace()]])
    return (sums == sums[0]).all() and (np.sort(square, None) == np.arange(1, n * n + 1, dtype=np.int32)).all()


def parsed(text):
    """Faster than loadtxt."""
    return np.fromstring(text.replace(b"\n", b","), np.int32, sep=",").reshape(order, order)


# Four digits in four bytes. The first 10,000 entries start a number, and have NULs in place of leading zeros.
FOUR_DIGITS = np.array(
    [(b"%d" % group).lstrip(b"0").rjust(4, b"\0") for group in range(10_000)]
    + [b"%04d" % group for group in range(10_000)]
).view(np.uint32)


def as_csv(rows):
    """Several times as fast as savetxt. Cells are written at one width from a table, and then the NULs are dropped."""
    groups = (len(str(order * order)) + 3) // 4
    cells = np.empty(rows.shape, [("digits", np.uint32, (groups,)), ("mark", "S1")])
    cells["mark"] = b","
    cells["mark"][:, -1] = b"\n"
    for group in reversed(range(groups)):
        higher = rows // 10_000
        cells["digits"][..., group] = FOUR_DIGITS.take(rows - 10_000 * (higher - (higher > 0)))
        rows = higher
    text = cells.view(np.uint8)
    return text[text != 0]


def in_blocks(square):
    height = BLOCK_CELLS // order + 1
    return (square[top : top + height] for top in range(0, order, height))


def saved(method):
    with open(path, "wb") as file:
        file.writelines(map(as_csv, in_blocks(magic(method))))
        file.flush()
        os.fsync(file)


def is_saved(_):
    with open(path, "rb") as file:
        return is_valid(parsed(file.read()))


def timed(run):
    """The old file is removed before the clock starts, and the result is freed after it stops."""
    if os.path.exists(path):
        os.remove(path)
    start = time.perf_counter()
    _result = run()
    return time.perf_counter() - start


def best_time(method):
    ready = np.zeros((order, order), np.int32) if job == "refill" else magic(method)
    text = b"".join(map(as_csv, in_blocks(ready))) if job == "verify-csv" else None
    run, check = {
        "refill": (lambda: filled(ready, method), is_valid),
        "int32": (lambda: magic(method), is_valid),
        "float64": (lambda: magic(method, np.float64), is_valid),
        "save-csv": (lambda: saved(method), is_saved),
        "verify-array": (lambda: is_valid(ready), bool),
        "verify-csv": (lambda: is_valid(parsed(text)), bool),
    }[job]
    assert check(run())
    times = []
    deadline = time.perf_counter() + LEAST_SECONDS
    while len(times) < LEAST_RUNS or time.perf_counter() < deadline:
        times.append(timed(run))
    return min(times)


# By default NumPy copies rows of up to a few thousand cells into a buffer to add them, which takes twice as long.
np.setbufsize(128)
order = int(sys.argv[1])
job = sys.argv[2]
path = sys.argv[3]
methods = methods_for(order)
only_verifies = job.startswith("verify")
print(min(map(best_time, methods[:1] if only_verifies else methods)))
