// Small sets of rows or colours, as a bit for each member.

export function bitsOf(members: readonly number[]): number {
  return members.reduce((bits, member) => bits | (1 << member), 0);
}

/** The set of 0 up to `count - 1`. */
export function firstBits(count: number): number {
  return (1 << count) - 1;
}

export function membersOf(bits: number): number[] {
  const members: number[] = [];
  for (let member = 0; bits >> member > 0; member++) if ((bits >> member) & 1) members.push(member);
  return members;
}

export function countBits(bits: number): number {
  let count = 0;
  for (let rest = bits; rest > 0; rest &= rest - 1) count++;
  return count;
}
