import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

/** The path of a file that lasts as long as the test. */
export function upload(name, content) {
  const folder = mkdtempSync(join(tmpdir(), 'morale-upload-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

export const attached = ({ messages }) => messages[0].files[0].data.toString();
