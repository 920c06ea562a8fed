// `codebreaker/solver` where a bundler builds for a browser, which has no Node threads.
export { loadSolver } from './solver/position.ts';
export type {
  Assessment,
  Choice,
  Method,
  Part,
  Position,
  Solver,
  SolverError,
  StrategyTree,
} from './solver/types.ts';
