import type { Browser, CDPSession, Locator, Page } from '@playwright/test';
import { percentile, report } from '../report.ts';
import { openPhone } from './phone.ts';

/** How long a finger stays down. Playwright's own tap lifts it in the same instant. */
const PRESS_MS = 60;

/** From the finger lifting to the end of the frame that shows what the tap did. */
async function timeTap(page: Page, session: CDPSession, target: Locator): Promise<number> {
  const box = await target.boundingBox();
  if (!box) throw new Error('The target is not on screen.');
  const timing = await page.evaluateHandle(() => ({
    done: new Promise<number>((resolve) => {
      const afterPaint = (start: number): void => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(performance.now() - start);
        requestAnimationFrame(() => port2.postMessage(null));
      };
      let lifted = NaN;
      addEventListener('pointerup', (event) => (lifted = event.timeStamp), { once: true });
      addEventListener('click', () => afterPaint(lifted), { once: true });
    }),
  }));
  const finger = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [finger] });
  await page.waitForTimeout(PRESS_MS);
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  const elapsed = await timing.evaluate(({ done }) => done);
  // A brisk player's pace.
  await page.waitForTimeout(200);
  return elapsed;
}

/** Nineteen rows of Extreme, the largest level, with the processor slowed so many times. */
export async function measureTaps(browser: Browser, url: string, rate: number): Promise<void> {
  const page = await openPhone(browser);
  await page.goto(`${url}#/play/extreme`);
  const colours = page.getByRole('group', { name: 'Colours' }).getByRole('button');
  await colours.first().waitFor();
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate });
  const times = { 'a colour': [] as number[], Confirm: [] as number[] };
  for (let row = 0; row < 19; row++) {
    // Five of one colour can never be the secret, and no two of these rows are the same.
    for (const colour of [Math.floor(row / 7), ...Array<number>(5).fill(row % 7)]) {
      times['a colour'].push(await timeTap(page, session, colours.nth(colour)));
    }
    times.Confirm.push(
      await timeTap(page, session, page.getByRole('button', { name: 'Confirm row' })),
    );
  }
  for (const [target, values] of Object.entries(times)) {
    for (const [label, share] of [
      ['median', 0.5],
      ['90th percentile', 0.9],
    ] as const) {
      const name = `Tap on ${target} to paint, ${rate > 1 ? `slowed ${rate}×` : 'full speed'}, ${label}`;
      report({ name, value: percentile(values, share), unit: 'ms', limit: 50 });
    }
  }
  await page.context().close();
}
