import './tabs.css';
import type { JSX } from 'preact';
import { href, path, replace } from '../platform/router.ts';

interface TabsProps {
  readonly label: string;
  readonly tabs: readonly (readonly [to: string, label: string])[];
}

/** Links between sibling screens. Back leaves them all, whichever were visited. */
export function Tabs({ label, tabs }: TabsProps): JSX.Element {
  return (
    <nav class="tabs" aria-label={label}>
      {tabs.map(([to, name]) => (
        <a
          key={to}
          href={href(to)}
          aria-current={to === path.value ? 'page' : undefined}
          onClick={(event) => {
            event.preventDefault();
            replace(to);
          }}
        >
          {name}
        </a>
      ))}
    </nav>
  );
}
