import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['src/**/*.test.ts', 'e2e/**/*.test.ts'],
    setupFiles: ['src/seed.testing.ts'],
    // By default one core is left idle, which on a small machine is half of them.
    maxWorkers: '100%',
    // A guard against hangs on a busy machine; speed belongs to the benchmarks.
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
