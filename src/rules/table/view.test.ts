import fc from 'fast-check';
import { expect, it } from 'vitest';
import { BOARDS } from '../board.ts';
import { sameClue, score } from '../clue.ts';
import { allSecrets, anyRow } from '../rules.testing.ts';
import { play, solvedOn, start, UNBROKEN } from './match.testing.ts';
import { seatView, tableOutcome } from './view.ts';

it('gives an outcome of seats, clues and points, with no secret', () => {
  expect(tableOutcome(play(start(3), '2487', '1235', '2487', '1234'))).toStrictEqual({
    finished: false,
    totals: [0, 1, 10],
    winners: [],
    rounds: [
      {
        maker: 0,
        solvedBy: 2,
        rows: [
          { seat: 1, guess: '1235', exact: 0, misplaced: 1, points: 1 },
          { seat: 2, guess: '2487', exact: 4, misplaced: 0, points: 10 },
        ],
      },
      { maker: 1, solvedBy: null, rows: [] },
    ],
  });
});

it('shows a secret to its maker, and to everyone once its round is over', () => {
  const match = play(start(3), solvedOn(2), UNBROKEN, '8765', '1234');
  const secrets = (seat) => seatView(match, seat).rounds.map((round) => round.secret);
  expect(secrets(2)).toEqual(['1234', '1234', '8765']);
  for (const seat of [0, 1, null]) {
    expect(secrets(seat)).toEqual(['1234', '1234', undefined]);
    expect(JSON.stringify(seatView(match, seat))).not.toContain('8765');
  }
});

it('is the same to a breaker or a watcher for two secrets that give the same clues', () => {
  const secrets = allSecrets(BOARDS['table-advanced']);
  const anyGuesses = fc.array(anyRow(4, '12345678'), { maxLength: 4 });
  const anyPlayers = fc.integer({ min: 2, max: 5 });
  const property = fc.property(
    anyPlayers,
    anyRow(4, '12345678'),
    anyGuesses,
    fc.nat(),
    (players, secret, guesses, pick) => {
      const isTwin = (other) =>
        other !== secret &&
        guesses.every((guess) => sameClue(score(other, guess), score(secret, guess)));
      const twins = secrets.filter(isTwin);
      fc.pre(twins.length > 0);
      const opening = play(start(players, { board: 'table-advanced' }), solvedOn(2));
      const [one, other] = [secret, twins[pick % twins.length]].map((row) =>
        play(opening, row, guesses),
      );
      for (const seat of [null, ...one.players.keys()]) {
        const isSame =
          JSON.stringify(seatView(one, seat)) === JSON.stringify(seatView(other, seat));
        expect(isSame).toBe(seat !== 1);
      }
    },
  );
  fc.assert(property);
});
