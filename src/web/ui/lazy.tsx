import { signal } from '@preact/signals';
import type { FunctionComponent, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { CataloguePart } from '../../language/catalogue.ts';
import { needMessages, t } from '../platform/voice.ts';
import { Loading, Message } from './Message.tsx';
import { Screen } from './Screen.tsx';

/** Code, and the messages that it needs, fetched the first time that a component wants them. */
export function onDemand<Value extends object>(
  load: () => Promise<Value>,
  ...parts: CataloguePart[]
): (wanted?: boolean) => Value | 'failed' | null {
  const loaded = signal<Value | 'failed' | null>(null);
  return function useLoaded(wanted = true) {
    useLayoutEffect(() => {
      if (!wanted || (loaded.peek() ?? 'failed') !== 'failed') return;
      Promise.all([load(), needMessages(...parts)]).then(
        ([value]) => (loaded.value = value),
        () => (loaded.value = 'failed'),
      );
    }, [wanted]);
    return wanted ? loaded.value : null;
  };
}

/** A browser does not try a failed module again until the page is reloaded. */
export function Unloaded(): JSX.Element {
  return (
    <Message text={t('app:unloaded.text')}>
      <button class="button primary" onClick={() => location.reload()}>
        {t('app:reload')}
      </button>
    </Message>
  );
}

/** A screen that is fetched when it is first opened. */
export function lazyScreen<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
  ...parts: CataloguePart[]
): FunctionComponent<Props> {
  const useScreen = onDemand(load, 'screens', 'matchErrors', ...parts);
  return function LazyScreen(props) {
    const Loaded = useScreen();
    if (Loaded === null) return <Loading />;
    if (Loaded !== 'failed') return <Loaded {...props} />;
    return (
      <Screen title={t('app:unloaded.title')}>
        <Unloaded />
      </Screen>
    );
  };
}
