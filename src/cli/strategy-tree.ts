import { access, constants, stat, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { Voice } from '../language/voice.ts';
import { BadInput, systemCode } from './frame/failure.ts';

function explain({ t }: Voice, file: string, error: unknown): unknown {
  const code = systemCode(error);
  if (code === undefined) return error;
  const key = code === 'ENOENT' || code === 'ENOTDIR' ? 'noFolder' : 'unwritable';
  return new BadInput(t(`strategy:tree.${key}`, { file, code }));
}

/** Refuses a file that cannot be written before a long run starts. It leaves the file as it is. */
export async function checkTreeFile(voice: Voice, file: string): Promise<void> {
  if (file === '-') return;
  if (file === '') throw new BadInput(voice.t('cli:usage.missingValue', { word: '--tree' }));
  const found = await stat(file).catch(() => undefined);
  if (found?.isDirectory()) throw new BadInput(voice.t('strategy:tree.folder', { file }));
  try {
    await access(found ? file : `${dirname(file)}/.`, constants.W_OK);
  } catch (error) {
    throw explain(voice, file, error);
  }
}

export async function writeTreeFile(voice: Voice, file: string, json: string): Promise<void> {
  try {
    await writeFile(file, `${json}\n`);
  } catch (error) {
    throw explain(voice, file, error);
  }
}
