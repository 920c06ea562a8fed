import { Bot, KeyRound } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Clue } from '../../../rules/clue.ts';
import type { Result } from '../../../rules/result.ts';
import type { Row } from '../../../rules/row.ts';
import type { Turn } from '../../../rules/table/match.ts';
import type { MatchView } from '../../../rules/table/view.ts';
import { nameOf } from '../../board/table/names.ts';
import { MakerScreen } from '../../board/table/MakerScreen.tsx';
import { t } from '../../platform/voice.ts';
import { Screen } from '../../ui/Screen.tsx';
import { Working } from '../../ui/Working.tsx';
import { useComputerTurn } from './computer.ts';
import { Handover } from './Handover.tsx';
import { countPeople, type TableOptions } from './moves.ts';

/** What a screen of the match is given. The view has no live secret. */
export interface SeatScreenProps {
  readonly view: MatchView;
  readonly turn: Turn;
  readonly options: TableOptions;
  readonly menu: ComponentChildren;
  readonly onPlay: (row: Row, clue?: Clue) => Result<unknown>;
}

/** The start of a round. A reload returns to the handover: the device may be in other hands by then. */
export function Making({ view, turn, options, menu, onPlay }: SeatScreenProps): JSX.Element {
  const [isAlone, setAlone] = useState(countPeople(options) === 1);
  const skill = options.computers[turn.seat] ?? null;
  const hide = (secret: Row): void => void onPlay(secret);
  const { failure } = useComputerTurn(view, skill, hide);
  const name = nameOf(view, turn.seat);
  const title = t('roundOf', { round: turn.round + 1, rounds: view.length });
  if (skill) {
    return (
      <Screen layout="board" title={title} action={menu}>
        <div class="stage">
          <Bot class="stage-icon" />
          <Working text={t('table:computer.making', { name })} failure={failure} />
        </div>
      </Screen>
    );
  }
  if (isAlone) return <MakerScreen {...{ view, turn, menu }} onSecret={hide} />;
  return (
    <Handover
      title={title}
      picture={<KeyRound class="stage-icon" />}
      headline={t('table:pass.title', { name })}
      text={t('table:pass.text', { name })}
      button={t('table:pass.ready')}
      menu={menu}
      onReady={() => setAlone(true)}
    />
  );
}
