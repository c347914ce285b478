import { copyFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { MIGRATIONS } from '../../src/store/migrations.ts';
import { openStore } from '../../src/store/store.ts';
import { Program } from '../support/program.ts';
import { tablesInUse, tablesOf } from './campaign.ts';

const sample = (format) => join(import.meta.dirname, 'fixtures', `format-${format}.sqlite`);
const schemaOf = ({ sql }) => sql.all('SELECT sql FROM sqlite_schema ORDER BY name');

test('the newest sample has today’s schema, and something in every table', () => {
  const folder = mkdtempSync(join(tmpdir(), 'morale-sample-'));
  copyFileSync(sample(MIGRATIONS.length), join(folder, 'sample.db'));
  const store = openStore(join(folder, 'sample.db'));
  onTestFinished(() => {
    store.close();
    rmSync(folder, { recursive: true });
  });
  expect(schemaOf(store)).toEqual(schemaOf(openStore(':memory:')));
  expect(tablesInUse(store)).toEqual(tablesOf(store));
});

test.each(MIGRATIONS.map((_, index) => index + 1))(
  'a database of format %i opens whole, and plays on',
  async (format) => {
    const program = new Program();
    onTestFinished(() => program.close());
    copyFileSync(sample(format), join(program.folder, 'practice.db'));
    const steps = [
      ['/encounter show', /Marsh.*Bog lurker 1–3: killed.*cowed by Brunhild.*Grim/s],
      ['/encounter log', /Brunhild joins the party.*Brunhild: Crumples/s],
      ['/settings show', /gm-role: Referee/],
      ['/bestiary show name:Bog lurker', /9 hp/],
      ['/retainer list', /Serving Brunhild.*Osric/s],
      ['/morale target:Stranger system:grim score:7', /Grim/],
      ['/morale', /Bog lurker 4.*2d6/s],
      ['as Mira', /^/],
      ['/character show', /Brunhild.*Charisma.*insanity/is],
      ['as GM', /^/],
      ['/encounter undo', /Undone: Bog lurker 4/],
      ['/encounter undo', /Undone: Bog lurker 1–3/],
      ['/encounter undo', /Undone: Brunhild: Crumples/],
    ];
    const input = steps.map(([line]) => `${line}\n`).join('');
    const { stdout, stderr } = await program.launch(['practice'], { input }).exited;
    const replies = stdout.split(/^\w+> .*$/m).slice(1);
    expect(replies).toEqual(steps.map(([, reply]) => expect.stringMatching(reply)));
    expect(stderr).toBe('');
  },
);
