import { formatCount } from '../limits.ts';
import type { Repeat } from './watch.ts';
import { gcd } from './whole-numbers.ts';

export function movement({ period, dx, dy }: Repeat): string {
  const across = dx ? [`${Math.abs(dx)} ${dx > 0 ? 'right' : 'left'}`] : [];
  const along = dy ? [`${Math.abs(dy)} ${dy > 0 ? 'down' : 'up'}`] : [];
  return `${[...across, ...along].join(' and ')} ${every(period)}`;
}

/** A speed as Life's users write it, in lowest terms, where c is one cell a generation. */
export function speed({ period, dx, dy }: Repeat): string {
  const [far, near] = [Math.max(Math.abs(dx), Math.abs(dy)), Math.min(Math.abs(dx), Math.abs(dy))];
  const divisor = gcd(gcd(far, near), period);
  const per = period === divisor ? '' : `/${period / divisor}`;
  if (near > 0 && near < far) return `(${far / divisor},${near / divisor})c${per} oblique`;
  return `${far === divisor ? '' : far / divisor}c${per} ${near > 0 ? 'diagonal' : 'orthogonal'}`;
}

export function every(period: number): string {
  return period === 1 ? 'every generation' : `every ${count(period, 'generation')}`;
}

export function cells(population: number): string {
  return count(population, 'cell');
}

export function count(amount: number, noun: string): string {
  return `${formatCount(amount)} ${noun}${amount === 1 ? '' : 's'}`;
}
