export const kinds = ['audio', 'video'] as const;

export type Kind = (typeof kinds)[number];

/** Null for a kind that is off. */
export type Tracks = Record<Kind, MediaStreamTrack | null>;

export const noTracks: Tracks = { audio: null, video: null };

export const byKind = <Value>(make: (kind: Kind) => Value): Record<Kind, Value> => ({
  audio: make('audio'),
  video: make('video'),
});
