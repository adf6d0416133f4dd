import { magicSquare, shade } from "magic-square-wasm";
import { expect, test } from "vitest";
import { range } from "./support/helpers";
import { squareOf } from "./support/oracle";

const all = (text, pattern) => [...text.matchAll(pattern)].map((match) => match.slice(1));
const numbers = (svg) => all(svg, /<text x="(\d+)" y="(\d+)" fill="(#\w+)"[^>]*>(\d+)</g);

function luminance(colour) {
  const linear = (value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
  const channels = colour.match(/\w\w/g).map((hex) => linear(Number.parseInt(hex, 16) / 255));
  return 0.2126 * channels[0] + 0.7152 * channels[1] + 0.0722 * channels[2];
}

test("the picture numbers its cells in reading order", () => {
  const svg = magicSquare(6).toText({ format: "svg" });
  expect(numbers(svg).map((found) => Number(found[3]))).toEqual(squareOf(6, "classic").flat());
  expect(svg).not.toContain("<path");
});

test("every number has a contrast of 4.5 with its cell, and larger numbers are darker", () => {
  const svg = magicSquare(20).toText({ format: "svg" });
  const fills = all(svg, /<rect [^>]*fill="(#\w+)"/g).flat();
  expect(fills).toHaveLength(400);
  for (const [index, [, , ink]] of numbers(svg).entries()) {
    const [dark, light] = [luminance(ink), luminance(fills[index])].sort((a, b) => a - b);
    expect((light + 0.05) / (dark + 0.05)).toBeGreaterThanOrEqual(4.5);
  }
  const scale = range(0, 21).map((step) => luminance(shade(step / 20).fill));
  expect(scale).toEqual(scale.toSorted((a, b) => b - a));
});

test("the path visits the numbers in order, and breaks where it leaves a region", () => {
  const path = (output) =>
    magicSquare(3)
      .toText({ format: "svg", path: true, ...output })
      .match(/<path d="([^"]*)"/)[1];
  expect(path()).toBe("M66 110L110 22L22 66L22 22L66 66L110 110L110 66L22 110L66 22");
  expect(path({ rows: [0, 2] })).toBe("M110 22L22 66L22 22L66 66M110 66M66 22");
});

test("a window on the largest square has room for sixteen digits", () => {
  const square = magicSquare(94_906_265);
  const svg = square.toText({ format: "svg", rows: [0, 1], columns: [0, 2] });
  const [first, second] = numbers(svg);
  expect([first[3], second[3]]).toEqual([String(square.at(0, 0)), String(square.at(0, 1))]);
  expect(second[0] - first[0]).toBeGreaterThan(16 * 0.6 * 16);
});

test("the numbers need nothing beyond SVG 1.1: they come last, and have no outline", () => {
  const svg = magicSquare(5).toText({ format: "svg", path: true });
  const labels = svg.slice(svg.lastIndexOf("<g "));
  expect(svg).not.toContain("paint-order");
  expect(labels.match(/stroke[^ >]*/g)).toEqual(['stroke="none"']);
  expect(numbers(labels)).toHaveLength(25);
  expect(labels.lastIndexOf("<rect")).toBeLessThan(labels.indexOf("<text"));
});
