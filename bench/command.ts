// node command.js ORDER FORMAT: the TypeScript baseline as a command. It writes csv, or raw doubles.
import { writeFileSync } from "node:fs";
import { csv, rawDoubles } from "./baselines.js";

const [order, format] = process.argv.slice(2);
const chunksOf = format === "raw" ? rawDoubles : csv;
for (const chunk of chunksOf(Number(order))) writeFileSync(1, chunk);
