import { BOARDS } from '../rules/board.ts';
import { HUES, type Palette } from '../rules/palette.ts';
import type { RuleError } from '../rules/result.ts';
import { describeSlot } from './phrases.ts';
import type { Voice } from './voice.ts';

/**
 * A refusal from the rules as a sentence. Slots, rows and seats are counted from 1 for people. Those
 * that solo play cannot meet need the part `matchErrors`.
 */
export function describeError(voice: Voice, error: RuleError, palette: Palette = HUES): string {
  const { t } = voice;
  switch (error.code) {
    case 'unknown-board':
      return t('errors:unknown-board', {
        board: error.board.slice(0, 40),
        boards: Object.keys(BOARDS).join(', '),
      });
    case 'board-range':
      return t(`errors:board-range.${error.field}`, { min: error.min, max: error.max });
    case 'no-possible-secret':
      return t('errors:no-possible-secret', { ...error, most: error.colours * error.repeats });
    case 'secret-repeats': {
      const colour = describeSlot(voice, palette, error.colour);
      return error.repeats === 1
        ? t('errors:secret-repeats.once', { colour })
        : t('errors:secret-repeats.more', { colour, times: error.repeats });
    }
    case 'guess-repeats':
      return t('errors:guess-repeats', { colour: describeSlot(voice, palette, error.colour) });
    case 'row-notation':
    case 'colour-off-board':
      return t(`errors:${error.code}`, { ...error, slot: error.slot + 1 });
    case 'name-empty':
    case 'name-too-long':
    case 'name-taken':
      return t(`matchErrors:${error.code}`, { ...error, seat: error.seat + 1 });
    case 'out-of-turn':
      return t('matchErrors:out-of-turn', { seat: error.turn + 1 });
    case 'row-replayed':
      return t('matchErrors:row-replayed', { row: error.row + 1 });
    case 'field-type':
      return t(`matchErrors:field-type.${error.expected}`);
    case 'row-length':
    case 'secret-incomplete':
    case 'row-empty':
    case 'last-row-incomplete':
    case 'row-incomplete':
    case 'game-over':
    case 'distinct-repeats':
      return t(`errors:${error.code}`, { ...error });
    default:
      return t(`matchErrors:${error.code}`, { ...error });
  }
}
