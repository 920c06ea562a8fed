import { ChevronRight, type LucideIcon } from 'lucide-preact';
import type { JSX } from 'preact';
import { href } from '../platform/router.ts';

interface CardLinkProps {
  readonly to: string;
  readonly icon: LucideIcon;
  readonly title: string;
  readonly detail: string;
  readonly primary?: boolean;
}

export function CardLink({ to, icon: Icon, title, detail, primary }: CardLinkProps): JSX.Element {
  return (
    <a class={`card card-link ${primary ? 'primary' : ''}`} href={href(to)}>
      <Icon class="card-icon" />
      <span>
        <strong>{title}</strong> <small>{detail}</small>
      </span>
      <ChevronRight size={18} />
    </a>
  );
}
