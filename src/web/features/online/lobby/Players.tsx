import { Bot } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { RoomView, SeatView } from '../../../../protocol/view.ts';
import { checkName, type Skill } from '../../../../rules/players.ts';
import { PLAYER_LIMITS } from '../../../../rules/table/match.ts';
import { movedUp, SeatButtons } from '../../../games/table-setup/SeatButtons.tsx';
import { SkillField } from '../../../games/table-setup/SkillField.tsx';
import { t } from '../../../platform/voice.ts';
import { ask } from '../../../ui/Question.tsx';
import { Sheet } from '../../../ui/Sheet.tsx';
import { SeatMark } from '../SeatMark.tsx';
import { nameOfSeat, type RoomProps } from '../seats.ts';

function freeComputerName({ match }: RoomView): string {
  for (let number = 1; ; number++) {
    const name = t('table:computer.name', { number });
    if (number > PLAYER_LIMITS.max || checkName(name, match.players).ok) return name;
  }
}

function AddComputer({ link, view }: RoomProps): JSX.Element {
  const [skill, setSkill] = useState<Skill | null>(null);
  const name = freeComputerName(view);
  return (
    <>
      <button class="button" aria-haspopup="dialog" onClick={() => setSkill('steady')}>
        <Bot size={18} />
        {t('table:computer.add')}
      </button>
      {skill && (
        <Sheet title={t('table:computer.add')} onClose={() => setSkill(null)}>
          <SkillField name={name} skill={skill} onChange={setSkill} />
          <button
            class="button primary"
            onClick={() => {
              link.send({ type: 'add-computer', name, skill });
              setSkill(null);
            }}
          >
            {t('online:lobby.add', { name })}
          </button>
        </Sheet>
      )}
    </>
  );
}

function describeRoles(view: RoomView, seat: SeatView, index: number): string {
  return [
    index === view.seat && t('online:lobby.you'),
    index === view.host && t('online:lobby.host'),
    seat.computer && t(`table:computer.${seat.computer}`),
    index === 0 && t('online:lobby.makesFirst'),
  ]
    .filter(Boolean)
    .join(' · ');
}

function remove(link: RoomProps['link'], seat: SeatView): void {
  const onYes = (): void => link.send({ type: 'remove', player: seat.key });
  if (seat.computer) {
    onYes();
    return;
  }
  const name = nameOfSeat(seat);
  ask({
    title: t('online:remove.title', { name }),
    text: t('online:remove.text'),
    yes: t('online:remove.yes'),
    no: t('online:remove.no'),
    drastic: true,
    onYes,
  });
}

export function Players({
  link,
  view,
  isHost,
}: RoomProps & { readonly isHost: boolean }): JSX.Element {
  const keys = view.seats.map(({ key }) => key);
  return (
    <section class="stack">
      <h2 class="section-title">{t('table:setup.seatOrder')}</h2>
      {/* A guest's lobby may hold no control, and a keyboard must still be able to scroll it. */}
      <ol
        class="card lobby-seats"
        aria-label={t('table:setup.players')}
        tabIndex={isHost ? undefined : 0}
      >
        {view.seats.map((seat, index) => (
          <li key={seat.key}>
            <SeatMark seat={seat} size={20} />
            <span>
              <bdi>{nameOfSeat(seat)}</bdi> <small>{describeRoles(view, seat, index)}</small>
            </span>
            {isHost && keys.length > 1 && (
              <SeatButtons
                name={nameOfSeat(seat)}
                onMoveUp={() => link.send({ type: 'order', players: movedUp(keys, index) })}
                onRemove={index === view.seat ? undefined : () => remove(link, seat)}
              />
            )}
          </li>
        ))}
      </ol>
      {isHost && keys.length < PLAYER_LIMITS.max && <AddComputer link={link} view={view} />}
    </section>
  );
}
