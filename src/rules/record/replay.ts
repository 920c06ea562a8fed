import { makeBoard } from '../board.ts';
import { refuse, type Result, type RuleError } from '../result.ts';
import { playSolo, type SoloGame, startSolo } from '../solo.ts';
import { type Match, playTable, startStoredMatch, type TableMove, turnOf } from '../table/match.ts';
import { readRecord } from './read.ts';
import type { RecordError, RecordPath, SoloRecord, TableRecord } from './record.ts';

function at<Value>(path: RecordPath, result: Result<Value>): Result<Value, RecordError> {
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

export function replayTable(record: TableRecord): Result<Match, RecordError> {
  const started = startStoredMatch(record);
  if (!started.ok) return at(setupPath(started.error), started);
  let match: Result<Match, RecordError> = started;
  for (const [round, { secret, guesses }] of record.rounds.entries()) {
    if (!match.ok) return match;
    match = at(['rounds', round, 'secret'], playInTurn(match.value, 'secret', secret));
    for (const [index, guess] of guesses.entries()) {
      if (!match.ok) return match;
      match = at(['rounds', round, 'guesses', index], playInTurn(match.value, 'guess', guess));
    }
  }
  return match;
}

function playInTurn(match: Match, type: TableMove['type'], row: string): Result<Match> {
  return playTable(match, { type, row, seat: turnOf(match)?.seat ?? 0 });
}

function setupPath(error: RuleError): RecordPath {
  if ('seat' in error) return ['players', error.seat];
  if (error.code === 'match-length') return ['length'];
  return error.code === 'player-count' ? ['players'] : ['board'];
}

/** Checks parsed JSON as a record and plays it through the rules. */
export function replay(value: unknown): Result<SoloGame | Match, RecordError> {
  const record = readRecord(value);
  if (!record.ok) return record;
  return record.value.mode === 'solo' ? replaySolo(record.value) : replayTable(record.value);
}
