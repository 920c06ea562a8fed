import { isLoopback } from '../../protocol/reach.ts';
import { href } from './router.ts';

/** The full address of a screen, for someone else to open. */
export function fullAddress(to: string): string {
  return location.origin + location.pathname + href(to);
}

/** Whether this page's address means something on this computer only. */
export function isOnlyHere(): boolean {
  return isLoopback(location.hostname);
}
