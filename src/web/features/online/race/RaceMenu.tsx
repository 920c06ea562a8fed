import { CircleStop, CircleX, Download, Flag, Presentation, Users } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { roomPath } from '../../../games/rooms/tickets.ts';
import { go } from '../../../platform/router.ts';
import { t } from '../../../platform/voice.ts';
import type { MenuItem } from '../../../ui/Menu.tsx';
import { ask } from '../../../ui/Question.tsx';
import { Sheet } from '../../../ui/Sheet.tsx';
import { Players } from '../lobby/Players.tsx';
import { RoomMenu } from '../RoomMenu.tsx';
import { isHost, type RaceProps } from '../seats.ts';
import { ownBoard, pressOn } from './own-board.ts';
import { downloadResults, timesIn } from './results.ts';

function askFirst(name: 'giveUp' | 'endRound' | 'close' | 'endRace', onYes: () => void): void {
  const [title, text] = [t(`race:ask.${name}.title`), t(`race:ask.${name}.text`)];
  ask({
    title,
    text,
    yes: t(`race:ask.${name}.yes`),
    no: t('app:game.giveUp.no'),
    drastic: true,
    onYes,
  });
}

export function askToEndRound(props: RaceProps): void {
  askFirst(props.view.race.open ? 'close' : 'endRound', () => pressOn(props));
}

export function RaceMenu({ link, view }: RaceProps): JSX.Element {
  const [showsSeats, setShowsSeats] = useState(false);
  const { race } = view;
  const at = { match: view.matches, round: race.rounds.length - 1, row: 0 };
  const hostItems: (MenuItem | false)[] = [
    { icon: Users, label: t('table:setup.players'), run: () => setShowsSeats(true) },
    {
      icon: Presentation,
      label: t('race:projector.open'),
      run: () => go(`${roomPath(link.code)}/screen`),
    },
    race.rounds.length > 0 && {
      icon: Download,
      label: t('race:download'),
      run: () => downloadResults(race, timesIn(view)),
    },
    race.stage === 'playing' && {
      icon: CircleStop,
      label: t(race.open ? 'race:ask.close.yes' : 'race:ask.endRound.yes'),
      drastic: true,
      run: () => askToEndRound({ link, view }),
    },
    !race.finished &&
      !race.open && {
        icon: CircleX,
        label: t('race:ask.endRace.yes'),
        drastic: true,
        run: () => askFirst('endRace', () => link.send({ type: 'end' })),
      },
  ];
  const giveUp = ownBoard(view)?.status === 'playing' && {
    icon: Flag,
    label: t('race:ask.giveUp.yes'),
    drastic: true,
    run: () => askFirst('giveUp', () => link.send({ type: 'give-up', at })),
  };
  const items = [giveUp, ...(isHost(view) ? hostItems : [])].filter((item) => item !== false);
  return (
    <>
      <RoomMenu {...{ link, view, items }} />
      {showsSeats && (
        <Sheet title={t('table:setup.players')} onClose={() => setShowsSeats(false)}>
          <Players link={link} view={view} />
        </Sheet>
      )}
    </>
  );
}
