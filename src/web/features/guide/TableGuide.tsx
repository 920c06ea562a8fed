import type { JSX } from 'preact';
import { describeClue } from '../../../language/phrases.ts';
import { BOARDS } from '../../../rules/board.ts';
import { score } from '../../../rules/clue.ts';
import { paletteOf } from '../../../rules/palette.ts';
import { rowPoints, SOLVING_POINTS, UNBROKEN_POINTS } from '../../../rules/table/match.ts';
import { PegRow } from '../../board/pegs/Peg.tsx';
import { Sliders } from '../../board/table/Slider.tsx';
import { t, voice } from '../../platform/voice.ts';
import { Screen } from '../../ui/Screen.tsx';
import { Advice, Definitions, GuideTabs } from './parts.tsx';

const SECRET = '2487';
const GUESS = '2843';

function ScoringExample(): JSX.Element {
  const palette = paletteOf(BOARDS.table);
  const clue = score(SECRET, GUESS);
  const points = rowPoints({ board: BOARDS.table, players: ['', '', ''] }, clue);
  return (
    <figure class="card example">
      <div class="example-rows with-sliders">
        <span>{t('guide:secret')}</span>
        <PegRow palette={palette} row={SECRET} />
        <span />
        <span>{t('guide:guess')}</span>
        <PegRow palette={palette} row={GUESS} />
        <Sliders clue={clue} />
      </div>
      <figcaption>
        <strong>{describeClue(voice.value, clue)}.</strong> 2 × {clue.exact} + {clue.misplaced} ={' '}
        {t('points', { count: points })}.
      </figcaption>
    </figure>
  );
}

export function TableGuide(): JSX.Element {
  const { 3: three = 0, 4: four = 0, 5: five = 0 } = UNBROKEN_POINTS;
  return (
    <Screen title={t('app:rules')} class="guide">
      <GuideTabs />
      <section>
        <h2>{t('guide:table.round.title')}</h2>
        <p>{t('guide:table.round.text', { rows: BOARDS.table.rows })}</p>
        <p>{t('guide:table.round.sliders')}</p>
      </section>
      <section>
        <h2>{t('guide:table.two.title')}</h2>
        <p>{t('guide:table.two.text')}</p>
      </section>
      <section>
        <h2>{t('guide:table.group.title')}</h2>
        <p>{t('guide:table.group.text')}</p>
        <Definitions
          terms={[
            [t('guide:table.group.wrong'), t('guide:table.group.wrongPoints')],
            [
              t('guide:table.group.right'),
              t('guide:table.group.rightPoints', { points: SOLVING_POINTS }),
            ],
            [
              t('guide:table.group.unbroken'),
              t('guide:table.group.unbrokenPoints', { three, four, five }),
            ],
          ]}
        />
        <ScoringExample />
      </section>
      <section>
        <h2>{t('table:setup.options')}</h2>
        <Definitions
          terms={[
            [t('table:option.advanced'), t('guide:table.advanced')],
            [t('table:option.makerScores'), t('table:option.makerScoresMeans')],
            [t('table:option.rowsCount'), t('guide:table.rowsCount')],
            [t('table:option.noReplays'), t('table:option.noReplaysMeans')],
          ]}
        />
      </section>
      <Advice />
    </Screen>
  );
}
