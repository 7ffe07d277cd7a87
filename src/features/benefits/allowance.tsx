import type { Plan } from '../../contract/benefits';
import { useWidget } from '../../runtime/context';
import { useFormat } from '../../runtime/format';
import { IconLine } from '../../ui/icon-line';
import { Stack } from '../../ui/layout';
import { checkIcon } from '../../ui/more-icons';
import { useText } from './text';

/** Credits and services: what a plan gives each cycle, or what a member has left. */
export function Allowance({ credits, services }: Pick<Plan, 'credits' | 'services'>) {
  const t = useText();
  const format = useFormat();
  const catalog = useWidget().services;
  return (
    <Stack gap={1}>
      {credits && (
        <IconLine icon={checkIcon}>
          {t('credits', { count: credits.count, value: format.money(credits.value, 'tag') })}
        </IconLine>
      )}
      {services.map(({ id, count }) => {
        const service = catalog.find((each) => each.id === id);
        return (
          service && (
            <IconLine key={id} icon={checkIcon}>
              {count} × {format.text(service.name)}
            </IconLine>
          )
        );
      })}
    </Stack>
  );
}
