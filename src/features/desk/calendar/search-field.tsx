import { type KeyboardEvent, useId, useState } from 'react';
import { forcedColors, styled } from '../../../../styles/stitches';
import { Field } from '../../../ui/field';
import { Input } from '../../../ui/input';
import { Hint, Stack, Text } from '../../../ui/layout';

export interface Match {
  id: string;
  title: string;
  detail: string;
}

const Matches = styled('div', {
  position: 'absolute',
  inset: 'calc(100% + 4px) 0 auto',
  zIndex: 2,
  maxHeight: 280,
  padding: '$1',
  overflowY: 'auto',
  border: '1px solid $edge',
  borderRadius: '$control',
  background: '$surface',
  boxShadow: '0 8px 24px #0003',
  '[role=option]': {
    padding: '6px $2',
    borderRadius: 6,
    cursor: 'pointer',
    '&:hover': { background: '$wash' },
  },
  '&& [aria-selected=true]': { background: '$tint', [forcedColors]: { outline: '2px solid' } },
});

interface SearchFieldProps {
  readonly name: string;
  readonly label: string;
  readonly typed: string;
  /** Undefined while they are being looked for. */
  readonly matches: Match[] | undefined;
  /** For when there are none. */
  readonly empty: string;
  readonly autoFocus?: boolean | undefined;
  onType(typed: string): void;
  onPick(id: string): void;
}

const reveal = (option: HTMLElement | null) => option?.scrollIntoView({ block: 'nearest' });

/** A field whose matches drop down beneath it. Arrow keys go through them, and Enter picks one. */
export function SearchField({
  name,
  label,
  typed,
  matches,
  empty,
  autoFocus,
  onType,
  onPick,
}: SearchFieldProps) {
  const listId = useId();
  const [isOpen, setOpen] = useState(false);
  const [moves, setMoves] = useState(0);
  const shown = isOpen ? (matches ?? []) : [];
  const index = Math.min(moves, shown.length - 1);

  function pick(id: string) {
    setOpen(false);
    setMoves(0);
    onType('');
    onPick(id);
  }

  function onKeyDown(event: KeyboardEvent) {
    const active = shown[index];
    if (event.key === 'ArrowDown' || event.key === 'ArrowUp') {
      setMoves(Math.max(0, index + (event.key === 'ArrowDown' ? 1 : -1)));
      setOpen(true);
    } else if (event.key === 'Enter' && (active || typed)) {
      if (active) pick(active.id);
    } else if (event.key === 'Escape' && active) setOpen(false);
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  return (
    <Field name={name} label={label}>
      {(control) => (
        <div style={{ position: 'relative' }}>
          <Input
            {...control}
            role="combobox"
            aria-autocomplete="list"
            aria-expanded={shown.length > 0}
            aria-controls={listId}
            aria-activedescendant={index < 0 ? undefined : `${listId}${index}`}
            autoComplete="off"
            autoFocus={autoFocus}
            maxLength={100}
            value={typed}
            onChange={({ target }) => {
              onType(target.value);
              setMoves(0);
              setOpen(true);
            }}
            onClick={() => setOpen(true)}
            onBlur={() => setOpen(false)}
            onKeyDown={onKeyDown}
          />
          <Matches
            id={listId}
            role="listbox"
            aria-label={label}
            hidden={shown.length === 0}
            onMouseDown={(event) => event.preventDefault()}
          >
            {shown.map(({ id, title, detail }, at) => (
              <Stack
                key={id}
                id={`${listId}${at}`}
                ref={at === index ? reveal : undefined}
                gap={0}
                role="option"
                aria-selected={at === index}
                onClick={() => pick(id)}
              >
                <Text strong>{title}</Text>
                <Hint>{detail}</Hint>
              </Stack>
            ))}
          </Matches>
          <Hint role="status">{typed && matches?.length === 0 && empty}</Hint>
        </div>
      )}
    </Field>
  );
}
