import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const MAIN = fileURLToPath(new URL('../../dist/main.js', import.meta.url));

/** The built program, in a folder of its own, with none of this machine's settings. */
export class Program {
  folder = mkdtempSync(join(tmpdir(), 'morale-bot-'));
  databasePath = join(this.folder, 'morale-bot.db');
  /** The latest `morale-bot run`. */
  running?: Run;
  #discord;
  #seed;
  #env;
  #command;
  #runs: Run[] = [];

  /** Without a fake Discord it has no token. `command` starts some other copy of it, such as an installed one. */
  constructor({ discord, seed, env = {}, command = [process.execPath, MAIN] } = {}) {
    this.#command = command;
    this.#discord = discord;
    this.#seed = seed;
    this.#env = { ...(discord && { DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl }), ...env };
  }

  /** All that its runs have written. */
  get output() {
    return this.#runs.map(({ stdout, stderr }) => stdout + stderr).join('');
  }

  /** Starts `morale-bot` with any arguments. Await the result's `exited` for `{ code, stdout, stderr }`. */
  launch(args, { input = '', env = {} } = {}) {
    const settings = { ...this.#env, ...env };
    if (settings.DISCORD_TOKEN && !settings.DISCORD_API_URL) throw new Error('That would call the real Discord');
    const run = new Run([...this.#command, ...args], this.folder, settings, input);
    this.#runs.push(run);
    return run;
  }

  /** Resolves when the bot is connected and its commands are registered. */
  async start() {
    const registrations = () => this.#discord.calls.filter((call) => call.startsWith('register')).length;
    const { gateway, shards } = this.#discord;
    const [registered, identified] = [registrations(), gateway.identifies.length];
    const run = this.launch(this.#seed === undefined ? ['run'] : ['run', '--seed', this.#seed]);
    this.running = run;
    let ended = false;
    run.exited.then(() => {
      ended = true;
      this.#discord.changed();
    });
    await this.#discord.until(
      () => ended || (registrations() > registered && gateway.identifies.length >= identified + shards),
    );
    if (ended) throw new Error(`The bot stopped as it started:\n${run.stdout}${run.stderr}`);
    if (this.#discord.violations.length > 0) throw new Error(this.#discord.violations.join('\n'));
    await this.#discord.quiet();
    return this;
  }

  stop() {
    return this.running.signal('SIGTERM');
  }

  kill() {
    return this.running.signal('SIGKILL');
  }

  /** Kills it without warning, and starts it again on the same database. */
  async restart() {
    await this.kill();
    return this.start();
  }

  /** Ends every run, and deletes the folder. */
  async close() {
    await Promise.all(this.#runs.map((run) => run.signal('SIGKILL')));
    rmSync(this.folder, { recursive: true, force: true });
  }
}

class Run {
  stdout = '';
  stderr = '';
  exited: Promise<{ code: number | null; stdout: string; stderr: string }>;
  #child;

  constructor([file, ...args], cwd, env, input) {
    this.#child = spawn(file, args, { cwd, env });
    for (const stream of ['stdout', 'stderr']) {
      this.#child[stream].setEncoding('utf8').on('data', (text) => {
        this[stream] += text;
      });
    }
    // A program that exits without reading its input breaks the pipe.
    this.#child.stdin.on('error', () => {}).end(input);
    this.exited = once(this.#child, 'close').then(([code]) => ({ code, stdout: this.stdout, stderr: this.stderr }));
  }

  get pid() {
    return this.#child.pid;
  }

  signal(name) {
    this.#child.kill(name);
    return this.exited;
  }
}
