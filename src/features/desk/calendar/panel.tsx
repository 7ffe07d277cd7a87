import { type ReactNode, useEffect, useEffectEvent, useId, useLayoutEffect, useRef } from 'react';
import { hairline, styled } from '../../../../styles/stitches';
import { Loaded } from '../../../blocks/query/loaded';
import { getDeskMenu } from '../../../contract/desk/menu';
import { WidgetContext } from '../../../runtime/context';
import { useShellText } from '../../../runtime/shell-text';
import { useQuery } from '../../../runtime/use-query';
import { Button, IconButton } from '../../../ui/button';
import { ErrorSummary, Form, type FormProps } from '../../../ui/form';
import { closeIcon } from '../../../ui/icon';
import { Hint, Row, Stack, Text } from '../../../ui/layout';
import { besideSideBar } from '../window-sizes';
import { PANEL_WIDTH } from './grid-styles';

const Side = styled('aside', {
  display: 'flex',
  flexDirection: 'column',
  flex: 1,
  minWidth: 0,
  background: '$surface',
  fontSize: '$small',
  '> header': {
    display: 'flex',
    alignItems: 'center',
    justifyContent: 'space-between',
    padding: '2px $1 2px $4',
    borderBottom: hairline,
  },
  '> header h2': { fontSize: '$large', lineHeight: 1.25 },
  [besideSideBar]: {
    flex: 'none',
    width: PANEL_WIDTH,
    borderLeft: hairline,
    boxShadow: '-6px 0 16px #0000000d',
    zIndex: 1,
  },
});

export const PanelBody = styled('div', {
  position: 'relative',
  display: 'flex',
  flexDirection: 'column',
  gap: '$3',
  flex: 1,
  padding: '$4',
  [besideSideBar]: { overflowY: 'auto', '> *': { flex: 'none' } },
});

/** Beside the calendar, which stays in use. On a phone it takes the calendar's place. */
export function Panel({ title, onClose, children }: { title: string; onClose(): void; children: ReactNode }) {
  const shell = useShellText();
  const id = useId();
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    // A field may have taken the focus already.
    if (!heading.current?.closest('aside')?.contains(document.activeElement)) heading.current?.focus();
  }, []);
  // Wherever the focus is, since a press on the calendar or on a button that then goes leaves it outside.
  const onKey = useEffectEvent(({ key, defaultPrevented }: KeyboardEvent) => {
    if (key === 'Escape' && !defaultPrevented && !document.querySelector('dialog[open], [data-ghost]'))
      onClose();
  });
  useEffect(() => {
    const listening = new AbortController();
    addEventListener('keydown', (event) => onKey(event), { signal: listening.signal });
    return () => listening.abort();
  }, []);
  return (
    <Side aria-labelledby={id}>
      <header>
        <h2 ref={heading} id={id} tabIndex={-1}>
          {title}
        </h2>
        <IconButton icon={closeIcon} label={shell('close')} onClick={onClose} />
      </header>
      {children}
    </Side>
  );
}

const Filling = styled(Form, { display: 'flex', flexDirection: 'column', flex: 1, minHeight: 0 });

const Foot = styled('div', {
  position: 'sticky',
  bottom: 0,
  display: 'grid',
  padding: '$3 $4',
  borderTop: hairline,
  background: '$surface',
});

export function PanelForm({ action, children, ...form }: FormProps & { readonly action: string }) {
  return (
    <Filling {...form}>
      <PanelBody>
        <ErrorSummary />
        {children}
      </PanelBody>
      <Foot>
        <Button look="primary" type="submit" busy={form.busy}>
          {action}
        </Button>
      </Foot>
    </Filling>
  );
}

/** Something that was picked from a search, with the way to take it out. */
export function Picked({ title, detail, onRemove }: { title: string; detail: string; onRemove(): void }) {
  const shell = useShellText();
  return (
    <Row spread gap={1} css={{ paddingLeft: '$3', borderRadius: '$control', background: '$wash' }}>
      <Stack gap={0} css={{ paddingBlock: 6 }}>
        <Text strong>{title}</Text>
        <Hint>{detail}</Hint>
      </Stack>
      <IconButton icon={closeIcon} label={`${shell('remove')} (${title})`} onClick={onRemove} />
    </Row>
  );
}

/** Gives a form the menu as staff see it, with what is hidden online. */
export function WithMenu({ children }: { readonly children: ReactNode }) {
  const menu = useQuery(getDeskMenu, {});
  if (menu.data) return <WidgetContext value={menu.data}>{children}</WidgetContext>;
  return (
    <PanelBody>
      <Loaded query={menu} heights={[69, 69, 69]}>
        {() => null}
      </Loaded>
    </PanelBody>
  );
}
