import { useState } from 'react';
import { hairline, styled } from '../../../../../styles/stitches';
import { Loaded } from '../../../../blocks/query/loaded';
import { getMailTexts } from '../../../../contract/desk/mail-settings';
import { plainText } from '../../../../domain/plain-text';
import { useQuery } from '../../../../runtime/use-query';
import { Card } from '../../../../ui/choice';
import { FieldRow, SelectField, TextField } from '../../../../ui/field';
import { Hint, Stack } from '../../../../ui/layout';
import { labeledOptions } from '../../../../ui/options';
import { Spoken } from '../../../../ui/spoken';
import { LanguageTabs } from '../forms/language-tabs';
import { isInside, useDraft, useDraftBusiness } from '../kit/draft';
import { useHeld } from '../kit/use-held';
import { type MailText, MailTextRow } from './mail-text-row';
import { useText } from './text';

const List = styled(Card, { '> *': { padding: '$3 $4' }, '> * + *': { borderTop: hairline } });

/** A text is under the first topic that its key fits. */
const topicKeys = {
  staff: /^mail\.(staff|doctor|programStaff|payout|support\.staff)\.|\.staff$/,
  shared: /^mail\.(\w+$|facts|links|calendar|benefits)|^prices\./,
  series: /^series-notices\./,
  waitlist: /^waitlist-notices\./,
  payments: /^(mail-bill|approval-mail|mail\.(cardTrouble|refundWaiting|refunded|feeWaived))\./,
  consultations: /^mail\.consultation\./,
  programs: /^mail\.program\./,
  memberships: /^mail\.membership\./,
  shop: /^(shop-mail|mail\.giftCard)\./,
  accounts: /^mail\.(code|account|invitation|support)\./,
};
const topics = [
  'visits',
  'series',
  'waitlist',
  'payments',
  'consultations',
  'programs',
  'memberships',
  'shop',
  'accounts',
  'staff',
  'shared',
  'changed',
] as const;
type Topic = (typeof topics)[number];

const topicOf = (key: string) =>
  Object.entries(topicKeys).find(([, keys]) => keys.test(key))?.[0] ?? 'visits';
/** The texts of one mail differ only in the ends of their keys. */
const mailOf = (key: string) => key.replace(/(\.heading)?\.\w+$/, '');

interface TextsProps {
  readonly texts: MailText[];
  readonly topic: Topic;
  readonly search: string;
}

function Texts({ texts, topic, search }: TextsProps) {
  const t = useText();
  const { findings } = useDraft();
  // Rows are chosen by the wording as it was when the list was drawn, so none vanishes while it is typed in.
  const drawn = `${topic} ${search}`;
  const replaced = useHeld(drawn, useDraftBusiness().mail?.wording ?? {});
  const isWanted = ({ key, text }: MailText) =>
    search
      ? plainText(JSON.stringify([key, text, replaced[key]])).includes(search)
      : topic === 'changed'
        ? key in replaced
        : topicOf(key) === topic;
  // One with a mistake joins them, and stays once that is put right.
  const faulted = useHeld(drawn, new Set<string>());
  for (const { key } of texts)
    if (findings.some((each) => isInside(each, ['business', 'mail', 'wording', key]))) faulted.add(key);
  const shown = texts.filter((each) => isWanted(each) || faulted.has(each.key));

  return (
    <>
      {shown.length > 0 && (
        <Stack key={drawn}>
          {[...new Set(shown.map(({ key }) => mailOf(key)))].map((mail) => (
            <List key={mail}>
              {shown.map(
                (each) => mailOf(each.key) === mail && <MailTextRow key={each.key} mailText={each} />,
              )}
            </List>
          ))}
        </Stack>
      )}
      <Spoken>{shown.length === 0 && <Hint>{t(search ? 'noneFound' : 'noneChanged')}</Hint>}</Spoken>
    </>
  );
}

/** Every text of every mail, with a card for each mail. */
export function MailWording() {
  const t = useText();
  const query = useQuery(getMailTexts, {});
  const [topic, setTopic] = useState<Topic>('visits');
  const [typed, setTyped] = useState('');
  const search = plainText(typed);

  function choose(chosen: Topic) {
    setTopic(chosen);
    setTyped('');
  }

  return (
    <>
      <FieldRow>
        <SelectField
          name="topic"
          label={t('topic')}
          value={topic}
          onChange={({ target }) => choose(target.value as Topic)}
        >
          {labeledOptions(topics, (each) => t(`topics.${each}`))}
        </SelectField>
        <TextField
          name="search"
          type="search"
          label={t('search')}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
          onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
        />
      </FieldRow>
      <LanguageTabs label={t('language')} />
      <Loaded query={query} heights={[220, 220]}>
        {({ texts }) => <Texts {...{ texts, topic, search }} />}
      </Loaded>
    </>
  );
}
