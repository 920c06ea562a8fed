import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Diagnosis, Suspect } from '../../../coach/assistant.ts';
import {
  describeDiagnosis,
  describeMisreading,
  describeSuspect,
} from '../../../language/coach/assistant.ts';
import { describeBestRow } from '../../../language/coach/hint.ts';
import { score } from '../../../rules/clue.ts';
import { Found } from '../../board/coach/Found.tsx';
import { PegRow } from '../../board/pegs/Peg.tsx';
import { SecretList } from '../../board/pegs/SecretList.tsx';
import { type BoardCopy, boardOf, changeBoardCopy } from '../../games/assistant.ts';
import { useJob } from '../../platform/jobs.ts';
import { href } from '../../platform/router.ts';
import { t, voice } from '../../platform/voice.ts';

const LIKELIEST = 4;

interface FindingsProps {
  readonly copy: BoardCopy;
  readonly diagnosis: Diagnosis;
}

function NextGuess({ copy, diagnosis }: FindingsProps): JSX.Element {
  const { palette, rows } = copy;
  const work = useJob('bestRow', { board: boardOf(copy), rows, ignoreRowLimit: true });
  const { secrets, candidates } = diagnosis;
  return (
    <>
      <Found work={work} palette={palette}>
        {(best) => (
          <>
            <h2 class="section-title">{t('coachWeb:assistant.next')}</h2>
            <div class="next-guess">
              <PegRow palette={palette} row={best.guess} />
              <a class="button small" href={href(`assistant/add/${best.guess}`)}>
                {t('coachWeb:assistant.use')}
              </a>
            </div>
            <p class="muted">{describeBestRow(voice.value, best).join(' ')}</p>
          </>
        )}
      </Found>
      <details aria-live="off">
        <summary>
          {t(
            secrets.length < candidates
              ? 'coachWeb:assistant.firstSecrets'
              : 'coachWeb:assistant.secrets',
            { shown: secrets.length },
          )}
        </summary>
        <SecretList palette={palette} secrets={secrets} />
      </details>
    </>
  );
}

function Correction({
  text,
  apply,
}: {
  readonly text: string;
  readonly apply: () => void;
}): JSX.Element {
  return (
    <li>
      <button class="correction" onClick={apply}>
        <span>{text}</span> <b>{t('coachWeb:assistant.apply')}</b>
      </button>
    </li>
  );
}

function Corrections({ copy: { rows }, diagnosis }: FindingsProps): JSX.Element {
  const [showsAll, setShowsAll] = useState(false);
  const { suspects, misreadings } = diagnosis;
  const correct = ({ row, exact, misplaced }: Suspect): void =>
    changeBoardCopy({
      rows: rows.map((old, index) => (index === row ? { ...old, exact, misplaced } : old)),
    });
  return (
    <>
      <ul class="stack">
        {misreadings.map((reading) => (
          <Correction
            key={reading.type}
            text={describeMisreading(voice.value, reading)}
            apply={() => changeBoardCopy({ rows: reading.rows, repeats: reading.board.repeats })}
          />
        ))}
        {(showsAll ? suspects : suspects.slice(0, LIKELIEST)).map((suspect, index) => (
          <Correction
            key={index}
            text={describeSuspect(voice.value, suspect)}
            apply={() => correct(suspect)}
          />
        ))}
      </ul>
      {!showsAll && suspects.length > LIKELIEST && (
        <button class="button small" onClick={() => setShowsAll(true)}>
          {t('coachWeb:assistant.moreSuspects', { more: suspects.length - LIKELIEST })}
        </button>
      )}
      <a class="button small" href={href('assistant/code')}>
        {t('coachWeb:assistant.known.title')}
      </a>
    </>
  );
}

function KnownSecret({
  copy,
  diagnosis,
  secret,
}: FindingsProps & { readonly secret: string }): JSX.Element {
  const rescore = (): void =>
    changeBoardCopy({
      rows: copy.rows.map(({ guess }) => ({ guess, ...score(secret, guess) })),
    });
  const wrong = diagnosis.misscored?.length ?? 0;
  return (
    <>
      <h2 class="section-title">{t('app:secret.title')}</h2>
      <div class="next-guess">
        <PegRow palette={copy.palette} row={secret} />
        {copy.secret && (
          <button class="button small" onClick={() => changeBoardCopy({ secret: undefined })}>
            {t('coachWeb:assistant.known.forget')}
          </button>
        )}
      </div>
      {wrong === 0 ? (
        <p>{t('coach:assistant.wellScored')}</p>
      ) : (
        <ul>
          <Correction
            text={t('coachWeb:assistant.known.wrong', { count: wrong })}
            apply={rescore}
          />
        </ul>
      )}
    </>
  );
}

/** What the rows say: the next guess, or what may have gone wrong. */
export function Findings(props: FindingsProps): JSX.Element {
  const { copy, diagnosis } = props;
  const verdict = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => verdict.current?.parentElement?.scrollIntoView({ block: 'nearest' }), []);
  const secret =
    copy.secret ?? copy.rows.find((row) => row.exact === copy.pegs && diagnosis.misscored)?.guess;
  const isContradiction = diagnosis.status === 'contradiction';
  return (
    <>
      <p ref={verdict} class={isContradiction ? 'problem' : undefined}>
        <strong>{describeDiagnosis(voice.value, diagnosis)}</strong>
      </p>
      {secret && <KnownSecret {...props} secret={secret} />}
      {!copy.secret && isContradiction && <Corrections {...props} />}
      {!secret && diagnosis.status === 'open' && <NextGuess {...props} />}
    </>
  );
}
