import './stage.css';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { paletteOf } from '../../../rules/palette.ts';
import type { Row } from '../../../rules/row.ts';
import type { Turn } from '../../../rules/table/match.ts';
import type { MatchView } from '../../../rules/table/view.ts';
import { mention } from '../../platform/announce.tsx';
import { t } from '../../platform/voice.ts';
import { Screen } from '../../ui/Screen.tsx';
import { createEditor, emptyEditor } from '../editor/editor.ts';
import { SecretControls, SecretSlots } from '../editor/SecretPicker.tsx';
import { nameOf } from './names.ts';

interface SecretScreenProps {
  readonly view: MatchView;
  readonly turn: Turn;
  readonly menu: ComponentChildren;
  readonly onSecret: (secret: Row) => void;
}

/** The maker sets the secret. Its draft is never stored, so no reload can bring it back. */
export function SecretScreen({ view, turn, menu, onSecret }: SecretScreenProps): JSX.Element {
  const { board } = view;
  const editor = useMemo(() => createEditor(paletteOf(board), emptyEditor(board.pegs)), []);
  // However this screen is left, the pegs that were read out must leave with it.
  useLayoutEffect(() => () => mention(''), []);
  return (
    <Screen
      layout="board"
      title={t('table:secret.title', { name: nameOf(view, turn.seat) })}
      subtitle={t('roundOf', { round: turn.round + 1, rounds: view.length })}
      action={menu}
      dock={
        <SecretControls
          board={board}
          editor={editor}
          label={t('table:secret.hide')}
          onSecret={onSecret}
        />
      }
    >
      <div class="stage">
        <p>{t(board.repeats > 1 ? 'table:secret.advanced' : 'table:secret.basic')}</p>
        <SecretSlots board={board} editor={editor} />
      </div>
    </Screen>
  );
}
