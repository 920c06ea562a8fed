// Runs before the app, as a script of its own that even a very old browser can read, and shows one
// of the messages in index.html if the app cannot start. It imports nothing.
(function (): void {
  function show(problem: 'too-old' | 'unloaded'): void {
    const message =
      document.querySelector(`.${problem}[lang="${navigator.language.split('-')[0] ?? ''}"]`) ??
      document.querySelector(`.${problem}[lang="en"]`);
    // The app takes the messages away when it starts.
    if (!message) return;
    message.removeAttribute('hidden');
    message.querySelector('button')?.addEventListener('click', () => location.reload());
  }

  // These came with iOS 15.4, Chrome 105 and Firefox 125.
  const isSupported =
    'structuredClone' in self &&
    'HTMLDialogElement' in self &&
    'findLast' in Array.prototype &&
    'hasOwn' in Object &&
    'Segmenter' in Intl &&
    CSS.supports('selector(:has(a))');
  if (!isSupported) {
    document.documentElement.setAttribute('data-too-old', '');
    show('too-old');
    return;
  }
  const fail = (event: Event): void => {
    // The game plays without its icon.
    if (!(event.target instanceof HTMLLinkElement)) show('unloaded');
  };
  addEventListener('error', fail, true);
  addEventListener('unhandledrejection', fail);
})();
