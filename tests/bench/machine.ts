import { closeSync, fsyncSync, mkdtempSync, openSync, rmSync, writeSync } from 'node:fs';
import { availableParallelism, cpus, loadavg, machine, tmpdir, totalmem, type } from 'node:os';
import { join } from 'node:path';
import { version } from 'discord.js';
import { figure, median, ms, times } from './figures.ts';

/** Measured where the bot's databases go: set TMPDIR to try another disk. */
function fsyncMs() {
  const folder = mkdtempSync(join(tmpdir(), 'morale-bench-'));
  const file = openSync(join(folder, 'pages'), 'w');
  const page = Buffer.alloc(4096, 1);
  const samples = times(200, () => {
    const start = performance.now();
    writeSync(file, page);
    fsyncSync(file);
    return performance.now() - start;
  });
  closeSync(file);
  rmSync(folder, { recursive: true });
  return median(samples);
}

export const describeMachine = () =>
  [
    `${availableParallelism()} cores of ${cpus()[0].model}, ${figure(totalmem() / 2 ** 30)} GiB, ${type()} ${machine()}.`,
    `Node ${process.version}, discord.js ${version}.`,
    `Appending 4 KiB and syncing it takes ${ms(fsyncMs())}.`,
    `The load average was ${figure(loadavg()[0])} at the start.`,
  ].join(' ');
