import './stage.css';
import type { ComponentChildren, JSX } from 'preact';
import type { Row } from '../../../rules/row.ts';
import type { Turn } from '../../../rules/table/match.ts';
import type { MatchView } from '../../../rules/table/view.ts';
import { t } from '../../platform/voice.ts';
import { SecretScreen } from '../editor/SecretScreen.tsx';
import { nameOf } from './names.ts';

interface MakerScreenProps {
  readonly view: MatchView;
  readonly turn: Turn;
  readonly menu: ComponentChildren;
  readonly onSecret: (secret: Row) => void;
}

export function MakerScreen({ view, turn, menu, onSecret }: MakerScreenProps): JSX.Element {
  return (
    <SecretScreen
      frame={{
        title: t('table:secret.title', { name: nameOf(view, turn.seat) }),
        subtitle: t('roundOf', { round: turn.round + 1, rounds: view.length }),
        action: menu,
      }}
      board={view.board}
      text={t(view.board.repeats > 1 ? 'table:secret.advanced' : 'table:secret.basic')}
      onSecret={onSecret}
    />
  );
}
