import type app from './messages/en/app.json';
import type cli from './messages/en/cli.json';
import type coach from './messages/en/coach.json';
import type coachCli from './messages/en/coachCli.json';
import type common from './messages/en/common.json';
import type errors from './messages/en/errors.json';
import type guide from './messages/en/guide.json';
import type online from './messages/en/online.json';
import type reading from './messages/en/reading.json';
import type refusals from './messages/en/refusals.json';
import type strategy from './messages/en/strategy.json';
import type table from './messages/en/table.json';

/** The parts of a language's catalogue, each a file loaded when needed. English gives the types. */
export interface Catalogue {
  app: typeof app;
  cli: typeof cli;
  coach: typeof coach;
  coachCli: typeof coachCli;
  common: typeof common;
  errors: typeof errors;
  guide: typeof guide;
  online: typeof online;
  reading: typeof reading;
  refusals: typeof refusals;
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
