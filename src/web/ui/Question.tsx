import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Sheet } from './Sheet.tsx';

interface Asking {
  readonly title: string;
  readonly text: string;
  readonly yes: string;
  readonly no: string;
  /** Whether yes does something that cannot be undone. */
  readonly drastic?: boolean;
  readonly onYes: () => void;
}

const asking = signal<Asking | null>(null);

/** Asks before acting. Closing the question or leaving the screen means no. */
export function ask(question: Asking): void {
  asking.value = question;
}

export function dismissQuestion(): void {
  asking.value = null;
}

export function Question(): JSX.Element | null {
  useLayoutEffect(() => dismissQuestion, []);
  const question = asking.value;
  if (!question) return null;
  const agree = (): void => {
    dismissQuestion();
    question.onYes();
  };
  return (
    <Sheet
      key={question.title}
      title={question.title}
      description={question.text}
      onClose={dismissQuestion}
    >
      <div class="button-row">
        <button class="button" autofocus onClick={dismissQuestion}>
          {question.no}
        </button>
        <button class={`button ${question.drastic ? 'drastic' : 'primary'}`} onClick={agree}>
          {question.yes}
        </button>
      </div>
    </Sheet>
  );
}
