import { type KeyboardEvent, useEffect, useId, useState } from 'react';
import { hairline, styled } from '../../../styles/stitches';
import type { TypedAddress } from '../../contract/inputs';
import { Field } from '../../ui/field';
import { Input } from '../../ui/input';
import { Hint } from '../../ui/layout';
import type { GoogleMaps, Suggestion } from './google-maps';
import { useText } from './text';

const TYPING_PAUSE = 300;

const Popup = styled('div', {
  position: 'absolute',
  inset: '100% 0 auto',
  zIndex: 2,
  marginTop: '$1',
  border: hairline,
  borderRadius: '$control',
  background: '$surface',
  boxShadow: '0 8px 24px #0002',
  overflow: 'hidden',
  '[role=option]': { minHeight: 44, padding: '10px $3', cursor: 'pointer' },
  '[role=option]:hover, [aria-selected=true]': { background: '$tint' },
  '[aria-selected=true]': { outline: '2px solid $link', outlineOffset: -2 },
  p: { padding: '$1 $3 $2', textAlign: 'end' },
});

interface StreetFieldProps {
  readonly name: string;
  readonly label: string;
  readonly defaultValue: string | undefined;
  /** Without it, or when it fails, this is a plain text field. */
  readonly maps: GoogleMaps | undefined;
  onPick(address: Partial<TypedAddress>): void;
}

export function StreetField({ name, label, defaultValue, maps, onPick }: StreetFieldProps) {
  const t = useText();
  const listId = useId();
  const [typed, setTyped] = useState('');
  const [suggestions, setSuggestions] = useState<Suggestion[]>([]);
  const [active, setActive] = useState(-1);
  const shown = typed.length >= 3 ? suggestions : [];

  useEffect(() => {
    if (!maps || typed.length < 3) return;
    let current = true;
    const timer = setTimeout(async () => {
      const found = await maps.suggest(typed).catch(() => []);
      if (!current) return;
      setSuggestions(found);
      setActive(-1);
    }, TYPING_PAUSE);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [maps, typed]);

  function close() {
    setTyped('');
    setSuggestions([]);
  }

  function pick(suggestion: Suggestion) {
    close();
    suggestion.resolve().then(onPick, () => onPick({ line1: suggestion.text.split(',')[0] }));
  }

  function onKeyDown(event: KeyboardEvent) {
    const chosen = shown[active];
    if (shown.length === 0) return;
    if (event.key === 'ArrowDown') setActive((active + 1) % shown.length);
    else if (event.key === 'ArrowUp') setActive((active < 1 ? shown.length : active) - 1);
    else if (event.key === 'Enter' && chosen) pick(chosen);
    else if (event.key === 'Escape') close();
    else return;
    event.preventDefault();
  }

  const combobox = maps && {
    role: 'combobox',
    'aria-autocomplete': 'list' as const,
    'aria-expanded': shown.length > 0,
    'aria-controls': listId,
    'aria-activedescendant': shown[active] && `${listId}${active}`,
    onKeyDown,
    onBlur: close,
  };

  return (
    <Field name={name} label={label}>
      {(control) => (
        <div style={{ position: 'relative' }}>
          <Input
            {...control}
            {...combobox}
            autoComplete="address-line1"
            defaultValue={defaultValue}
            onChange={(event) => setTyped(event.target.value.trim())}
          />
          {shown.length > 0 && (
            // Pressing here must not take the focus from the field, which would close the list first.
            <Popup onMouseDown={(event) => event.preventDefault()}>
              <div id={listId} role="listbox" aria-label={t('suggestions')}>
                {shown.map((suggestion, index) => (
                  // biome-ignore lint/a11y/useKeyWithClickEvents: the field keeps the focus and handles the keys.
                  <div
                    key={suggestion.id}
                    id={`${listId}${index}`}
                    role="option"
                    tabIndex={-1}
                    aria-selected={index === active}
                    onClick={() => pick(suggestion)}
                  >
                    {suggestion.text}
                  </div>
                ))}
              </div>
              <Hint translate="no">Google Maps</Hint>
            </Popup>
          )}
        </div>
      )}
    </Field>
  );
}
