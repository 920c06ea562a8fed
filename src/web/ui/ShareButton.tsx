import { Check, Share2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { mention } from '../platform/announce.tsx';
import { t } from '../platform/voice.ts';
import { Sheet } from './Sheet.tsx';
import './share.css';

type Outcome = 'shared' | 'copied' | 'unavailable';

/** Over plain HTTP a browser has neither a share sheet nor a clipboard. */
async function share(text: string): Promise<Outcome> {
  try {
    await navigator.share({ text });
    return 'shared';
  } catch (error) {
    if (error instanceof DOMException && error.name === 'AbortError') return 'shared';
  }
  try {
    await navigator.clipboard.writeText(text);
    return 'copied';
  } catch {
    return 'unavailable';
  }
}

interface ShareButtonProps {
  readonly text: string;
  readonly label: string;
  readonly primary?: boolean;
  /** For a title bar. */
  readonly isIcon?: boolean;
}

/** Offers text through the share sheet, else the clipboard, else for the player to copy. */
export function ShareButton({ text, label, primary, isIcon }: ShareButtonProps): JSX.Element {
  const [outcome, setOutcome] = useState<Outcome | null>(null);
  useEffect(() => {
    if (outcome !== 'copied') return undefined;
    mention(t('screens:share.copied'));
    const timer = setTimeout(() => setOutcome(null), 2500);
    return () => clearTimeout(timer);
  }, [outcome]);
  return (
    <>
      <button
        class={isIcon ? 'icon-button' : `button ${primary ? 'primary' : ''}`}
        onClick={() => void share(text).then(setOutcome)}
      >
        {outcome === 'copied' ? <Check size={18} /> : <Share2 size={18} />}
        <span class={isIcon ? (outcome === 'copied' ? 'toast' : 'unseen') : undefined}>
          {outcome === 'copied' ? t('screens:share.copied') : label}
        </span>
      </button>
      {outcome === 'unavailable' && (
        <Sheet
          title={label}
          description={t('screens:share.byHand')}
          onClose={() => setOutcome(null)}
        >
          <CopyableText text={text} label={label} autofocus />
        </Sheet>
      )}
    </>
  );
}

interface CopyableTextProps {
  readonly text: string;
  readonly label: string;
  readonly autofocus?: boolean;
}

export function CopyableText({ text, label, autofocus }: CopyableTextProps): JSX.Element {
  return (
    <textarea
      class="copyable"
      aria-label={label}
      readOnly
      autofocus={autofocus}
      rows={Math.min(12, text.split('\n').length + 1)}
      value={text}
      onFocus={(event) => event.currentTarget.select()}
    />
  );
}
