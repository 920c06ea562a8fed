import './local.css';
import { BookOpen, CircleX, KeyRound, RotateCw, Settings } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Turn } from '../../../rules/table/turn.ts';
import { seatView, type MatchView } from '../../../rules/table/view.ts';
import { go, guardLeaving, replace } from '../../app/router.ts';
import { t } from '../../app/voice.ts';
import { Menu } from '../../ui/Menu.tsx';
import { ask } from '../../ui/Question.tsx';
import { useCommentary } from '../commentary.ts';
import { Cover } from '../Cover.tsx';
import { nameOf } from '../names.ts';
import { SecretScreen } from '../SecretScreen.tsx';
import { Standings } from '../Standings.tsx';
import { turnBoard, useFacing } from './facing.tsx';
import { Handover } from './Handover.tsx';
import { LocalRound } from './LocalRound.tsx';
import { playRow, setStage } from './moves.ts';
import { sitting, type Sitting } from './sitting.ts';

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
      sitting.write(null);
    },
  });
}

function MatchMenu(): JSX.Element {
  return (
    <Menu
      items={[
        { icon: RotateCw, label: t('table:turnBoardLong'), run: turnBoard },
        { icon: BookOpen, label: t('app:rules'), run: () => go('rules/table') },
        { icon: Settings, label: t('app:settings.title'), run: () => go('settings') },
        { icon: CircleX, label: t('table:abandon.yes'), drastic: true, run: askToAbandon },
      ]}
    />
  );
}

interface MakingProps {
  readonly shown: Sitting;
  readonly view: MatchView;
  readonly turn: Turn;
  readonly menu: ComponentChildren;
}

/** A reload returns to the handover: the device may be in other hands by then. */
function Making({ shown, view, turn, menu }: MakingProps): JSX.Element {
  const [isAlone, setAlone] = useState(false);
  if (isAlone)
    return <SecretScreen {...{ view, turn, menu }} onSecret={(secret) => playRow(shown, secret)} />;
  const name = nameOf(view, turn.seat);
  return (
    <Handover
      title={t('roundOf', { round: turn.round + 1, rounds: view.length })}
      picture={<KeyRound class="stage-icon" />}
      headline={t('table:pass.title', { name })}
      text={t('table:pass.text', { name })}
      button={t('table:pass.ready')}
      menu={menu}
      onReady={() => setAlone(true)}
    />
  );
}

/** The match on this device. Every screen is drawn from a watcher's view, which has no live secret. */
export function LocalMatch({ shown }: { readonly shown: Sitting }): JSX.Element | null {
  const view = seatView(shown.match, null);
  const { turn } = view;
  const round = view.rounds.at(-1);
  const menu = <MatchMenu />;
  const carryOn = (): void => setStage(shown, {});
  useCommentary(view);
  useFacing();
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
    return <Standings view={view} menu={menu} dock={next} />;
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
