import type { BestRow } from '../../coach/best-row.ts';
import type { Deduction, Fact } from '../../coach/facts/fact.ts';
import type { RuledOut } from '../../coach/guard.ts';
import type { Palette } from '../../rules/palette.ts';
import type { Colour } from '../../rules/row.ts';
import { describeClue, describeSlot, listOf } from '../phrases.ts';
import type { Voice } from '../voice.ts';
import { capitalise, colourNoun } from './words.ts';

/** "84 codes still fit." */
export function describeCandidates(
  { t }: Voice,
  { candidates }: { readonly candidates: number },
): string {
  if (candidates === 0) return t('coach:fit.none');
  return candidates === 1 ? t('coach:fit.single') : t('coach:fit.many', { candidates });
}

function describeVariety(
  { t, language }: Voice,
  palette: Palette,
  { least, most, repeating }: Extract<Fact, { type: 'variety' }>,
): string {
  if (least < most) {
    // Rounding must not turn "nearly all" into "all".
    const share = Math.min(repeating, 0.99).toLocaleString(language, { style: 'percent' });
    return repeating === 1
      ? t('coach:fact.variety.repeating', { least, most })
      : t('coach:fact.variety.range', { least, most, share });
  }
  const count = palette.length - most;
  return count === 0
    ? t('coach:fact.variety.all')
    : t('coach:fact.variety.fixed', { most, colours: palette.length, count });
}

function wordFact(voice: Voice, palette: Palette, fact: Fact): string {
  const { t } = voice;
  const noun = (colour: Colour): string => colourNoun(voice, palette, colour);
  const name = (colour: Colour): string => describeSlot(voice, palette, colour);
  switch (fact.type) {
    case 'absent':
    case 'present': {
      const colours = listOf(voice, fact.colours.map(noun));
      const number = fact.colours.length === 1 ? 'single' : 'several';
      return t(`coach:fact.${fact.type}.${number}`, { colours });
    }
    case 'count':
      return t(`coach:fact.count.${fact.bound}`, { colour: noun(fact.colour), count: fact.count });
    case 'among': {
      const colours = listOf(voice, fact.colours.map(name));
      return t(`coach:fact.among.${fact.bound}`, { colours, count: fact.count });
    }
    case 'slot': {
      const [colour = '', other] = fact.colours.map(name);
      return other === undefined
        ? t('coach:fact.slot', { slot: fact.slot + 1, colour })
        : t('coach:fact.either', { slot: fact.slot + 1, colour, other });
    }
    case 'not-slot':
      return t('coach:fact.not-slot', { slot: fact.slot + 1, colour: name(fact.colour) });
    case 'variety':
      return describeVariety(voice, palette, fact);
  }
}

/** "Green is not in the code." */
export function describeFact(voice: Voice, palette: Palette, fact: Fact): string {
  return capitalise(voice, wordFact(voice, palette, fact));
}

/** "This follows from rows 1 and 3." */
export function describeProof(voice: Voice, deduction: Deduction): string {
  const count = deduction.rows.length;
  if (count === 0) return voice.t('coach:proof.rules');
  const numbers = deduction.rows.map((row) => String(row + 1));
  const key = deduction.usesEarlier ? 'coach:proof.earlier' : 'coach:proof.rows';
  return voice.t(key, { count, rows: listOf(voice, numbers) });
}

/** A fact and then its proof. */
export function describeDeduction(voice: Voice, palette: Palette, deduction: Deduction): string {
  const proof = describeProof(voice, deduction);
  return `${describeFact(voice, palette, deduction.fact)} ${proof}`;
}

/** The reason alone, to follow a colon: "a code has no empty slot". */
export function reasonRuledOut(voice: Voice, palette: Palette, ruledOut: RuledOut): string {
  const { t } = voice;
  switch (ruledOut.type) {
    case 'empty-slot':
      return t('coach:ruledOut.empty-slot', { slot: ruledOut.slot + 1 });
    case 'repeats': {
      const colour = colourNoun(voice, palette, ruledOut.colour);
      return t('coach:ruledOut.repeats', { colour, count: ruledOut.repeats });
    }
    case 'played':
      return t('coach:ruledOut.played', { row: ruledOut.row + 1 });
    case 'clue':
      return t('coach:ruledOut.clue', {
        row: ruledOut.row + 1,
        wouldScore: describeClue(voice, ruledOut.wouldScore),
        scored: describeClue(voice, ruledOut.scored),
      });
  }
}

/** The guard's warning, and the answer to a wrong try at a puzzle. */
export function describeRuledOut(voice: Voice, palette: Palette, ruledOut: RuledOut): string {
  return voice.t('coach:ruledOut.now', { reason: reasonRuledOut(voice, palette, ruledOut) });
}

/** What the best row offers, a sentence each. The row itself is left to be drawn. */
export function describeBestRow({ t }: Voice, best: BestRow): string[] {
  const { candidates, merit, parts } = best;
  if (candidates === 1) return [t('coach:best.certain')];
  const chance = t('coach:best.chance', { candidates });
  if (best.isLastRow) return [chance, t('coach:best.lastRow')];
  const leaves = t('coach:best.leaves', { count: best.worst });
  const standing = t(best.proved ? 'coach:best.proved' : 'coach:best.estimate');
  if (!merit) return [chance, leaves, standing];
  const rival = merit.type === 'mean' ? 0 : merit.rival;
  const reason = t(`coach:best.${merit.type}`, { parts, rival, candidates });
  return [t('coach:best.cannotWin'), leaves, reason, standing];
}
