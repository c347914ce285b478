// Installs morale-bot outside the checkout, from `npm pack`'s file and from a git URL, and plays a fight with each.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import manifest from '../package.json' with { type: 'json' };
import { startDiscord } from '../tests/support/fake-discord/index.ts';
import { Program } from '../tests/support/program.ts';

const CHECKOUT = join(import.meta.dirname, '..');
const FIGHT = '/encounter add name:goblin count:6\n/encounter damage target:goblin 1-3 amount:7\npress Roll\n';
const RESULT = /Goblin 4–6: \w+/;

const npm = (cwd: string, ...args: string[]) => execFileSync('npm', args, { cwd, stdio: 'inherit' });

async function playFights(bin: string) {
  const discord = await startDiscord();
  const program = new Program({ discord, command: [bin], env: { PATH: process.env.PATH } });
  try {
    const practice = await program.launch(['practice'], { input: FIGHT }).exited;
    assert.match(practice.stdout + practice.stderr, RESULT);

    await program.start();
    const gm = discord.user('GM');
    await gm.command('encounter add', { name: 'goblin', count: '6' });
    await gm.command('encounter damage', { target: 'goblin 1-3', amount: '7' });
    assert.match((await gm.press('Roll')).text, RESULT);
    assert.equal((await program.stop()).code, 0);
  } finally {
    await program.close();
    await discord.close();
  }
}

// One folder for both, so that better-sqlite3 is built there only once.
const folder = mkdtempSync(join(tmpdir(), 'morale-bot-install-'));
try {
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ private: true, allowScripts: manifest.allowScripts }));
  npm(CHECKOUT, 'pack', '--loglevel=warn', '--pack-destination', folder);
  for (const source of [`./morale-bot-${manifest.version}.tgz`, `git+${pathToFileURL(CHECKOUT)}`]) {
    for (const leftover of ['morale-bot', '.bin/morale-bot']) {
      rmSync(join(folder, 'node_modules', leftover), { recursive: true, force: true });
    }
    npm(folder, 'install', '--no-audit', '--no-fund', `morale-bot@${source}`);
    await playFights(join(folder, 'node_modules/.bin/morale-bot'));
    console.log(`Installed from ${source}, it plays a fight.`);
  }
} finally {
  rmSync(folder, { recursive: true, force: true });
}
