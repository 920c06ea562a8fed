// Apart from the other modes, so that a page can load a solo game without their rules.
import { makeBoard } from '../board.ts';
import { refuse, type Result } from '../result.ts';
import { playSolo, type SoloGame, startSolo } from '../solo.ts';
import type { RecordError, RecordPath, SoloRecord } from './record.ts';

export function at<Value>(path: RecordPath, result: Result<Value>): Result<Value, RecordError> {
  return result.ok ? result : refuse({ ...result.error, path });
}

export function replaySolo(record: SoloRecord): Result<SoloGame, RecordError> {
  const board = at(['board'], makeBoard(record.board));
  if (!board.ok) return board;
  let game = at(['secret'], startSolo(board.value, record.secret));
  for (const [index, row] of record.guesses.entries()) {
    if (!game.ok) return game;
    game = at(['guesses', index], playSolo(game.value, { type: 'guess', row }));
  }
  if (!game.ok || !record.gaveUp) return game;
  return at(['gaveUp'], playSolo(game.value, { type: 'give-up' }));
}
