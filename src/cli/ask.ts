// Reads the order from standard input.
import { explained, print, STDERR } from "./io.js";

const MAX_LINE = 1000;

/** The first non-blank line, as soon as it has arrived. */
export async function askOrder(): Promise<string> {
  if (process.stdin.isTTY) await print("Order of the square: ", STDERR);
  let text = "";
  try {
    for await (const piece of process.stdin.setEncoding("utf8")) {
      text = (text + piece).trimStart();
      if (/[\r\n]/.test(text) || text.length > MAX_LINE) break;
    }
  } catch (error) {
    throw explained("read standard input", error);
  }
  if (text === "") throw new RangeError("no order was given: the input is empty; try magic-square 5, or --help");
  const [line = ""] = text.split(/[\r\n]/, 1);
  if (/[\0\ufffd]/.test(line)) throw new RangeError("the input is not UTF-8 text: give the order as an argument");
  return line;
}
