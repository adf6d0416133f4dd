export const HELP = `Make a magic square of any order, or check one.

Usage:
  magic-square [ORDER] [options]     without ORDER, reads it from standard input
  magic-square verify [FILE] [--json]

ORDER is from 1 to 94906265, except 2. Rows and columns count from 0.

Options:
      --variant V     luoshu (odd orders, and their default), classic (as magic(n)
                      in MATLAB; the default for even orders) or pandiagonal
      --transform T   none, flip-horizontal, flip-vertical, rotate-right,
                      rotate-180, rotate-left, transpose or anti-transpose
      --rows A:B      only rows A up to but not including B; also A, A: and :B
      --columns A:B   the same for columns
      --part K/M      part K of M, from 1; the parts join up to the whole output
  -f, --format F      csv (the default), tsv, space, aligned, json, npy or svg
      --width W       for aligned: characters per cell, at most 32
      --path          for svg: draw the line from each number to the next
  -o, --output FILE   replace FILE, whole or not at all; its extension sets the format
      --json          for verify: print the report as JSON
  -h, --help          print this help
  -V, --version       print the version

Examples:
  magic-square 5 --format aligned
  magic-square 10001 -o square.npy
  magic-square 9 --path -o walk.svg
  magic-square 94906265 --rows 5 --columns 94906260:
  magic-square 1000 --variant pandiagonal | magic-square verify

Exit status: 0 done, or valid; 1 not valid; 2 bad usage, bad input or an I/O failure.
`;
