import { type ReactNode, useEffect, useRef } from 'react';
import { hairline, medium, styled, wide } from '../../styles/stitches';
import { Button, ignoreSecondClick } from './button';
import { ErrorSummary, Form, type FormProps } from './form';
import { Icon, leftIcon } from './icon';
import { Stack, Text } from './layout';
import { useScrollToTop } from './scroll-to-top';
import { useStage } from './stage';

export const Title = styled('h2', {
  fontSize: '$title',
  lineHeight: 1.25,
  letterSpacing: '-.02em',
  scrollMarginTop: 200,
});

export const gutter = { paddingInline: '$4', [medium]: { paddingInline: '$8' } };

const Page = styled(Form, { display: 'flex', flexDirection: 'column', flex: 1, minWidth: 0 });

const Content = styled('div', {
  display: 'flex',
  flexDirection: 'column',
  gap: '$5',
  flex: 1,
  paddingBlock: '$6',
  ...gutter,
  variants: {
    dense: { true: { gap: '$3', paddingBlock: '$4', [medium]: { gap: '$4', paddingBlock: '$6' } } },
    narrow: { true: { maxWidth: 560 } },
    prose: { true: { maxWidth: 680 } },
  },
});

const ActionBar = styled('div', {
  position: 'sticky',
  bottom: 0,
  zIndex: 1,
  display: 'flex',
  gap: '$2',
  paddingBlock: '$3',
  borderTop: hairline,
  background: '$surface',
  paddingInline: '$4',
  '> [part~=primary]': { flex: 1 },
  [medium]: { paddingInline: '$8', '> [part~=primary]': { flex: 'none', minWidth: 160, marginLeft: 'auto' } },
});

const Aside = styled('span', {
  alignSelf: 'center',
  marginLeft: 'auto',
  fontWeight: 600,
  fontVariantNumeric: 'tabular-nums',
  lineHeight: 1.2,
  textAlign: 'right',
  // It is there while empty, so that the first total is spoken too.
  '&:empty': { marginRight: '-$2' },
  [medium]: { '&& + [part~=primary]': { marginLeft: '$2' } },
  // The side panel shows it there, but this is still what a screen reader announces.
  [wide]: { opacity: 0 },
});

/** On a narrow phone, Back leaves its room to a running total. */
const arrowOnly = { '@container (max-width: 399px)': { gap: 0, paddingInline: 11, fontSize: 0 } };

/** Tells the app that a screen has appeared, so that it can move the focus and tell the host. */
export function useScreenHeading(name?: string) {
  const heading = useRef<HTMLHeadingElement>(null);
  const { onScreen } = useStage();
  useEffect(() => {
    if (heading.current) onScreen(heading.current, name);
  }, [name, onScreen]);
  return heading;
}

export interface ScreenProps extends FormProps {
  /** The step's name in `wellness-step`. */
  readonly name: string;
  readonly title: string;
  readonly lead?: ReactNode;
  /** Keeps a form to a readable width. */
  readonly narrow?: boolean;
  /** The same for long text, which reads well a little wider. */
  readonly prose?: boolean;
  /** Closer together, for a screen that should fit a phone whole. */
  readonly dense?: boolean;
  /** The words on the one filled button, which submits. */
  readonly action?: string | false | undefined;
  readonly actionDisabled?: boolean;
  /** A running total beside the action, where there is no room for a summary. */
  readonly aside?: ReactNode;
  readonly onBack?: (() => void) | undefined;
}

/** One heading, its content, and the bottom action bar. */
export function Screen(props: ScreenProps) {
  const {
    name,
    title,
    lead,
    narrow,
    prose,
    dense,
    action,
    actionDisabled,
    aside,
    onBack,
    children,
    ...form
  } = props;
  const { words } = useStage();
  const toTop = useScrollToTop();
  return (
    <Page {...form}>
      {toTop.marker}
      <Content narrow={narrow} prose={prose} dense={dense}>
        <Stack gap={1}>
          <Title ref={useScreenHeading(name)} tabIndex={-1}>
            {title}
          </Title>
          {lead && <Text tone="muted">{lead}</Text>}
        </Stack>
        <ErrorSummary />
        {children}
      </Content>
      {(action || onBack || toTop.button) && (
        <ActionBar>
          {onBack && (
            <Button
              look="quiet"
              css={{ flex: 'none', marginLeft: '-$2', paddingLeft: '$1', ...(!!aside && arrowOnly) }}
              onClick={onBack}
            >
              <Icon path={leftIcon} />
              {words('back')}
            </Button>
          )}
          {toTop.button}
          {aside !== undefined && <Aside role="status">{aside}</Aside>}
          {action && (
            <Button
              look="primary"
              type="submit"
              onClick={ignoreSecondClick}
              busy={form.busy}
              disabled={actionDisabled}
            >
              {action}
            </Button>
          )}
        </ActionBar>
      )}
    </Page>
  );
}
