import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { startDiscord } from '../support/fake-discord/index.ts';
import { Program } from '../support/program.ts';
import { nodeFlags, settings } from './settings.ts';
import { attachStopwatch } from './stopwatch.ts';

const STOCK_BOT = fileURLToPath(new URL('stock-bot.js', import.meta.url));
const LONGEST_START_MS = 60_000;
/** The bot admits 60 commands in 10 seconds from one user. */
const COMMANDS_A_USER = 50;

export const OUR_COMMAND = [process.execPath, ...nodeFlags, settings.main];

const open = new Set<Host>();

/** A bot's process, and the fake Discord that it talks to. */
class Host {
  discord;
  program;
  #names = 0;
  #callers = 0;

  constructor(discord, command) {
    attachStopwatch(discord);
    this.discord = discord;
    this.program = new Program({ discord, command, seed: 'bench' });
    open.add(this);
  }

  /** Gives the milliseconds from launch until it says that it is ready. */
  async start() {
    const launchedAt = performance.now();
    const run = this.program.launch(['run', '--seed', 'bench']);
    this.program.running = run;
    while (!run.stdout.includes('Ready')) {
      assert(!run.stderr && performance.now() - launchedAt < LONGEST_START_MS, `No start:\n${this.program.output}`);
      await sleep(2);
    }
    return performance.now() - launchedAt;
  }

  /** A killed program would write no profile. */
  async stop() {
    await (settings.profiles ? this.program.running?.signal('SIGTERM') : this.program.running?.signal('SIGKILL'));
  }

  get residentMiB() {
    return Number(execFileSync('ps', ['-o', 'rss=', '-p', String(this.program.running.pid)])) / 1024;
  }

  /** Someone new, who manages the server, by default in a new channel. */
  gm(channel = this.discord.channel(), options = {}) {
    return this.discord.user(`GM ${++this.#names}`, { channel, managesServer: true, ...options });
  }

  player(channel) {
    return this.discord.user(`Player ${++this.#names}`, { channel });
  }

  /** Someone for a single command, who is never over the bot's limit. */
  caller(options = {}) {
    return this.discord.user(`Caller ${Math.floor(this.#callers++ / COMMANDS_A_USER)}`, options);
  }

  /** A caller whose reply the fake only times. */
  passerBy(user = this.caller({ hasty: true })) {
    return Object.assign(user, { passing: true });
  }

  async close() {
    open.delete(this);
    await this.stop();
    await this.program.close();
    await this.discord.close();
    assert.doesNotMatch(this.program.output, /"level":[56]0/, 'The bot logged an error');
  }
}

/** `furnish` fills the fake with servers before the bot connects. */
async function started(command, furnish) {
  const host = new Host(await startDiscord(), command);
  furnish?.(host.discord);
  await host.start();
  return host;
}

export const startOurs = (furnish?) => started(OUR_COMMAND, furnish);

/** The built program and the stock bot. A fake Discord serves one bot, so each gets a copy. */
export async function startBoth(furnish?) {
  const ours = await startOurs(furnish);
  const stock = await started([process.execPath, STOCK_BOT], furnish);
  stock.discord.commands = ours.discord.commands;
  return [ours, stock];
}

export async function closeHosts() {
  const closings = await Promise.allSettled([...open].map((host) => host.close()));
  for (const { reason } of closings) if (reason) throw reason;
}
