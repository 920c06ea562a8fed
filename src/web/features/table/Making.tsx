import { Bot, KeyRound } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Row } from '../../../rules/row.ts';
import type { Turn } from '../../../rules/table/match.ts';
import type { MatchView } from '../../../rules/table/view.ts';
import { nameOf } from '../../board/table/names.ts';
import { SecretScreen } from '../../board/table/SecretScreen.tsx';
import type { SavedMatch } from '../../games/local-match.ts';
import { t } from '../../platform/voice.ts';
import { Screen } from '../../ui/Screen.tsx';
import { Working } from '../../ui/Working.tsx';
import { useComputerTurn } from './computer.ts';
import { Handover } from './Handover.tsx';
import { countPeople, optionsOf, playRow } from './moves.ts';

interface MakingProps {
  readonly shown: SavedMatch;
  readonly view: MatchView;
  readonly turn: Turn;
  readonly menu: ComponentChildren;
}

/** The start of a round. A reload returns to the handover: the device may be in other hands by then. */
export function Making({ shown, view, turn, menu }: MakingProps): JSX.Element {
  const [isAlone, setAlone] = useState(countPeople(shown) === 1);
  const skill = optionsOf(shown).computers[turn.seat] ?? null;
  const hide = (secret: Row): void => void playRow(shown, secret);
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
  if (isAlone) return <SecretScreen {...{ view, turn, menu }} onSecret={hide} />;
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
