import { signal } from '@preact/signals';
import type { FunctionComponent } from 'preact';
import { useEffect } from 'preact/hooks';
import type { CataloguePart } from '../../language/catalogue.ts';
import { Loading, Message } from '../ui/Message.tsx';
import { Screen } from '../ui/Screen.tsx';
import { needMessages, t } from './voice.ts';

/** A screen whose code and messages are fetched when it is first opened. */
export function lazyScreen<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
  ...parts: CataloguePart[]
): FunctionComponent<Props> {
  const loaded = signal<FunctionComponent<Props> | 'failed' | null>(null);
  return function LazyScreen(props) {
    useEffect(() => {
      if (typeof loaded.peek() === 'function') return;
      Promise.all([load(), needMessages(...parts)]).then(
        ([component]) => (loaded.value = component),
        () => (loaded.value = 'failed'),
      );
    }, []);
    const Loaded = loaded.value;
    if (Loaded === null) return <Loading />;
    if (Loaded !== 'failed') return <Loaded {...props} />;
    return (
      <Screen title={t('app:unloaded.title')}>
        <Message text={t('app:unloaded.text')}>
          <button class="button primary" onClick={() => location.reload()}>
            {t('app:reload')}
          </button>
        </Message>
      </Screen>
    );
  };
}
