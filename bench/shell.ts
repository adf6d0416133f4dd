// Running the command and other programs.
import { execFileSync, type SpawnSyncReturns, spawnSync } from "node:child_process";
import { mkdtempSync, openSync, rmSync } from "node:fs";
import { devNull, tmpdir } from "node:os";
import { join } from "node:path";

export const NODE = JSON.stringify(process.execPath);
export const COMMAND = `${NODE} dist/cli.cjs`;
export const NULL_DEVICE = openSync(devNull, "w");

const scratch = mkdtempSync(join(tmpdir(), "magic-square-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

export function scratchFile(name: string): string {
  return join(scratch, name);
}

export function tryShell(script: string): SpawnSyncReturns<Buffer> {
  return spawnSync("sh", ["-c", script], { maxBuffer: 2 ** 30 });
}

export function shell(script: string): string {
  const { status, stdout, stderr } = tryShell(script);
  if (status !== 0) throw new Error(`${script} failed: ${stderr}`);
  return stdout.toString().trim();
}

/** The most memory that the command used, in MB. */
export function peakMemory(args: string): number {
  const report = "process.on('exit',()=>console.error(process.resourceUsage().maxRSS))";
  return (
    (Number(shell(`${NODE} --import "data:text/javascript,${report}" dist/cli.cjs ${args} 2>&1 >/dev/null`)) * 1024) /
    1e6
  );
}

/**
 * The nanoseconds that a command takes beyond `magic-square 1`, which is all start-up.
 * Timed from a small process, since starting one from a large process is slow and uneven.
 */
export function timeAfterStartUp(command: string): number {
  const program = `
    const commands = process.argv.slice(1), best = [Infinity, Infinity];
    for (let round = 0; round < 4; round++) commands.forEach((command, index) => {
      const start = performance.now();
      require("node:child_process").execSync(command + " > /dev/null");
      best[index] = Math.min(best[index], 1e6 * (performance.now() - start));
    });
    process.stdout.write(String(Math.max(best[0] - best[1], 0)));`;
  return Number(execFileSync(process.execPath, ["-e", program, command, `${COMMAND} 1`]));
}
