import { importLibrary, setOptions } from '@googlemaps/js-api-loader';
import type { TypedAddress } from '../../contract/inputs';

export interface Suggestion {
  id: string;
  text: string;
  resolve(): Promise<Partial<TypedAddress>>;
}

interface Component {
  types: string[];
  long: string | null;
  short: string | null;
}

/** Any component can be missing, and Brooklyn and its like have no locality. */
function toAddress(components: Component[], placeId: string): Partial<TypedAddress> {
  const find = (type: string) => components.find(({ types }) => types.includes(type));
  const long = (type: string) => find(type)?.long ?? '';
  return {
    line1: `${long('street_number')} ${long('route')}`.trim(),
    line2: long('subpremise'),
    city: long('locality') || long('sublocality_level_1') || long('postal_town'),
    state: find('administrative_area_level_1')?.short ?? '',
    zip: long('postal_code'),
    placeId,
  };
}

let configured = false;

/** Google's script is fetched on the first suggestion or lookup, and never before. */
export function googleMaps(key: string, language: string) {
  if (!configured) setOptions({ key, language, region: 'US' });
  configured = true;
  // Google bills the keystrokes up to a pick as one session, if they share a token.
  let sessionToken: google.maps.places.AutocompleteSessionToken | undefined;

  async function resolve(prediction: google.maps.places.PlacePrediction) {
    sessionToken = undefined;
    const { place } = await prediction.toPlace().fetchFields({ fields: ['addressComponents'] });
    const components = (place.addressComponents ?? []).map(({ types, longText, shortText }) => ({
      types,
      long: longText,
      short: shortText,
    }));
    return toAddress(components, prediction.placeId);
  }

  return {
    async suggest(input: string): Promise<Suggestion[]> {
      const { AutocompleteSuggestion, AutocompleteSessionToken } = await importLibrary('places');
      sessionToken ??= new AutocompleteSessionToken();
      const request = { input, sessionToken, language, includedRegionCodes: ['us'] };
      const { suggestions } = await AutocompleteSuggestion.fetchAutocompleteSuggestions(request);
      return suggestions.flatMap(({ placePrediction: prediction }) =>
        prediction
          ? [{ id: prediction.placeId, text: prediction.text.text, resolve: () => resolve(prediction) }]
          : [],
      );
    },

    async addressAt(lat: number, lng: number): Promise<Partial<TypedAddress> | undefined> {
      const { Geocoder } = await importLibrary('geocoding');
      const [found] = (await new Geocoder().geocode({ location: { lat, lng } })).results;
      if (!found) return undefined;
      const components = found.address_components.map((each) => ({
        types: each.types,
        long: each.long_name,
        short: each.short_name,
      }));
      return toAddress(components, found.place_id);
    },
  };
}

export type GoogleMaps = ReturnType<typeof googleMaps>;
