import {
  Bird,
  Cat,
  Dog,
  Fish,
  type LucideIcon,
  Panda,
  PiggyBank,
  Rabbit,
  Rat,
  Snail,
  Squirrel,
  Turtle,
} from 'lucide-preact';
import type { Hue } from '../../../rules/palette.ts';

export const ANIMALS: Readonly<Record<Hue, LucideIcon>> = {
  red: Bird,
  yellow: Cat,
  blue: Fish,
  orange: Squirrel,
  purple: Snail,
  green: Turtle,
  brown: Dog,
  pink: PiggyBank,
  white: Rabbit,
  silver: Rat,
  black: Panda,
};
