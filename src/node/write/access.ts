// Gives a new file the access that the file it replaces has, and where that cannot be done, less.
import { chmodSync, chownSync, fchmodSync, fchownSync, fstatSync, type Stats, statSync } from "node:fs";
import { hasCode } from "../system.js";
import { type AclOutcome, copyAcl } from "./acl.js";
import type { NewFile } from "./programs.js";

const OWNER_RIGHTS = 0o700;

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

/**
 * The owner's rights, and for the rest only those that both the group and the others had. The group's bits also limit
 * any entries that the new file has inherited.
 */
function narrowed(mode: number): number {
  const shared = mode & (mode >> 3) & 0o7;
  return (mode & OWNER_RIGHTS) | (shared << 3) | shared;
}

function safeMode(mode: number, acl: AclOutcome, hasSameGroup: boolean): number {
  // An ACL can shut someone out, and it makes the mode's group bits a mask. Without it, only the owner's rights are safe.
  if (acl === "lost") return mode & OWNER_RIGHTS;
  return acl === "same" && hasSameGroup ? mode : narrowed(mode);
}

/**
 * The new file must start private: where the file system refuses every change, it stays as it is. `lastSeen` stands for
 * the old file if that has gone.
 */
export async function inheritAccess(file: NewFile, path: string, oldPath: string, lastSeen: Stats): Promise<void> {
  const { descriptor } = file;
  const changeOwner = (uid: number, gid: number): void =>
    tryChange(
      () => fchownSync(descriptor, uid, gid),
      () => chownSync(path, uid, gid),
    );
  const before = statSync(oldPath, { throwIfNoEntry: false }) ?? lastSeen;
  // Only root can give a file away, but an owner can hand it to another of their groups. An id of -1 changes nothing.
  changeOwner(-1, before.gid);
  const { gid } = fstatSync(descriptor);
  // An ACL gives rights to the file's group, so it must not pass to another. Other systems' ACLs are not looked for.
  const acl = process.platform === "linux" ? await copyAcl(oldPath, file, gid === before.gid) : "same";
  const old = statSync(oldPath, { throwIfNoEntry: false }) ?? before; // A program may have waited long to start.
  const mode = safeMode(old.mode & 0o7777, acl, gid === old.gid);
  changeOwner(old.uid, -1);
  tryChange(
    () => fchmodSync(descriptor, mode),
    () => chmodSync(path, mode),
  );
}
