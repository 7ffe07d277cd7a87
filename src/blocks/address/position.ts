export type LocationFailure = 'unsupported' | 'denied' | 'zipNotFound';

const round = (degrees: number) => Number(degrees.toFixed(4));

/** Where the device is, to about ten meters, once the client allows it. */
export const position = () =>
  new Promise<{ latitude: number; longitude: number } | LocationFailure>((resolve) => {
    if (!navigator.geolocation) return resolve('unsupported');
    navigator.geolocation.getCurrentPosition(
      ({ coords }) => resolve({ latitude: round(coords.latitude), longitude: round(coords.longitude) }),
      (error) => resolve(error.code === error.PERMISSION_DENIED ? 'denied' : 'zipNotFound'),
      { timeout: 15_000, maximumAge: 60_000 },
    );
  });
