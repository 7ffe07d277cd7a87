import { createContext, type ReactNode, use, useId, useState } from 'react';
import { hairline, styled } from '../../../../../styles/stitches';
import { keyOf } from '../../../../domain/catalog/changes';
import { type LocalizedText, textIn } from '../../../../domain/language';
import { freeKey, slugOf, wordsOf } from '../../../../domain/slug';
import { useShellText } from '../../../../runtime/shell-text';
import { useLanguage } from '../../../../runtime/text';
import { Button, IconButton } from '../../../../ui/button';
import { Card } from '../../../../ui/choice';
import { TextField } from '../../../../ui/field';
import { useFieldProblem } from '../../../../ui/form';
import { Icon, rightIcon } from '../../../../ui/icon';
import { Hint, Row, Stack, Text } from '../../../../ui/layout';
import { downIcon, upIcon } from '../../../../ui/more-icons';
import { Section } from '../../../../ui/section';
import { Spoken } from '../../../../ui/spoken';
import { useText } from '../text';
import { isInside, type SettingProps, useDraft, useSetting, useSettingField, Within } from './draft';
import { TextSetting } from './fields';
import { AddButton } from './groups';
import { WordingSetting } from './wording-setting';

const List = styled(Card, { '> * + *': { borderTop: hairline } });

const Opener = styled('button', {
  display: 'flex',
  flex: 1,
  alignItems: 'center',
  gap: '$2',
  minWidth: 0,
  minHeight: 52,
  padding: '$2 $3',
  border: 0,
  borderRadius: '$control',
  background: 'none',
  color: 'inherit',
  textAlign: 'start',
  cursor: 'pointer',
  '> svg': { color: '$muted' },
  '&[aria-expanded=true] > svg': { rotate: '90deg' },
});

/** The keys of an item's neighbors, while it is new. Afterwards other settings and bookings may go by its own. */
const NewItemContext = createContext<string[] | null>(null);

const SEARCH_FROM = 12;

interface ItemsProps<Item> extends SettingProps {
  /** The words on the button that adds one. */
  readonly add: string;
  /** Those on the button that removes one, where its name would not read well. */
  readonly removal?: string;
  /** Clients see the items in this order. */
  readonly ordered?: boolean;
  blank(): object;
  describe(
    item: Partial<Item>,
  ): [title: LocalizedText | undefined, ...details: (string | false | undefined)[]];
  onRemove?(item: Item): void;
  readonly children: ReactNode;
}

