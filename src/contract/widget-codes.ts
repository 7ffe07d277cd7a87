// Widget codes that the settings do not list. Both start with a business's own.

export const PROVIDER_MARK = '~';

/** The code that books one provider alone. */
export const providerCode = (business: string, provider: { key: string; widgetCode?: string | undefined }) =>
  provider.widgetCode ?? business + PROVIDER_MARK + provider.key;

const PREVIEW_MARK = '.preview.';

/** The code that shows a business with settings that are not saved. */
export const previewCode = (business: string, token: string) => business + PREVIEW_MARK + token;

export const previewTokenIn = (code: string): string | undefined => code.split(PREVIEW_MARK)[1];

export const previewPath = (code: string) => `/preview/${code}`;
