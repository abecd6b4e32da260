import { execFileSync, spawnSync } from 'node:child_process';
import { statfsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from './scratch.ts';

/** Only root on Linux can make a disk. */
export const canMakeDisks =
  spawnSync('unshare', ['--mount', 'mount', '-t', 'tmpfs', 'tmpfs', scratchFolder()]).status === 0;

/** A real disk of two megabytes, for the length of a job. */
export async function withDisk(job: (disk: Disk) => unknown, folder = scratchFolder()) {
  execFileSync('mount', ['-t', 'tmpfs', '-o', 'size=2m', 'tmpfs', folder]);
  const disk = new Disk(folder);
  try {
    await job(disk);
  } finally {
    disk.unplug();
  }
}

class Disk {
  constructor(readonly folder: string) {}

  /** Leaves room for the start of a file, so that a write is cut short and not refused. */
  fill() {
    const { bavail, bsize } = statfsSync(this.folder);
    writeFileSync(join(this.folder, 'filler'), new Uint8Array((bavail - 2) * bsize));
  }

  makeReadOnly() {
    execFileSync('mount', ['-o', 'remount,ro', this.folder]);
  }

  unplug() {
    spawnSync('umount', ['--lazy', this.folder]);
  }
}
