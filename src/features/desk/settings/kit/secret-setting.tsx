import { useState } from 'react';
import { STORED } from '../../../../domain/catalog/values';
import { Button } from '../../../../ui/button';
import { FieldGroup, TextField } from '../../../../ui/field';
import { Hint, Row, Stack } from '../../../../ui/layout';
import { useText } from '../text';
import { type SettingProps, useSetting, useSettingField } from './draft';

/** The name of a secret that the server has, or one that has just been typed. */
export type Secret = string | { secret: string };

/** As a test takes it. */
export const useSecret = (at: string): Secret => useSetting<Secret>(at).value ?? { secret: '' };

/** A key or a private address. Once it is saved it can be replaced, but never seen. */
export function SecretSetting(props: SettingProps) {
  const t = useText();
  const { value, set, field } = useSettingField<Secret>(props);
  const [kept] = useState(typeof value === 'string' ? value : undefined);

  if (typeof value === 'string') {
    return (
      <FieldGroup {...field}>
        <Row spread wraps>
          <Hint>
            {value.startsWith(STORED) ? t('form.secretStored') : t('form.secretInVariable', { name: value })}
          </Hint>
          <Row gap={4}>
            <Button look="link" name={field.name} onClick={() => set({ secret: '' })}>
              {t('form.replace')}
            </Button>
            {field.optional && (
              <Button look="link" onClick={() => set(undefined)}>
                {t('form.remove')}
              </Button>
            )}
          </Row>
        </Row>
      </FieldGroup>
    );
  }
  return (
    <Stack gap={2} css={{ '> button': { alignSelf: 'flex-start' } }}>
      <TextField
        {...field}
        autoFocus={!!kept}
        autoComplete="off"
        autoCapitalize="off"
        spellCheck={false}
        value={value?.secret ?? ''}
        onChange={({ target: { value: secret } }) => set(secret ? { secret } : undefined)}
      />
      {kept && (
        <Button look="link" onClick={() => set(kept)}>
          {t('form.keepSecret')}
        </Button>
      )}
    </Stack>
  );
}
