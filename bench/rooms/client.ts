// As light a client as can be, since it shares the processor with the servers that it measures.
import { execFile } from 'node:child_process';
import { Agent, request } from 'node:http';
import { promisify } from 'node:util';

export const TIMEOUT_MS = 30_000;

const agent = new Agent({ keepAlive: true, maxSockets: 64 });

export function call(
  url: string,
  token: string | null,
  body?: object,
  more: object = {},
): Promise<string> {
  const headers = {
    'content-type': 'application/json',
    ...(token && { authorization: `Bearer ${token}` }),
    ...more,
  };
  return new Promise((resolve, reject) => {
    const options = { agent, headers, method: body ? 'POST' : 'GET', timeout: TIMEOUT_MS };
    const sent = request(url, options, (response) => {
      let text = '';
      response.setEncoding('utf8').on('data', (part: string) => (text += part));
      response.on('end', () =>
        (response.statusCode ?? 500) < 300 ? resolve(text) : reject(new Error(text)),
      );
    });
    sent.on('error', reject).on('timeout', () => sent.destroy(new Error('No answer.')));
    sent.end(body && JSON.stringify(body));
  });
}

export async function usageOf({
  pid,
}: {
  readonly pid: number;
}): Promise<{ megabytes: number; seconds: number }> {
  const { stdout } = await promisify(execFile)('ps', [
    '-o',
    'rss=',
    '-o',
    'time=',
    '-p',
    String(pid),
  ]);
  const [kibibytes = '', time = ''] = stdout.trim().split(/\s+/);
  const seconds = time.split(':').reduce((total, part) => total * 60 + Number(part), 0);
  return { megabytes: (Number(kibibytes) * 1024) / 1e6, seconds };
}
