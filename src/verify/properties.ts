// The properties that a report answers for, and what each means.

export const properties = Object.freeze({
  semimagic: "the rows and columns share one sum",
  magic: "the rows, the columns and the two diagonals share one sum",
  pandiagonal: "every broken diagonal, which wraps around the edges, has that sum too",
  normal: "the cells are the numbers asked for, once each",
  associative: "all pairs of cells opposite each other about the centre have one sum",
  mostPerfect: "all 2 × 2 blocks have one sum, and so have all pairs of cells half a diagonal apart",
  bimagic: "it stays magic when every cell is squared",
});

export type Property = keyof typeof properties;
