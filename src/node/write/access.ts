// Gives a new file the access that the file it replaces has, and where that cannot be done, less.
import { chmodSync, chownSync, fchmodSync, fchownSync, fstatSync, type Stats } from "node:fs";
import { hasCode } from "../system.js";

const OWNER_RIGHTS = 0o700;
/** Node has no call for ACLs, so `cp` copies them. Older uutils reports success and copies none, and BusyBox cannot. */
const COPIES_ACLS = /\(GNU coreutils\)|\(uutils coreutils\) (?!0\.[0-8]\.)/;

let canCopyAcls: boolean | undefined;

/** What a program prints, or undefined if it fails, is missing or may not be run. */
async function outputOf(program: string, ...args: string[]): Promise<string | undefined> {
  const { execFileSync } = await import("node:child_process"); // The command starts sooner without it.
  try {
    return execFileSync(program, args, { encoding: "utf8", stdio: ["ignore", "pipe", "ignore"] });
  } catch {
    return undefined;
  }
}

/**
 * Makes a change if the system allows it. A descriptor is safer than a path, which someone could swap for a link, but
 * Node's permission model takes only the path.
 */
function tryChange(byDescriptor: () => void, byPath: () => void): void {
  try {
    byDescriptor();
  } catch (error) {
    if (hasCode(error, "ERR_ACCESS_DENIED")) tryChange(byPath, () => {});
  }
}

/** The owner's rights, and for the rest only those that both the group and the others had. */
function narrowed(mode: number): number {
  const shared = mode & (mode >> 3) & 0o7;
  return (mode & OWNER_RIGHTS) | (shared << 3) | shared;
}

/** Copies the old file's ACL where it can, and returns the mode that is then safe for the new file. */
async function copyAcl(oldPath: string, path: string, mode: number, hasSameGroup: boolean): Promise<number> {
  if (process.platform !== "linux") return hasSameGroup ? mode : narrowed(mode);
  canCopyAcls ??= COPIES_ACLS.test((await outputOf("cp", "--version")) ?? "");
  if (hasSameGroup && canCopyAcls) {
    const output = await outputOf("cp", "--attributes-only", "--preserve=mode", "--", oldPath, path);
    if (output !== undefined) return mode;
  }
  // Under an ACL the mode's group bits are a mask, which must not pass to the group. An ACL can also shut someone out.
  const isKnownToHaveAcl = /^\S{10}\+/.test((await outputOf("ls", "-ld", "--", oldPath)) ?? "");
  return isKnownToHaveAcl ? mode & OWNER_RIGHTS : narrowed(mode);
}

/** The new file must start private: where the file system refuses every change, it stays as it is. */
export async function inheritAccess(descriptor: number, path: string, oldPath: string, old: Stats): Promise<void> {
  const changeOwner = (uid: number, gid: number): void =>
    tryChange(
      () => fchownSync(descriptor, uid, gid),
      () => chownSync(path, uid, gid),
    );
  // Only root can give a file away, but an owner can hand it to another of their groups. An id of -1 changes nothing.
  changeOwner(-1, old.gid);
  const hasSameGroup = fstatSync(descriptor).gid === old.gid;
  const mode = await copyAcl(oldPath, path, old.mode & 0o7777, hasSameGroup);
  changeOwner(old.uid, -1);
  tryChange(
    () => fchmodSync(descriptor, mode),
    () => chmodSync(path, mode),
  );
}