/** A section that lists things, each of which opens to show its fields. */
export function Items<Item>({
  add,
  removal,
  ordered,
  blank,
  describe,
  onRemove,
  children,
  ...props
}: ItemsProps<Item>) {
  const t = useText();
  const shell = useShellText();
  const language = useLanguage();
  const { findings, forgetFindings } = useDraft();
  const { value: items = [], set, path, field } = useSettingField<Item[]>(props, true);
  const problem = useFieldProblem(field.name);
  const [open, setOpen] = useState<{ index: number; isNew?: boolean } | undefined>(() => {
    const index = items.findIndex((item) => !describe(item)[0]);
    return index < 0 ? undefined : { index, isNew: true };
  });
  const [search, setSearch] = useState('');
  const id = useId();

  function rearrange(next: Item[], opened?: typeof open) {
    set(next);
    setOpen(opened);
    forgetFindings();
  }

  function move(index: number, by: number) {
    const others = items.filter((_, at) => at !== index);
    rearrange([
      ...others.slice(0, index + by),
      ...items.slice(index, index + 1),
      ...others.slice(index + by),
    ]);
    // The rows stay where they are, so the focus has to follow the item.
    document.getElementById(`${id} ${index + by} ${by}`)?.focus();
  }

  const rows = items.map((item, index) => {
    const [name, ...details] = describe(item);
    const title = textIn(name ?? '', language) || t('form.unnamed');
    const isOpen = open?.index === index || findings.some((each) => isInside(each, [...path, index]));
    if (!isOpen && !wordsOf(title).includes(wordsOf(search))) return null;
    const remove = () => {
      rearrange(items.filter((each) => each !== item));
      onRemove?.(item);
    };
    return (
      <div key={index}>
        <Row gap={0}>
          <Opener
            type="button"
            aria-expanded={isOpen}
            onClick={() => setOpen(isOpen ? undefined : { index })}
          >
            <Icon path={rightIcon} size={16} />
            <Stack as="span" gap={0}>
              <Text as="span" size="small" strong>
                {title}
              </Text>
              <Hint as="span">{details.filter(Boolean).join(' · ')}</Hint>
            </Stack>
          </Opener>
          {ordered &&
            !search &&
            items.length > 1 &&
            [-1, 1].map((by) => (
              <IconButton
                key={by}
                id={`${id} ${index} ${by}`}
                icon={by < 0 ? upIcon : downIcon}
                label={t(by < 0 ? 'form.moveUp' : 'form.moveDown', { name: title })}
                spent={!items[index + by]}
                onClick={() => move(index, by)}
              />
            ))}
        </Row>
        {isOpen && (
          <Stack role="group" aria-label={title} css={{ padding: '$2 $4 $4' }}>
            <NewItemContext
              value={
                open?.index === index && open.isNew
                  ? items.filter((each) => each !== item).map((each) => String(keyOf(each)))
                  : null
              }
            >
              <Within at={[index]}>{children}</Within>
            </NewItemContext>
            <Button css={{ alignSelf: 'flex-start', color: '$danger' }} onClick={remove}>
              {removal ?? (name ? t('form.removeItem', { name: title }) : shell('remove'))}
            </Button>
          </Stack>
        )}
      </div>
    );
  });

  return (
    <Section title={field.label}>
      {field.hint && <Hint>{field.hint}</Hint>}
      {problem && (
        <Text size="small" tone="danger" strong>
          {problem}
        </Text>
      )}
      {(items.length >= SEARCH_FROM || search) && (
        <TextField
          name="search"
          type="search"
          label={t('form.search')}
          value={search}
          onChange={({ target }) => setSearch(target.value)}
          onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
        />
      )}
      <Spoken>{search && !rows.some(Boolean) && <Hint>{t('form.noMatch')}</Hint>}</Spoken>
      {rows.some(Boolean) && (
        <Within at={props.at}>
          <List>{rows}</List>
        </Within>
      )}
      <AddButton
        name={field.name}
        onClick={() => rearrange([...items, blank() as Item], { index: items.length, isNew: true })}
      >
        {add}
      </AddButton>
    </Section>
  );
}

/** For a new item, until it has a name. */
export const newKey = (kind: string): string => `${kind}-${Math.random().toString(36).slice(2, 7)}`;

interface NameProps {
  readonly label: string;
  /** It is the same in every language, as a person's is. */
  readonly plain?: boolean;
  readonly at?: string;
  readonly keyAt?: string;
}

/** An item's name. A new item's key is made from it. */
export function NameSetting({ label, plain, at = 'name', keyAt = 'key' }: NameProps) {
  const taken = use(NewItemContext);
  const key = useSetting<string>(keyAt);
  function follow(name: LocalizedText) {
    const slug = slugOf(textIn(name, 'en'));
    if (taken && slug) key.set(freeKey(taken, slug));
  }
  return plain ? (
    <TextSetting at={at} label={label} onType={follow} />
  ) : (
    <WordingSetting at={at} label={label} onType={follow} />
  );
}

/** The key that links and files know an item by. It can be chosen only while the item is new. */
export function KeySetting({ at = 'key' }: { readonly at?: string }) {
  const t = useText();
  const { findings } = useDraft();
  const { path } = useSetting(at);
  const isFree = !!use(NewItemContext) || findings.some((each) => isInside(each, path));
  return <TextSetting at={at} label={t('form.key')} hint={t('form.keyHint')} readOnly={!isFree} />;
}
