import { useMemo } from 'react';
import { isAddOn } from '../../blocks/booking-draft/selection';
import { QueryFailure } from '../../blocks/query/loaded';
import { listVirtualServices } from '../../contract/consultations';
import { openWidget } from '../../contract/widget';
import { type LocalizedText, textIn } from '../../domain/language';
import { HostContext, useHost } from '../../runtime/context';
import { useLanguage } from '../../runtime/text';
import { useQuery } from '../../runtime/use-query';
import { SelectField } from '../../ui/field';
import { labeledOptions } from '../../ui/options';
import type { Choosing } from './choices';
import { useText } from './text';

function Services({ choices: { element, code, service }, onChange }: Choosing) {
  const t = useText();
  const language = useLanguage();
  const virtual = element === 'consultation';
  const visits = useQuery(openWidget, virtual ? null : { code });
  // The cache does not tell one business's list from another's.
  const consultations = useQuery(listVirtualServices, virtual ? {} : null, { once: true });
  const services: { id: string; name: LocalizedText }[] | undefined =
    consultations.data?.consultations ?? visits.data?.services.filter((each) => !isAddOn(each));

  return (
    <>
      <SelectField
        name="service"
        label={t('service')}
        hint={virtual && services?.length === 0 ? t('noConsultations') : undefined}
        value={service}
        onChange={({ target }) => onChange({ service: target.value })}
      >
        <option value="">{t(element === 'next-available' ? 'firstService' : 'anyService')}</option>
        {service && !services?.some(({ id }) => id === service) && <option>{service}</option>}
        {labeledOptions(services ?? [], ({ name }) => textIn(name, language))}
      </SelectField>
      <QueryFailure query={virtual ? consultations : visits} />
    </>
  );
}

function Categories({ choices: { code, category }, onChange }: Choosing) {
  const t = useText();
  const language = useLanguage();
  const query = useQuery(openWidget, { code });
  const categories = query.data?.categories;
  return (
    <>
      <SelectField
        name="category"
        label={t('category')}
        value={category}
        onChange={({ target }) => onChange({ category: target.value })}
      >
        <option value="">{t('anyCategory')}</option>
        {category && !categories?.some(({ id }) => id === category) && <option>{category}</option>}
        {labeledOptions(categories ?? [], ({ name }) => textIn(name, language))}
      </SelectField>
      <QueryFailure query={query} />
    </>
  );
}

/** A service or, for the menu, a category. It asks the server as an element of the chosen business would. */
export function ServiceSelect(props: Choosing) {
  const { code, element } = props.choices;
  const page = useHost();
  const host = useMemo(() => ({ ...page, code }), [page, code]);
  return (
    <HostContext value={host}>
      {element === 'services' ? <Categories key={code} {...props} /> : <Services key={code} {...props} />}
    </HostContext>
  );
}
