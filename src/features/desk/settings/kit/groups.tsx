import { type ReactNode, useRef, useState } from 'react';
import { hairline, styled } from '../../../../../styles/stitches';
import { Button, IconButton } from '../../../../ui/button';
import { FieldGroup } from '../../../../ui/field';
import { closeIcon, Icon, plusIcon } from '../../../../ui/icon';
import { Row, Stack } from '../../../../ui/layout';
import { useText } from '../text';
import { type SettingProps, useDraft, useSettingField, Within } from './draft';
import { Switch } from './fields';

interface GroupProps extends SettingProps {
  readonly children: ReactNode;
}

/** Fields under one label, with paths from `at`. */
export function Group({ children, ...props }: GroupProps) {
  const { field } = useSettingField(props, true);
  return (
    <FieldGroup {...field} optional={false}>
      <Within at={props.at}>
        <Stack>{children}</Stack>
      </Within>
    </FieldGroup>
  );
}

const Inset = styled(Stack, { margin: '$2 0 0 9px', paddingLeft: '$4', borderLeft: hairline });

/** Settings that a checkbox switches on. Switching them off and on again loses nothing. */
export function Optional({
  blank,
  onSwitch,
  children,
  ...props
}: GroupProps & { readonly blank: object; onSwitch?(isOn: boolean): void }) {
  const {
    value,
    set,
    field: { optional: _, ...field },
  } = useSettingField<object>(props, true);
  const last = useRef(value);
  function toggle(isOn: boolean) {
    last.current = value ?? last.current;
    set(isOn ? (last.current ?? blank) : undefined);
    onSwitch?.(isOn);
  }
  return (
    <div>
      <Switch {...field} checked={!!value} onChange={({ target }) => toggle(target.checked)} />
      {value && (
        <Within at={props.at}>
          <Inset>{children}</Inset>
        </Within>
      )}
    </div>
  );
}

export function AddButton({
  name,
  onClick,
  children,
}: {
  readonly name?: string;
  onClick(): void;
  readonly children: ReactNode;
}) {
  return (
    <Button name={name} css={{ alignSelf: 'flex-start' }} onClick={onClick}>
      <Icon path={plusIcon} />
      {children}
    </Button>
  );
}

/** A short list, with the fields of every entry in view. */
export function Rows({
  blank,
  add,
  children,
  ...props
}: GroupProps & { readonly blank: unknown; readonly add: string }) {
  const t = useText();
  const { forgetFindings } = useDraft();
  const { value = [], set, field } = useSettingField<unknown[]>(props, true);
  // Fields keep the text that was typed, so they start again when their places shift.
  const [round, setRound] = useState(0);
  function remove(index: number) {
    set(value.filter((_, at) => at !== index));
    forgetFindings();
    setRound(round + 1);
  }
  return (
    <FieldGroup {...field} optional={false}>
      <Stack gap={3}>
        <Within at={props.at}>
          {[...value.keys()].map((index) => (
            <Row key={`${round} ${index}`} gap={1} css={{ alignItems: 'flex-end' }}>
              <Stack grow gap={3}>
                <Within at={index}>{children}</Within>
              </Stack>
              <IconButton
                icon={closeIcon}
                label={t('form.removeRow', { name: field.label, number: index + 1 })}
                onClick={() => remove(index)}
              />
            </Row>
          ))}
        </Within>
        <AddButton name={field.name} onClick={() => set([...value, blank])}>
          {add}
        </AddButton>
      </Stack>
    </FieldGroup>
  );
}
