import type { Deferred } from '../../src/bot/command.ts';
import type { Context } from '../../src/bot/context.ts';
import type { Answer } from '../../src/bot/reply.ts';
import type { Attachment } from '../../src/bot/request.ts';
import { readCreatureFile } from '../../src/creatures/files.ts';
import type { Reading } from '../../src/creatures/reading.ts';
import { checkFileSize } from '../../src/rules/file-size.ts';
import { Refusal } from '../../src/rules/refusal.ts';

/** Downloads and reads an upload without holding anyone up, and then uses it in one transaction. */
export function uploading<Content>(
  file: Attachment,
  read: (bytes: Uint8Array) => Content | Promise<Content>,
  use: (context: Context, content: Content) => Answer,
): Deferred {
  checkFileSize(file.size);
  return {
    kind: 'deferred',
    private: true,
    async prepare() {
      const content = await read(await file.download());
      return (context) => use(context, content);
    },
  };
}

export const readingFile = (
  file: Attachment,
  use: (context: Context, read: Awaited<ReturnType<typeof readCreatureFile>>) => Answer,
) => uploading(file, (bytes) => readCreatureFile(bytes, file.name), use);

export const problemLines = ({ problems }: Reading) =>
  problems.length > 0 ? ['', 'Not read, and left unset:', ...problems] : [];

export function mustFindSome(reading: Reading): Reading {
  if (reading.monsters.length > 0) return reading;
  const cure = 'A stat block needs a name and a labelled number, such as: Goblin: HD 1-1, hp 3, ML 7';
  throw new Refusal(['I found no creature in that.', ...reading.problems.slice(0, 5), cure].join('\n'));
}
