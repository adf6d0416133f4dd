import { execSync } from "node:child_process";
import { mkdtempSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";
import { ROOT } from "./helpers";

/** An empty project, removed after the file's tests. Under `npm run`, its `sh` finds this repository's tools too. */
export function emptyProject() {
  const folder = mkdtempSync(join(tmpdir(), "magic-square-project-"));
  afterAll(() => rm(folder, { recursive: true, force: true }));
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^npm_|^NODE_ENV$/.test(name)));
  const sh = (command) => execSync(command, { cwd: folder, env, encoding: "utf8", stdio: "pipe" });
  const write = (files) => {
    for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  };
  const installPacked = (others = "") => {
    const tarball = sh(`npm pack --silent --ignore-scripts "${ROOT}"`).trim().split("\n").at(-1);
    sh(`npm install --prefer-offline ./${tarball} ${others}`);
  };
  write({ "package.json": '{ "type": "module" }' });
  return { folder, sh, write, installPacked };
}
