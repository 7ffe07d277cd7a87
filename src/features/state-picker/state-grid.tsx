import { useId, useState } from 'react';
import { styled } from '../../../styles/stitches';
import type { ChildBusiness } from '../../contract/widget';
import { plainText } from '../../domain/plain-text';
import { useShellText } from '../../runtime/shell-text';
import { Choice } from '../../ui/choice';
import { Input } from '../../ui/input';
import { Hint, Stack, Text } from '../../ui/layout';
import { Screen } from '../../ui/screen';
import { useSettled } from '../../ui/use-settled';
import { useText } from './text';

const Grid = styled('div', {
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fill, minmax(200px, 1fr))',
  gap: '$3',
});

interface StateGridProps {
  readonly businesses: readonly ChildBusiness[];
  readonly onBack?: (() => void) | undefined;
  onContinue(business: ChildBusiness): void;
}

/** A searchable choice of the businesses under one parent. */
export function StateGrid({ businesses, onBack, onContinue }: StateGridProps) {
  const t = useText();
  const shell = useShellText();
  const searchId = useId();
  const [typed, setTyped] = useState('');
  const search = useSettled(typed);
  const [code, setCode] = useState(businesses.length === 1 ? businesses[0]?.code : undefined);

  const shown = businesses
    .filter(({ name, state }) =>
      [name, state.name, state.abbreviation].some((text) => plainText(text).includes(plainText(search))),
    )
    .sort((one, other) => one.state.name.localeCompare(other.state.name));
  const chosen = shown.find((business) => business.code === code);

  return (
    <Screen
      name="state"
      title={t('title')}
      lead={t('lead')}
      action={shell('continue')}
      actionDisabled={!chosen}
      onSubmit={() => chosen && onContinue(chosen)}
      onBack={onBack}
    >
      {businesses.length > 1 && (
        <Stack gap={1} part="field">
          <Text as="label" htmlFor={searchId} size="small" css={{ fontWeight: 500 }}>
            {t('search')}
          </Text>
          <Input
            id={searchId}
            part="input"
            type="search"
            autoComplete="off"
            value={typed}
            onChange={(event) => setTyped(event.target.value)}
          />
        </Stack>
      )}
      <Grid role="radiogroup" aria-label={t('title')}>
        {shown.map((business) => (
          <Choice
            key={business.code}
            part="state"
            name="state"
            checked={business === chosen}
            onChange={() => setCode(business.code)}
          >
            <Stack gap={0}>
              <Text strong>{business.state.name}</Text>
              <Hint>{business.name}</Hint>
            </Stack>
          </Choice>
        ))}
      </Grid>
      <Text role="status" tone="muted">
        {shown.length === 0 && t('noMatch', { search })}
      </Text>
    </Screen>
  );
}
