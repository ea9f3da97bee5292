/** Something that is so from one frame to another. */
export interface Caption {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

/** What the player is given. Lengths are in the units of the picture's view box, with y downward. */
export interface Reel {
  readonly fps: number;
  readonly figures: readonly { readonly isCircle: boolean; readonly colour: string }[];
  /** For each frame and figure, its two points, or 0 if it has not moved. */
  readonly frames: readonly (readonly (readonly number[] | 0)[])[];
  readonly events: readonly Caption[];
  readonly relations: readonly Caption[];
  readonly utterances: readonly Caption[];
}
