import { ChevronRight, type LucideIcon } from 'lucide-preact';
import type { JSX } from 'preact';
import { href } from '../platform/router.ts';

interface CardLinkProps {
  readonly to: string;
  readonly icon: LucideIcon;
  readonly title: string;
  readonly detail: string;
  /** The screen's main action, or something that is waiting for the player. */
  readonly look?: 'primary' | 'calling';
}

export function CardLink({ to, icon: Icon, title, detail, look }: CardLinkProps): JSX.Element {
  return (
    <a class={`card card-link ${look ?? ''}`} href={href(to)}>
      <Icon class="card-icon" />
      <span>
        <strong>{title}</strong> <small>{detail}</small>
      </span>
      <ChevronRight size={18} />
    </a>
  );
}
