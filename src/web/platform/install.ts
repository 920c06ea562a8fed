import { signal } from '@preact/signals';

interface InstallOffer extends Event {
  prompt(): Promise<unknown>;
}

/** Set while the browser is ready to install the app on request. */
export const installOffer = signal<InstallOffer | null>(null);

addEventListener('beforeinstallprompt', (event) => {
  // The browser's own banner would cover the palette.
  event.preventDefault();
  installOffer.value = event as InstallOffer;
});

export function install(): void {
  void installOffer.peek()?.prompt();
  installOffer.value = null;
}

/** An iPad says that it is a Mac, but no Mac has a touch screen. */
export function isTabOnIos(): boolean {
  const { userAgent, maxTouchPoints } = navigator;
  const isIos = /iPhone|iPad/.test(userAgent) || (userAgent.includes('Mac') && maxTouchPoints > 1);
  const isInstalled =
    ('standalone' in navigator && navigator.standalone === true) ||
    matchMedia('(display-mode: standalone)').matches;
  return isIos && !isInstalled;
}
