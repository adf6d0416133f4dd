"""peer.py JOB ORDER [FILE]: prints the best time of a job in seconds, if its result is right."""
import sys
import time

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view


def odd_by_formula(n):
    j = np.arange(n, dtype=np.int32)
    i = j[:, None]
    return n * ((i + (j + (n + 1) // 2)) % n) + (i + (2 * j + 1)) % n + 1


def odd_by_views(n):
    """Both digits are shifted copies of one line, so the square is a single add of two strided views."""
    line = np.arange(3 * n, dtype=np.int32)
    high = sliding_window_view(n * ((line + (n + 1) // 2) % n), n)[:n]
    low = sliding_window_view((line + 1) % n + 1, 2 * n)[:n, ::2]
    return high + low


def doubly_even_by_formula(n):
    count = np.arange(1, n * n + 1, dtype=np.int32).reshape(n, n)
    outer = (np.arange(n) + 1) % 4 < 2
    return np.where(outer[:, None] == outer, n * n + 1 - count, count)


def doubly_even_by_views(n):
    """Rows four apart differ by one fixed row."""
    count = np.arange(1, 8 * n + 1, dtype=np.int32).reshape(8, n)
    outer = (np.arange(max(n, 8)) + 1) % 4 < 2
    top = np.where(outer[:8, None] == outer[:n], n * n + 1 - count, count)
    square = np.empty((n // 4, 4, n), dtype=np.int32)
    square[0] = top[:4]
    step = top[4:] - top[:4]
    for block in range(1, n // 4):
        np.add(square[block - 1], step, out=square[block])
    return square.reshape(n, n)


def singly_even(n, odd):
    p, k = n // 2, n // 4
    small = odd(p)
    square = np.empty((n, n), dtype=np.int32)
    traded = (np.arange(n) < k) | (np.arange(n) > n - k)
    for half, quarters in enumerate([(0, 2), (3, 1)]):
        quarter = np.repeat(quarters, p)
        raised = (np.where(traded, quarter ^ 3, quarter) * p * p).astype(np.int32)
        np.add(small[:, None, :], raised.reshape(2, p), out=square.reshape(2, p, 2, p)[half])
    square[np.ix_([k, k + p], [0, k])] = square[np.ix_([k + p, k], [0, k])]
    return square


def magic(n, odd=odd_by_formula, doubly_even=doubly_even_by_formula):
    return odd(n) if n % 2 else singly_even(n, odd) if n % 4 else doubly_even(n)


def is_valid(square):
    n = len(square)
    sums = np.concatenate([square.sum(0), square.sum(1), [square.trace(), square[::-1].trace()]])
    return bool((sums == sums[0]).all() and (np.sort(square, None) == np.arange(1, n * n + 1, dtype=np.int32)).all())


job, order, path = sys.argv[1], int(sys.argv[2]), sys.argv[-1]
ready = magic(order)
run, check, rounds = {
    "formula": (lambda: magic(order), is_valid, 5),
    "views": (lambda: magic(order, odd_by_views, doubly_even_by_views), is_valid, 5),
    "savetxt": (lambda: np.savetxt(path, ready, "%d", ","), lambda _: is_valid(np.loadtxt(path, np.int32, delimiter=",")), 1),
    "loadtxt": (lambda: is_valid(np.loadtxt(path, np.int32, delimiter=",")), bool, 2),
    "sort": (lambda: is_valid(ready), bool, 2),
}[job]
best = float("inf")
for _ in range(rounds):
    start = time.perf_counter()
    result = run()
    best = min(best, time.perf_counter() - start)
print(best if check(result) else "wrong")
