import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { describeError } from '../../../language/errors.ts';
import { describeRepeats, describeSize } from '../../../language/phrases.ts';
import { type Board, BOARDS, makeBoard } from '../../../rules/board.ts';
import { paletteOf } from '../../../rules/palette.ts';
import { randomId } from '../../../system/secure-random.ts';
import { BoardFields } from '../../board/editor/BoardFields.tsx';
import { createEditor, emptyEditor } from '../../board/editor/editor.ts';
import { SecretControls, SecretSlots } from '../../board/editor/SecretPicker.tsx';
import { boardName } from '../../games/board-names.ts';
import { customBoard, customSize } from '../../games/custom-board.ts';
import { challengeCode, readChallenge } from '../../games/links/challenge.ts';
import { t, voice } from '../../platform/voice.ts';
import { LinkSheet } from '../../ui/LinkSheet.tsx';
import { NotFound } from '../../ui/Message.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { Select } from '../../ui/Select.tsx';
import { OneTryGame } from './PlayScreen.tsx';

const BOARD_IDS = [...Object.values(BOARDS).map(({ id }) => id), 'custom'] as const;

function SetChallenge(): JSX.Element {
  const [id, setId] = useState<Board['id']>('medium');
  const [code, setCode] = useState<string | null>(null);
  const made = makeBoard(id === 'custom' ? customSize() : id);
  const board = made.ok ? made.value : null;
  const editor = useMemo(
    () => board && createEditor(paletteOf(board), emptyEditor(board.pegs)),
    [board && boardName(board)],
  );
  return (
    <Screen
      layout="board"
      title={t('app:challengeFriend')}
      parent="friends"
      subtitle={
        board
          ? `${describeSize(voice.value, board)} · ${describeRepeats(voice.value, board)}`
          : undefined
      }
      dock={
        made.ok && editor ? (
          <SecretControls
            board={made.value}
            editor={editor}
            label={t('riddles:challenge.make')}
            onSecret={(secret) =>
              setCode(challengeCode(made.value, secret, randomId().slice(0, 5)))
            }
          />
        ) : (
          <p class="problem" role="alert">
            {!made.ok && describeError(voice.value, made.error)}
          </p>
        )
      }
    >
      <div class="stage form">
        <Select
          label={t('app:boardLabel')}
          value={id}
          options={BOARD_IDS.map((value) => ({ value, label: t(`board.${value}`) }))}
          onChange={setId}
        />
        <p>{t('riddles:challenge.text')}</p>
        {/* The friend may be looking at this screen to scan it. */}
        {board && editor && !code && <SecretSlots board={board} editor={editor} />}
        {id === 'custom' && (
          <BoardFields size={customSize()} onChange={(size) => customBoard.write(size)} />
        )}
      </div>
      {code && (
        <LinkSheet
          title={t('riddles:challenge.ready')}
          invitation={t('riddles:challenge.invitation')}
          to={`challenge/${code}`}
          onClose={() => {
            editor?.clear();
            setCode(null);
          }}
        />
      )}
    </Screen>
  );
}

/** Without a code, the screen for setting a challenge; with one, the challenge itself. */
export function Challenge({ code }: { readonly code: string }): JSX.Element {
  if (code === '') return <SetChallenge />;
  const game = readChallenge(code);
  if (!game.ok) return <NotFound text={t(`riddles:link.${game.error}`)} />;
  return <OneTryGame kind="challenge" name={code} game={game.value} />;
}
