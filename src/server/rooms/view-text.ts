// A view as JSON. The forty views of a race share nearly all their parts, so each is written once.
import type { RoomView } from '../../protocol/view.ts';

const written = new WeakMap<object, string>();

function once(part: object | null): string {
  if (part === null) return 'null';
  const text = written.get(part) ?? JSON.stringify(part);
  written.set(part, text);
  return text;
}

/** An object's JSON, with some fields given as JSON already. */
function withParts(whole: object, parts: Readonly<Record<string, string>>): string {
  const fields = Object.entries(whole).map(
    ([name, value]) => `"${name}":${parts[name] ?? JSON.stringify(value)}`,
  );
  return `{${fields.join()}}`;
}

export function viewText(view: RoomView): string {
  if (!('race' in view)) return JSON.stringify(view);
  const { race, seats, result } = view;
  const rounds = race.rounds.map((round) =>
    round.over ? once(round) : withParts(round, { boards: `[${round.boards.map(once).join()}]` }),
  );
  const parts = {
    rounds: `[${rounds.join()}]`,
    standings: once(race.standings),
    players: once(race.players),
  };
  return withParts(view, {
    race: withParts(race, parts),
    seats: once(seats),
    ...(result && { result: withParts(result, { record: once(result.record) }) }),
  });
}
