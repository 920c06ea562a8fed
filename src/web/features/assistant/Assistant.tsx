import './assistant.css';
import type { JSX } from 'preact';
import { NotFound } from '../../ui/Message.tsx';
import { AssistantScreen } from './AssistantScreen.tsx';
import { BoxScreen } from './BoxScreen.tsx';
import { KnownSecretScreen } from './KnownSecretScreen.tsx';
import { PasteScreen } from './PasteScreen.tsx';
import { RowScreen } from './RowScreen.tsx';

/** The screens under `assistant/`. `row` is the number of a row to edit, or the pegs of a new one. */
export function Assistant({
  page,
  row,
}: {
  readonly page: string;
  readonly row?: string;
}): JSX.Element {
  switch (page) {
    case '':
      return <AssistantScreen />;
    case 'add':
      return <RowScreen suggested={row} />;
    case 'edit':
      return <RowScreen index={Number(row) - 1} />;
    case 'paste':
      return <PasteScreen />;
    case 'board':
      return <BoxScreen />;
    case 'code':
      return <KnownSecretScreen />;
    default:
      return <NotFound />;
  }
}
