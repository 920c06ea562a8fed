/** The database did not answer. A write that ends like this may or may not have been stored. */
export class StoreUnavailable extends Error {
  constructor(cause: unknown) {
    super(causeOf(cause), { cause });
  }
}

type Reason = 'held' | 'newer' | 'damaged' | 'unusable' | 'unreachable' | 'bad-backup';

/** Why a store cannot be opened or restored, for the command to put into words. */
export class StoreProblem extends Error {
  readonly reason: Reason;

  constructor(reason: Reason, cause?: unknown) {
    super(cause === undefined ? reason : causeOf(cause), { cause });
    this.reason = reason;
  }
}

export function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

/** A connection that failed on every address of a host has a code but no message. */
function causeOf(error: unknown): string {
  return error instanceof Error ? error.message || codeOf(error) : String(error);
}
