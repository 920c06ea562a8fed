import { useLayoutEffect, useRef } from 'preact/hooks';
import { describeClue, describeRow } from '../../language/phrases.ts';
import { paletteOf } from '../../rules/palette.ts';
import type { PublicRound } from '../../rules/table/match.ts';
import type { MatchView } from '../../rules/table/view.ts';
import { announce } from '../app/announce.tsx';
import { cue } from '../app/feedback.ts';
import { t, voice } from '../app/voice.ts';
import { nameOf, namesOf } from './names.ts';

export function describeRoundEnd(view: MatchView, round: PublicRound): string {
  return round.solvedBy === null
    ? t('table:end.unbroken', { name: nameOf(view, round.maker) })
    : t('table:end.broken', { name: nameOf(view, round.solvedBy), count: round.rows.length });
}

export function describeMatchEnd(view: MatchView): string {
  const names = namesOf(view, view.winners);
  if (view.winners.length === 1) return t('table:end.winner', { name: names });
  return view.players.length === 2 ? t('table:end.draw') : t('table:end.shared', { names });
}

function describeLatest(view: MatchView): string {
  const round = view.rounds.at(-1);
  const row = round?.rows.at(-1);
  const sentences = [];
  if (round && row) {
    const colours = describeRow(voice.peek(), paletteOf(view.board), row.guess);
    sentences.push(
      `${t('row', { row: round.rows.length })}: ${colours}`,
      describeClue(voice.peek(), row),
    );
    if (view.players.length > 2) {
      sentences.push(`${nameOf(view, row.seat)}: ${t('points', { count: row.points })}`);
    }
  }
  if (round && view.turn?.type !== 'guess') sentences.push(describeRoundEnd(view, round));
  sentences.push(
    view.turn ? t('table:turn', { name: nameOf(view, view.turn.seat) }) : describeMatchEnd(view),
  );
  return sentences.join('. ');
}

/** Announces each move, whoever made it. */
export function useCommentary(view: MatchView): void {
  const moves = view.rounds.reduce((count, round) => count + 1 + round.rows.length, 0);
  const told = useRef(moves);
  useLayoutEffect(() => {
    if (moves === told.current) return;
    told.current = moves;
    announce(describeLatest(view));
    const round = view.rounds.at(-1);
    if (!round || view.turn?.type === 'guess') cue('clue');
    else cue(round.solvedBy === null && !view.finished ? 'lost' : 'won');
  }, [moves]);
}
