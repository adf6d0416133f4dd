// Draws results as a bar chart, on a logarithmic scale: how many times as fast the product is.
import type { Timed } from "./race.js";
import { figure } from "./table.js";

const WIDTH = 900;
const LINE = 20;
const TOP = 52;
/** Where a ratio of 1 stands, and how far to the right a ratio ten times as large does. */
const AXIS = 520;
const DECADE = 130;

/** `subject` is the package and its version. */
export function chart(results: Timed[], subject: string, date: string): string {
  const x = (ratio: number): number => Math.round(AXIS + DECADE * Math.log10(ratio));
  const pairs = results.flatMap(({ job, order, time, typescript, peers }) =>
    Object.entries({ ...(typescript && { TypeScript: typescript }), ...peers }).map(([rival, its], index) => {
      return { label: index ? "" : `${job}, ${order.toLocaleString("en-US")}`, rival, ratio: its / time };
    }),
  );
  const height = TOP + LINE * pairs.length + 10;
  const grid = [0.1, 1, 10, 100].map(
    (ratio) =>
      `<path d="M${x(ratio)} ${TOP - 6}V${height - 8}" stroke="#c9ced6"/>` +
      `<text x="${x(ratio)}" y="${TOP - 11}" text-anchor="middle">${ratio}x</text>`,
  );
  const bars = pairs.map(({ label, rival, ratio }, index) => {
    const y = TOP + LINE * index;
    return (
      `<text x="12" y="${y + 12}">${label}</text><text x="250" y="${y + 12}">${rival}</text>` +
      `<path d="M${AXIS} ${y + 8}H${x(ratio)}" stroke="${ratio < 1 ? "#e8491d" : "#2668a0"}" stroke-width="15"/>` +
      `<text x="${Math.max(x(ratio), AXIS) + 6}" y="${y + 12}">${figure(ratio, 2)}x</text>`
    );
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${height}" font-family="sans-serif" font-size="13">`,
    `<rect width="${WIDTH}" height="${height}" rx="8" fill="#fff"/>`,
    `<text x="12" y="22" font-weight="bold">How many times as fast ${subject} is (logarithmic, ${date})</text>`,
    ...grid,
    ...bars,
    "</svg>\n",
  ].join("\n");
}
