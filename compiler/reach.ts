/** What a value may hold of the objects that a body made. */
export interface Reach {
  /** How many levels of the value the body may have made: 0 for a primitive or another's object, 1 for an array of those. */
  readonly levels: number;
  /** Whether any of that may have been made before a choice. */
  readonly isOld: boolean;
}

const deep = 4;
/** Made by code that is not seen, so that even reading it may change it. */
export const opaque = deep + 1;
/** Known to hold something that any use may change: an iterator, or a closure with state. */
export const volatile = deep + 2;

export const nothing: Reach = { levels: 0, isOld: false };
export const anything: Reach = { levels: deep, isOld: true };

export const join = (reaches: readonly Reach[]): Reach => ({
  levels: Math.max(0, ...reaches.map(({ levels }) => levels)),
  isOld: reaches.some(({ isOld }) => isOld),
});
export const holding = ({ levels, isOld }: Reach): Reach => ({
  levels: levels < deep ? levels + 1 : levels,
  isOld,
});
export const partOf = (reach: Reach): Reach =>
  reach.levels <= 1 ? nothing : reach.levels < deep ? { ...reach, levels: reach.levels - 1 } : reach;
export const anyOf = (reach: Reach): Reach =>
  reach.levels === 0 ? nothing : { ...reach, levels: Math.max(deep, reach.levels) };
export const aged = (reach: Reach, isOld: boolean): Reach =>
  isOld && reach.levels > 0 ? { ...reach, isOld } : reach;
