import { Fragment, useState } from 'react';
import type { WrittenBusiness } from '../../../domain/catalog/business-file';
import { withValue } from '../../../domain/catalog/paths';
import { textIn } from '../../../domain/language';
import { useLanguage } from '../../../runtime/text';
import { Choice } from '../../../ui/choice';
import { Hint, Stack, Text } from '../../../ui/layout';
import { Notice } from '../../../ui/notice';
import { Section } from '../../../ui/section';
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

function Menus() {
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
      <Fragment key={round}>
        <ServiceList remarkOn={(service) => hasExamplePrice(service) && t('services.example')} />
        <CategoryList />
      </Fragment>
    </>
  );
}

export function ServicesStep() {
  const { screen, next } = useStep('services');
  return (
    <SettingsForm {...screen} startWith={firstCategory} onSaved={next}>
      <Menus />
    </SettingsForm>
  );
}
