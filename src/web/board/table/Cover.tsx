import './stage.css';
import { Lock } from 'lucide-preact';
import type { JSX } from 'preact';

/** A picture of a hidden secret. It is the same whatever the secret is. */
export function Cover(): JSX.Element {
  return (
    <span class="cover" aria-hidden="true">
      <Lock size={18} />
      <Lock size={18} />
      <Lock size={18} />
      <Lock size={18} />
    </span>
  );
}
