import { basename } from "node:path";
import { throwing } from "./helpers";

export const FUSE = "0x65735546";
export const NFS = "0x6969";

/**
 * A hook's code that makes a folder behave as a full sshfs mount does. A write seems to succeed, and stores nothing. Its
 * error is told once, at the next sync or close, unless a program starts first and takes it.
 *
 * `type` is the code that gives the type of its file system. While `mount.isStalled` is set, a file takes only its first
 * byte. A descriptor that the process was started with can be added to `mount.descriptors`.
 */
export const fullMount = (folder, type = FUSE) => `
  const mount = { isStalled: false, descriptors: new Set() };
  {
    const processes = require("node:child_process");
    const real = { ...fs, spawn: processes.spawn };
    const untoldErrors = new Set();
    const begun = new Set();
    const isOnMount = (path) => String(path).includes(${JSON.stringify(basename(folder))});
    const opened = (path, descriptor) => (isOnMount(path) && mount.descriptors.add(descriptor), descriptor);
    function tell(descriptor) {
      if (untoldErrors.delete(descriptor)) ${throwing("EIO")}
    }
    function forget(descriptor) {
      mount.descriptors.delete(descriptor);
      begun.delete(descriptor);
      tell(descriptor);
    }

    fs.statfsSync = (path) => (isOnMount(path) ? { blocks: 0, type: ${type} } : { blocks: 0, type: 0 });
    fs.openSync = (path, ...rest) => opened(path, real.openSync(path, ...rest));
    fs.writeSync = (descriptor, bytes, offset) => {
      if (!mount.descriptors.has(descriptor)) return real.writeSync(descriptor, bytes, offset);
      if (mount.isStalled && begun.has(descriptor)) ${throwing("EAGAIN")}
      begun.add(descriptor);
      untoldErrors.add(descriptor);
      return mount.isStalled ? 1 : bytes.length - offset;
    };
    fs.fsync = (descriptor, done) => void Promise.resolve(descriptor).then(tell).then(done, done);
    fs.closeSync = (descriptor) => (real.closeSync(descriptor), forget(descriptor));
    fs.promises.open = async (path, flags) => {
      const descriptor = fs.openSync(path, flags);
      async function write(bytes, offset) {
        while (mount.isStalled && begun.has(descriptor)) await require("node:timers/promises").setTimeout(1);
        return { bytesWritten: fs.writeSync(descriptor, bytes, offset) };
      }
      return { write, close: async () => fs.closeSync(descriptor) };
    };
    processes.spawn = (...args) => (untoldErrors.clear(), real.spawn(...args));
  }`;
