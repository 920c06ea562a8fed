import './local.css';
import { CircleX, RotateCw } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { seatView } from '../../../rules/table/view.ts';
import { boardMenu } from '../../board/editor/menu.ts';
import { useCommentary } from '../../board/table/commentary.ts';
import { Cover } from '../../board/table/Cover.tsx';
import { nameOf } from '../../board/table/names.ts';
import { Standings } from '../../board/table/Standings.tsx';
import { localMatch, type SavedMatch } from '../../games/local-match.ts';
import { guardLeaving, replace } from '../../platform/router.ts';
import { t } from '../../platform/voice.ts';
import { Menu } from '../../ui/Menu.tsx';
import { ask } from '../../ui/Question.tsx';
import { turnBoard, useFacing } from './facing.tsx';
import { Handover } from './Handover.tsx';
import { LocalRound } from './LocalRound.tsx';
import { Making } from './Making.tsx';
import { setStage } from './moves.ts';

function askToLeave(leave: () => void): void {
  ask({
    title: t('table:leave.title'),
    text: t('table:leave.text'),
    yes: t('table:leave.yes'),
    no: t('table:leave.no'),
    onYes: leave,
  });
}

function askToAbandon(): void {
  ask({
    title: t('table:abandon.title'),
    text: t('table:abandon.text'),
    yes: t('table:abandon.yes'),
    no: t('table:leave.no'),
    drastic: true,
    onYes: () => {
      replace('');
      localMatch.write(null);
    },
  });
}

function MatchMenu(): JSX.Element {
  return (
    <Menu
      items={[
        { icon: RotateCw, label: t('table:turnBoardLong'), run: turnBoard },
        ...boardMenu('rules/table'),
        { icon: CircleX, label: t('table:abandon.yes'), drastic: true, run: askToAbandon },
      ]}
    />
  );
}

/** The match on this device. Every screen is drawn from a watcher's view, which has no live secret. */
export function LocalMatch({ shown }: { readonly shown: SavedMatch }): JSX.Element | null {
  const view = seatView(shown.match, null);
  const { turn } = view;
  const round = view.rounds.at(-1);
  const menu = <MatchMenu />;
  const carryOn = (): void => setStage(shown, {});
  useCommentary(view);
  useFacing(shown.record.id);
  useLayoutEffect(() => guardLeaving(askToLeave), []);
  useLayoutEffect(() => {
    if (!turn) replace(`match/${shown.record.id}`);
  }, [turn]);

  if (!turn) return null;
  if (shown.stage.showingScores) {
    const next = (
      <button class="button primary" onClick={carryOn}>
        {t('table:nextRound')}
      </button>
    );
    return <Standings view={view} menu={menu} dock={next} recordId={shown.record.id} />;
  }
  if (turn.type === 'secret' || !round)
    return <Making key={turn.round} {...{ shown, view, turn, menu }} />;
  if (!shown.stage.covered) return <LocalRound {...{ shown, view, round, turn, menu }} />;
  return (
    <Handover
      title={t('roundOf', { round: turn.round + 1, rounds: view.length })}
      picture={<Cover />}
      headline={t('table:cover.title')}
      text={t('table:cover.text', { name: nameOf(view, turn.seat) })}
      button={t('table:cover.start')}
      menu={menu}
      onReady={carryOn}
    />
  );
}
