import type { JSX } from 'preact';
import type { FittingSecrets } from '../../../coach/secrets.ts';
import { describeCandidates } from '../../../language/coach/hint.ts';
import type { Palette } from '../../../rules/palette.ts';
import { t, voice } from '../../platform/voice.ts';
import { SecretList } from '../pegs/SecretList.tsx';
import './coach.css';

export function FittingCodes({
  palette,
  candidates,
  secrets,
}: FittingSecrets & { readonly palette: Palette }): JSX.Element {
  return (
    <>
      <p>
        {describeCandidates(voice.value, { candidates })}{' '}
        {secrets.length < candidates && t('coachWeb:answer.first', { shown: secrets.length })}
      </p>
      <SecretList palette={palette} secrets={secrets} />
    </>
  );
}
