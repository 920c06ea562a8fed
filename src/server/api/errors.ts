import type { FastifyError, FastifyInstance, FastifyReply } from 'fastify';
import { statusOf, type Refusal } from '../../protocol/refusal.ts';
import type { Result } from '../../rules/result.ts';
import { failureLog } from '../log.ts';
import type { ServerSettings } from '../settings.ts';
import { StoreUnavailable } from '../store/problems.ts';

/** Ends a request with a refusal. */
export class Refused extends Error {
  readonly refusal: Refusal;
  readonly retryAfterSeconds: number | undefined;

  constructor(refusal: Refusal, retryAfterSeconds?: number) {
    super(refusal.code);
    this.refusal = refusal;
    this.retryAfterSeconds = retryAfterSeconds;
  }
}

export function orRefuse<Value>(result: Result<Value, Refusal>): Value {
  if (result.ok) return result.value;
  throw new Refused(result.error);
}

/** Fastify's own messages quote the request, so they are replaced. */
function refusalOf({ code, statusCode = 500 }: Partial<FastifyError>): Refusal {
  if (statusCode === 413) return { code: 'body-too-large' };
  if (statusCode === 415) return { code: 'not-json' };
  if (statusCode === 403 || statusCode === 404) return { code: 'not-found' };
  if (statusCode >= 500) return { code: 'fault' };
  return { code: code?.startsWith('FST_ERR_CTP') ? 'bad-body' : 'bad-request' };
}

export function sendRefusal(
  reply: FastifyReply,
  refusal: Refusal,
  describe: ServerSettings['describe'],
): FastifyReply {
  const { code, ...details } = refusal;
  const status = statusOf(refusal);
  if (status === 401) reply.header('www-authenticate', 'Bearer');
  return reply.code(status).send({ error: code, message: describe(refusal), ...details });
}

/** Makes every error `{error, message}`. */
export function addErrorAnswers(app: FastifyInstance, describe: ServerSettings['describe']): void {
  const logFailure = failureLog(app.log);
  app.setNotFoundHandler((_, reply) => sendRefusal(reply, { code: 'not-found' }, describe));
  app.setErrorHandler((error: FastifyError, _, reply) => {
    if (error instanceof Refused) {
      if (error.retryAfterSeconds) reply.header('retry-after', error.retryAfterSeconds);
      return sendRefusal(reply, error.refusal, describe);
    }
    if (error instanceof StoreUnavailable) {
      logFailure('store unavailable', error);
      return sendRefusal(reply.header('retry-after', 1), { code: 'unavailable' }, describe);
    }
    const refusal = refusalOf(error);
    if (refusal.code === 'fault') logFailure('request failed', error);
    return sendRefusal(reply, refusal, describe);
  });
}
