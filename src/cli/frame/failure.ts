import { CommanderError } from 'commander';
import type { Voice } from '../../language/voice.ts';
import type { Result } from '../../rules/result.ts';
import { type Context, EXIT } from './context.ts';
import { printable } from './printable.ts';

/** Ends a command with status 2. The message is a finished sentence in the user's language. */
export class BadInput extends Error {}

/** The value of a result, or the end of the command with its refusal in words. */
export function orFail<Value, Problem>(
  result: Result<Value, Problem>,
  describe: (problem: Problem) => string,
): Value {
  if (result.ok) return result.value;
  throw new BadInput(describe(result.error));
}

/** The `ENOENT` of an error from the operating system. */
export function systemCode(error: unknown): string | undefined {
  return error instanceof Error && 'syscall' in error && 'code' in error
    ? String(error.code)
    : undefined;
}

const USAGE_KEYS = {
  'commander.unknownCommand': 'unknownCommand',
  'commander.unknownOption': 'unknownOption',
  'commander.missingArgument': 'missingArgument',
  'commander.optionMissingArgument': 'missingValue',
  'commander.missingMandatoryOptionValue': 'missingOption',
  'commander.excessArguments': 'excessArguments',
  'commander.invalidArgument': 'invalidValue',
} as const;

/** Commander words its errors in English only, so the names are taken back out of them. */
function describeUsage({ t }: Voice, { code, message }: CommanderError): string {
  const key = Object.entries(USAGE_KEYS).find(([known]) => known === code)?.[1];
  const quoted = key === 'invalidValue' ? /'(.*?)'/s : /'(.*)'/s;
  const word = (quoted.exec(message)?.[1] ?? '').slice(0, 40);
  const cause = key ? t(`cli:usage.${key}`, { word }) : t('cli:usage.other');
  const nearest = /\(Did you mean (?:one of )?([^,?]+).*\)$/.exec(message)?.[1];
  return `${cause} ${nearest ? t('cli:usage.nearest', { word: nearest }) : t('cli:usage.seeHelp')}`;
}

/** The one way a command fails: a single line on standard error. Answers with the exit status. */
export function reportFailure({ voice, err }: Context, error: unknown): number {
  const report = (message: string, status: number): number => {
    err.print(`${err.paint.red('codebreaker:')} ${printable(message)}`);
    return status;
  };
  if (error instanceof BadInput) return report(error.message, EXIT.badInput);
  if (error instanceof CommanderError) return report(describeUsage(voice, error), EXIT.badInput);
  const cause = error instanceof Error ? error.message : String(error);
  return report(voice.t('cli:fault', { cause }), EXIT.fault);
}
