import { Fragment, type ReactNode, useState } from 'react';
import { useSearchParams } from 'wouter';
import type { WrittenBusiness } from '../../../domain/catalog/business-file';
import { withValue } from '../../../domain/catalog/paths';
import { textIn } from '../../../domain/language';
import { useShellText } from '../../../runtime/shell-text';
import { useLanguage } from '../../../runtime/text';
import { Button } from '../../../ui/button';
import { Choice } from '../../../ui/choice';
import { Icon } from '../../../ui/icon';
import { Hint, Stack, Text, Unseen } from '../../../ui/layout';
import { uploadIcon } from '../../../ui/more-icons';
import { Notice } from '../../../ui/notice';
import { Screen } from '../../../ui/screen';
import { Section } from '../../../ui/section';
import { ImportFlow } from '../imports/import-flow';
import { useDraft, useDraftBusiness } from '../settings/kit/draft';
import { SettingsForm } from '../settings/kit/settings-form';
import { CategoryList, ServiceList } from '../settings/pages/services';
import type { MenuName } from './starter-menus';
import {
  categoryOf,
  hasExamplePrice,
  hasMenu,
  nameOfStarter,
  starterMenus,
  withMenu,
  withoutMenu,
} from './starter-menus';
import { useSetupText } from './text';
import { useStep } from './use-step';

const menuNames = Object.keys(starterMenus) as MenuName[];

/** A typed service needs a category to go in. Clients see none that is empty. */
const firstCategory = ({ categories }: WrittenBusiness) =>
  categories?.length ? {} : { categories: [categoryOf('treatments')] };

function Menus({ children }: { readonly children: ReactNode }) {
  const t = useSetupText();
  const language = useLanguage();
  const { change, forgetFindings } = useDraft();
  const business = useDraftBusiness();
  // An open service keeps the text that was typed, so the lists start again when their rows shift.
  const [round, setRound] = useState(0);

  function toggle(name: MenuName, isOn: boolean) {
    const menu = (isOn ? withMenu : withoutMenu)(business, name);
    change((settings) => withValue(settings, ['business'], { ...settings.business, ...menu }));
    forgetFindings();
    setRound(round + 1);
  }

  return (
    <>
      <Section title={t('services.starters')}>
        <Hint>{t('services.startersHint')}</Hint>
        {menuNames.map((name) => (
          <Choice
            key={name}
            type="checkbox"
            checked={hasMenu(business, name)}
            onChange={({ target }) => toggle(name, target.checked)}
          >
            <Stack as="span" gap={0}>
              <Text as="span" strong>
                {textIn(categoryOf(name).name, language)}
              </Text>
              <Hint as="span">
                {starterMenus[name].map((each) => textIn(nameOfStarter(each), language)).join(' · ')}
              </Hint>
            </Stack>
          </Choice>
        ))}
        {business.services?.some(hasExamplePrice) && <Notice tone="accent">{t('services.examples')}</Notice>}
      </Section>
      {children}
      <Fragment key={round}>
        <ServiceList remarkOn={(service) => hasExamplePrice(service) && t('services.example')} />
        <CategoryList />
      </Fragment>
    </>
  );
}

function PriceListImport({ onLeave }: { onLeave(): void }) {
  const t = useSetupText();
  const shell = useShellText();
  const [isDone, setDone] = useState(false);
  return (
    <Screen
      name="setup-import"
      prose
      title={t('services.import')}
      action={isDone && shell('continue')}
      onSubmit={onLeave}
      onBack={onLeave}
    >
      <ImportFlow kind="services" onDone={() => setDone(true)} />
    </Screen>
  );
}

export function ServicesStep() {
  const t = useSetupText();
  const { screen, next } = useStep('services');
  const [search, setSearch] = useSearchParams();
  if (search.has('import')) return <PriceListImport onLeave={() => setSearch({})} />;

  return (
    <SettingsForm
      {...screen}
      startWith={firstCategory}
      onSaved={(_, { toImport }) => (toImport ? setSearch({ import: 'services' }) : next())}
    >
      {/* Enter presses a form's first submit button, and must mean Continue. */}
      <Unseen aria-hidden>
        <button type="submit" tabIndex={-1} />
      </Unseen>
      <Menus>
        <Section title={t('services.priceList')}>
          <Hint>{t('services.priceListHint')}</Hint>
          {/* An import adds to the settings in force, so what is typed is saved first. */}
          <Button type="submit" name="toImport" value="yes" css={{ alignSelf: 'flex-start' }}>
            <Icon path={uploadIcon} />
            {t('services.import')}
          </Button>
        </Section>
      </Menus>
    </SettingsForm>
  );
}
