// Copies a file's ACL on Linux. Node has no call for that, so it is left to whichever programs the system has.
import { promisify } from "node:util";
import { pause } from "../system.js";
import { Queue } from "./queue.js";

export type AclOutcome =
  /** The new file has the old one's ACL, or neither has any. */
  | "same"
  /** There is an ACL, and it was not copied. */
  | "lost"
  /** No program could tell whether there is one. */
  | "unknown";

const SYSTEM_PATH = "/usr/bin:/bin";

/** Starting a program holds the event loop for some milliseconds, so few start in one turn. */
const programs = /* @__PURE__ */ new Queue(2);

/** What a program prints, or undefined if it fails, is missing or may not be run. */
async function outputOf(program: string, ...args: string[]): Promise<string | undefined> {
  const { execFile } = await import("node:child_process"); // The command starts sooner without it.
  return programs.run(async () => {
    await pause();
    try {
      // A short PATH must not hide that a program is installed.
      const env = { PATH: process.env.PATH ? `${process.env.PATH}:${SYSTEM_PATH}` : SYSTEM_PATH };
      const { stdout } = await promisify(execFile)(program, args, { env });
      return stdout;
    } catch {
      return undefined;
    }
  });
}

async function succeeds(program: string, ...args: string[]): Promise<boolean> {
  return (await outputOf(program, ...args)) !== undefined;
}

/** Only GNU's `cp` will do. That of uutils reports success where it has copied no ACL, or has left inherited entries. */
async function copyByCp(oldPath: string, path: string): Promise<boolean> {
  const version = await outputOf("cp", "--version");
  if (!version?.includes("(GNU coreutils)")) return false;
  return succeeds("cp", "--attributes-only", "--preserve=mode", "--", oldPath, path);
}

/** Most systems lack the package that holds getfacl and setfacl, though their files may well have ACLs. */
async function withoutAclTools(oldPath: string, path: string, mayCopy: boolean): Promise<AclOutcome> {
  if (mayCopy && (await copyByCp(oldPath, path))) return "same";
  // A plus after the mode shows an ACL. Its absence shows nothing, since not every `ls` prints one.
  const listing = await outputOf("ls", "-ld", "--", oldPath);
  return /^\S{10}\+/.test(listing ?? "") ? "lost" : "unknown";
}

/** Unless `mayCopy` is set, it only looks. */
export async function copyAcl(oldPath: string, path: string, mayCopy: boolean): Promise<AclOutcome> {
  const listing = await outputOf("getfacl", "--omit-header", "--numeric", "--no-effective", "--", oldPath, path);
  if (listing === undefined) return withoutAclTools(oldPath, path, mayCopy);
  // The new file has an ACL of its own if its folder hands one out.
  const hasEitherAnAcl = listing.includes("mask::");
  if (!hasEitherAnAcl) return "same";
  const [oldAcl = ""] = listing.split("\n\n");
  const isCopied = mayCopy && (await succeeds("setfacl", "--set", oldAcl.replaceAll("\n", ","), "--", path));
  return isCopied ? "same" : "lost";
}
