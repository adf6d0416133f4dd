// The properties that a report answers for, and what each means.

export const properties = Object.freeze({
  semimagic: "the rows and columns share one sum",
  magic: "the two diagonals share it too",
  pandiagonal: "so does every broken diagonal",
  normal: "the cells are the right numbers, once each",
  associative: "all pairs of cells opposite each other about the centre have one sum",
  mostPerfect: "all 2 × 2 blocks have one sum, and so have all pairs half a diagonal apart",
  bimagic: "it stays magic when every cell is squared",
});

export type Property = keyof typeof properties;
