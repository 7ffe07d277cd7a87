export type SeriesAct = 'repeat' | 'move' | 'cancel';

/** Apart from `paths`, which the first screen loads. */
export const seriesPath = (bookingId: string, act: SeriesAct | ':act') =>
  `/widget/series/${bookingId}/${act}`;
