import type { JSX } from 'preact';
import type { Action } from '../../../../protocol/requests.ts';
import type { RoomProps } from '../seats.ts';

interface MoveButtonProps extends Pick<RoomProps, 'link'> {
  readonly label: string;
  readonly action: Action;
}

export function MoveButton({ link, label, action }: MoveButtonProps): JSX.Element {
  return (
    <button class="button" onClick={() => link.send(action)}>
      {label}
    </button>
  );
}
