// The least page that uses the workers as the app does, for the benchmark and the browser tests.
import { browserWorkers } from '../../../src/workers/browser.ts';
import type { Workers } from '../../../src/workers/pool.ts';

declare global {
  interface Window {
    workers: Workers;
    /** The milliseconds of each task that kept the page busy for more than 50. */
    longTasks: number[];
  }
}

window.workers = browserWorkers();
window.longTasks = [];
new PerformanceObserver((list) => {
  window.longTasks.push(...list.getEntries().map((entry) => entry.duration));
}).observe({ type: 'longtask' });
