// What an element shows before the app arrives, or when it cannot. The skeleton hides as soon as the view
// before it has content, and is as tall as the app's least height, so the page does not shift.
const css =
  ':host{display:block;width:-moz-available;width:-webkit-fill-available}:host([hidden]),:not(:empty)+.wait{display:none}' +
  '.wait{all:initial;display:flex;flex-wrap:wrap;place-content:start center;gap:12px;box-sizing:border-box;' +
  'height:640px;overflow:hidden;padding:72px 16px;border:1px solid #8884;border-radius:14px;color:inherit;' +
  'font:16px system-ui;background:linear-gradient(#8882 56px,#0000 0)}' +
  '.wait i{flex:1 1 100%;height:76px;border-radius:10px;background:#8882}' +
  ':host(wellness-state-picker) .wait i{flex:1 1 150px}' +
  ':host([display=popup]:not([hidden])){display:inline-block;width:auto}:host([display=popup])>.wait i{display:none}' +
  ':host([display=popup])>.wait{height:auto;min-height:48px;min-width:160px;padding:0}' +
  ':host(:is(wellness-services,wellness-next-available)) .wait{height:132px;padding:0;border:0;background:none}' +
  '.wait p{width:100%;text-align:center}.wait button{padding:12px 24px}';

/** The locale files cannot help here: they may be what failed to load. */
const failure: Record<string, [message: string, retry: string]> = {
  es: ['No se pudo cargar.', 'Reintentar'],
  fr: ['Le chargement a échoué.', 'Réessayer'],
  pt: ['Não foi possível carregar.', 'Tentar de novo'],
};

export function placeholderSheet(): CSSStyleSheet {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  return sheet;
}

/** A skeleton or, given `retry`, a message and a button. */
export function createPlaceholder(retry?: () => void, language = ''): HTMLElement {
  const create = (tag: string, properties?: Partial<HTMLElement>) =>
    Object.assign(document.createElement(tag), properties);
  const box = create('div', { className: 'wait' });
  const [message, label] = failure[language] ?? ['This could not be loaded.', 'Retry'];
  if (retry)
    box.append(
      create('p', { textContent: message, role: 'alert' }),
      create('button', { textContent: label, onclick: retry }),
    );
  else for (let bone = 0; bone < 18; bone++) box.append(create('i'));
  return box;
}
