import './calendar.css';
import { Check, ChevronLeft, ChevronRight, Ellipsis, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { addDays, FIRST_DAY } from '../../games/days.ts';
import { placeOf } from '../../games/kinds.ts';
import type { PlayedSolo } from '../../games/played.ts';
import { gameAt } from '../../games/solo.ts';
import { countsForStreak, dailyStreaks } from '../../games/streak.ts';
import { useDays } from '../../games/useDays.ts';
import { formatDate, today } from '../../platform/dates.ts';
import { href } from '../../platform/router.ts';
import { t } from '../../platform/voice.ts';
import { Figures } from '../../ui/Figures.tsx';
import { Loading } from '../../ui/Message.tsx';
import { Screen } from '../../ui/Screen.tsx';

const A_MONDAY = '2024-01-01';
const firstOfMonth = (date: string): string => `${date.slice(0, 7)}-01`;

function stateOf(date: string, played?: PlayedSolo): 'open' | 'begun' | 'lost' | 'late' | 'won' {
  if (!played)
    return gameAt(placeOf({ type: 'daily', name: date })).current.value?.game.rows.length
      ? 'begun'
      : 'open';
  if (played.game.status !== 'won') return 'lost';
  return countsForStreak(played) ? 'won' : 'late';
}

function Day({
  date,
  played,
}: {
  readonly date: string;
  readonly played?: PlayedSolo;
}): JSX.Element {
  const number = Number(date.slice(8));
  if (date > today.value) return <span class="day" data-number={number} />;
  const state = stateOf(date, played);
  return (
    <a
      class={`day ${state}`}
      href={href(`daily/${date}`)}
      aria-label={`${formatDate(date, { dateStyle: 'long' })}: ${t(`history:calendar.${state}`)}`}
      aria-current={date === today.value ? 'date' : undefined}
    >
      {number}
      {state === 'begun' && <Ellipsis size={12} />}
      {played && (state === 'lost' ? <X size={12} /> : <Check size={12} />)}
    </a>
  );
}

export function CalendarScreen(): JSX.Element {
  const days = useDays();
  const [month, setMonth] = useState(firstOfMonth(today.value));
  if (!days) return <Loading />;
  const { current, longest } = dailyStreaks(days, today.value);
  const dates = Array.from({ length: 31 }, (_, day) => addDays(month, day)).filter(
    (date) => firstOfMonth(date) === month,
  );
  const turn = (to: string, label: string, icon: JSX.Element): JSX.Element =>
    to < FIRST_DAY || to > today.value ? (
      <span class="icon-button" />
    ) : (
      <button class="icon-button" aria-label={label} onClick={() => setMonth(to)}>
        {icon}
      </button>
    );
  return (
    <Screen title={t('app:daily.past')}>
      <Figures
        figures={[
          { label: t('history:stats.streak'), value: current },
          { label: t('history:stats.longest'), value: longest },
          {
            label: t('history:stats.won'),
            value: [...days.values()].filter(({ game }) => game.status === 'won').length,
          },
        ]}
      />
      <section class="card calendar">
        <header data-repeats>
          {turn(firstOfMonth(addDays(month, -1)), t('history:calendar.earlier'), <ChevronLeft />)}
          <h2 class="section-title" aria-live="polite">
            {formatDate(month, { month: 'long', year: 'numeric' })}
          </h2>
          {turn(firstOfMonth(addDays(month, 31)), t('history:calendar.later'), <ChevronRight />)}
        </header>
        <div class="month" style={{ '--first': ((new Date(month).getUTCDay() + 6) % 7) + 1 }}>
          {Array.from({ length: 7 }, (_, day) => (
            <small key={day} aria-hidden="true">
              {formatDate(addDays(A_MONDAY, day), { weekday: 'narrow' })}
            </small>
          ))}
          {dates.map((date) => (
            <Day key={date} date={date} played={days.get(date)} />
          ))}
        </div>
      </section>
      <p class="muted">{t('history:calendar.text')}</p>
    </Screen>
  );
}
