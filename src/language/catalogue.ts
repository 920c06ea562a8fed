import type app from './messages/en/app.json';
import type cli from './messages/en/cli.json';
import type coach from './messages/en/coach.json';
import type coachCli from './messages/en/coachCli.json';
import type coachWeb from './messages/en/coachWeb.json';
import type common from './messages/en/common.json';
import type errors from './messages/en/errors.json';
import type guide from './messages/en/guide.json';
import type history from './messages/en/history.json';
import type reading from './messages/en/reading.json';
import type riddles from './messages/en/riddles.json';
import type strategy from './messages/en/strategy.json';
import type table from './messages/en/table.json';

/** The parts of a language's catalogue, each a file loaded when needed. English gives the types. */
export interface Catalogue {
  app: typeof app;
  cli: typeof cli;
  coach: typeof coach;
  coachCli: typeof coachCli;
  coachWeb: typeof coachWeb;
  common: typeof common;
  errors: typeof errors;
  guide: typeof guide;
  history: typeof history;
  reading: typeof reading;
  riddles: typeof riddles;
  strategy: typeof strategy;
  table: typeof table;
}

export type CataloguePart = keyof Catalogue;

declare module 'i18next' {
  interface CustomTypeOptions {
    defaultNS: 'common';
    resources: Catalogue;
  }
}
