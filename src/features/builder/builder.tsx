import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { hairline, medium, styled, wide } from '../../../styles/stitches';
import type { BuilderOffer } from '../../contract/builder';
import { Hint, Row, Stack } from '../../ui/layout';
import { Notice } from '../../ui/notice';
import { Title } from '../../ui/screen';
import { BehaviorControls } from './behavior-controls';
import { type Choices, entryFor, readChoices, SAMPLE_TOKEN, writeChoices } from './choices';
import { CodeScreen } from './code-screen';
import { ContentControls } from './content-controls';
import { embedOf } from './embed';
import { LookControls } from './look-controls';
import { Preview } from './preview';
import { SnippetPanel } from './snippet-panel';
import { useText } from './text';

/** Safari throws when a page rewrites its address too often, as dragging a slider would. */
const ADDRESS_DELAY = 400;

const padded = { padding: '$5 $4', [medium]: { padding: '$5 $6' } };

const Header = styled('header', { ...padded, paddingTop: '$3', borderBottom: hairline });

const Panes = styled('div', {
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  flex: 1,
  h2: { fontSize: '$large' },
  [wide]: { gridTemplateColumns: '368px minmax(0, 1fr)' },
});

/** Scrolls by itself, so that the preview stays in view beside any control. */
const Sidebar = styled('div', {
  [wide]: { position: 'sticky', top: 0, maxHeight: '100dvh', overflowY: 'auto', scrollbarWidth: 'thin' },
});

const Group = styled('section', Stack, { ...padded, '& + &': { borderTop: hairline } });

const Results = styled('div', {
  ...padded,
  borderTop: hairline,
  background: '$wash',
  [wide]: { borderTop: 0, borderLeft: hairline },
});

const groups = { content: ContentControls, look: LookControls, behavior: BehaviorControls };

function Workbench({ offer }: { readonly offer: BuilderOffer }) {
  const t = useText();
  const [choices, setChoices] = useState(() => readChoices(location.search, offer));
  const change = (changed: Partial<Choices>) => setChoices((before) => ({ ...before, ...changed }));
  const embed = useMemo(
    () => embedOf({ ...choices, code: entryFor(choices, offer)?.code ?? '' }, offer.api),
    [choices, offer],
  );

  // The address keeps the choices, for a reload or for a colleague.
  useEffect(() => {
    const timer = setTimeout(
      () => history.replaceState(null, '', writeChoices(choices, offer)),
      ADDRESS_DELAY,
    );
    return () => clearTimeout(timer);
  }, [choices, offer]);

  return (
    <Panes>
      <Sidebar>
        {(['content', 'look', 'behavior'] as const).map((name) => {
          const Controls = groups[name];
          return (
            <Group key={name} aria-labelledby={name}>
              <h2 id={name}>{t(`groups.${name}`)}</h2>
              <Controls offer={offer} choices={choices} onChange={change} />
            </Group>
          );
        })}
      </Sidebar>
      <Results>
        <Stack gap={6}>
          {embed.attributes.code === SAMPLE_TOKEN ? (
            <Notice tone="accent">{t('rsvp.noPreview')}</Notice>
          ) : (
            <Preview embed={embed} />
          )}
          <SnippetPanel embed={embed} />
        </Stack>
      </Results>
    </Panes>
  );
}

interface BuilderProps {
  readonly offer: BuilderOffer;
  /** The control for the page's own language. */
  readonly languageChoice: ReactNode;
}

export function Builder({ offer, languageChoice }: BuilderProps) {
  const t = useText();
  const title = t('title');
  useEffect(() => {
    document.title = title;
  }, [title]);

  return (
    <>
      <Header>
        <Row spread gap={0}>
          <Title as="h1">{title}</Title>
          {languageChoice}
        </Row>
        <Hint>{t('lead')}</Hint>
      </Header>
      {offer.unknownCode || offer.businesses.length === 0 ? (
        <CodeScreen unknownCode={offer.unknownCode} />
      ) : (
        <Workbench offer={offer} />
      )}
    </>
  );
}
