import type { Embed } from '../../blocks/snippet/embed';
import { isSmall } from '../../blocks/snippet/embed';
import { type Choices, DEFAULT_RADIUS, isFontName, readToken, SAMPLE_TOKEN, takesService } from './choices';

/** Fonts that every device has, or has a near match for. */
export const fontStacks = {
  system: 'system-ui, sans-serif',
  Arial: 'Arial, Helvetica, sans-serif',
  Georgia: 'Georgia, serif',
  Verdana: 'Verdana, sans-serif',
};

function fontFamily(font: string): string {
  const name = font.trim();
  if (!name || !isFontName(name)) return '';
  return new Map(Object.entries(fontStacks)).get(name) ?? `'${name}', sans-serif`;
}

const withoutEmpty = <Value>(entries: Record<string, Value | '' | false>) =>
  Object.fromEntries(Object.entries(entries).filter((entry): entry is [string, Value] => !!entry[1]));

/** Defaults are left out, so that a snippet says only what was chosen. */
export const embedOf = (choices: Choices, api: string): Embed => ({
  element: choices.element,
  attributes: withoutEmpty<string | true>({
    code: choices.element === 'rsvp' ? readToken(choices.rsvp) || SAMPLE_TOKEN : choices.code,
    api,
    'service-id': takesService(choices.element) && choices.service,
    'category-id': choices.element === 'services' && choices.category,
    form: choices.element === 'form' && choices.form.trim(),
    lang: choices.language,
    theme: choices.theme !== 'light' && choices.theme,
    ...(!isSmall(choices.element) && {
      display: choices.display !== 'inline' && choices.display,
      isolated: choices.isolated,
      'no-header': choices.noHeader,
    }),
  }),
  properties: withoutEmpty<string>({
    accent: choices.color,
    radius: choices.radius !== DEFAULT_RADIUS && `${choices.radius}px`,
    font: fontFamily(choices.font),
  }),
});
