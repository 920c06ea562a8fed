import { signal } from '@preact/signals';
import { Check, ChevronLeft, ChevronRight, Clock, Ellipsis, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { addDays, FIRST_DAY, weekdayOf } from '../../games/days.ts';
import { placeOf } from '../../games/kinds.ts';
import type { PlayedSolo } from '../../games/played.ts';
import { dayPuzzle } from '../../games/puzzles.ts';
import { gameAt } from '../../games/solo.ts';
import { countsForStreak, dailyStreaks } from '../../games/streak.ts';
import { useDays } from '../../games/useDays.ts';
import { formatDate, today } from '../../platform/dates.ts';
import { href } from '../../platform/router.ts';
import { t } from '../../platform/voice.ts';
import { Choice } from '../../ui/fields.tsx';
import { Figures } from '../../ui/Figures.tsx';
import { Loading } from '../../ui/Message.tsx';
import { Screen } from '../../ui/Screen.tsx';
import './calendar.css';

const A_MONDAY = '2024-01-01';
const firstOfMonth = (date: string): string => `${date.slice(0, 7)}-01`;

const MARKS = { won: Check, late: Clock, lost: X, begun: Ellipsis, open: null };
type DayState = keyof typeof MARKS;
type Series = 'code' | 'puzzle';

function codeState(date: string, played?: PlayedSolo): DayState {
  if (!played)
    return gameAt(placeOf({ type: 'daily', name: date })).current.value?.game.rows.length
      ? 'begun'
      : 'open';
  if (played.game.status !== 'won') return 'lost';
  return countsForStreak(played) ? 'won' : 'late';
}

function puzzleState(date: string): DayState {
  const notes = dayPuzzle(date);
  if (!notes?.solved) return notes ? 'begun' : 'open';
  return notes.begun === date ? 'won' : 'late';
}

/** Round for a code, and square for a puzzle. */
function DayMark({
  series,
  state,
}: {
  readonly series: Series;
  readonly state: DayState;
}): JSX.Element {
  const Icon = MARKS[state];
  return <i class={`day-mark ${series} ${state}`}>{Icon && <Icon size={11} strokeWidth={3} />}</i>;
}

interface DayProps {
  readonly date: string;
  readonly played?: PlayedSolo;
  readonly opens: Series;
}

function Day({ date, played, opens }: DayProps): JSX.Element {
  const number = Number(date.slice(8));
  if (date > today.value) return <span class="day" data-number={number} />;
  const [code, puzzle] = [codeState(date, played), puzzleState(date)];
  const states = { code: t(`history:calendar.${code}`), puzzle: t(`history:calendar.${puzzle}`) };
  return (
    <a
      class="day"
      href={href(`${opens === 'code' ? 'daily' : 'puzzles'}/${date}`)}
      aria-label={t('history:calendar.day', {
        date: formatDate(date, { dateStyle: 'long' }),
        ...states,
      })}
      aria-current={date === today.value ? 'date' : undefined}
    >
      {number}
      <span>
        <DayMark series="code" state={code} />
        <DayMark series="puzzle" state={puzzle} />
      </span>
    </a>
  );
}

function Key(): JSX.Element {
  return (
    <ul class="calendar-key" aria-label={t('history:calendar.key')}>
      {(['code', 'puzzle'] as const).map((series) => (
        <li key={series}>
          <DayMark series={series} state="open" /> {t(`history:calendar.${series}`)}
        </li>
      ))}
      {(['won', 'late', 'lost', 'begun'] as const).map((state) => (
        <li key={state}>
          <DayMark series="code" state={state} /> {t(`history:calendar.${state}`)}
        </li>
      ))}
    </ul>
  );
}

const opened = signal<Series>('code');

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
        <div class="month" style={{ '--first': weekdayOf(month) + 1 }}>
          {Array.from({ length: 7 }, (_, day) => (
            <small key={day} aria-hidden="true">
              {formatDate(addDays(A_MONDAY, day), { weekday: 'narrow' })}
            </small>
          ))}
          {dates.map((date) => (
            <Day key={date} date={date} played={days.get(date)} opens={opened.value} />
          ))}
        </div>
        <Key />
      </section>
      <Choice
        label={t('history:calendar.opens')}
        value={opened.value}
        options={(['code', 'puzzle'] as const).map((value) => ({
          value,
          label: t(`history:calendar.${value}`),
        }))}
        onChange={(series) => (opened.value = series)}
      />
      <p class="muted">{t('history:calendar.text')}</p>
    </Screen>
  );
}
