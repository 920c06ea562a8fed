export const SKILLS = ['casual', 'steady', 'expert'] as const;
export type Skill = (typeof SKILLS)[number];
