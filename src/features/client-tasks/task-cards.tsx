import { useLocation } from 'wouter';
import { laterPaths } from '../../contract/later-paths';
import type { ClientTask } from '../../contract/next-steps';
import { paths } from '../../contract/paths';
import { virtualPaths } from '../../contract/virtual-paths';
import { useHost } from '../../runtime/context';
import { useFormat } from '../../runtime/format';
import { useTimeFormat } from '../../runtime/use-time-format';
import { CardButton } from '../../ui/choice';
import { Icon, rightIcon } from '../../ui/icon';
import { Hint, Stack, Text } from '../../ui/layout';
import { useText } from './text';

function pathOf({ task, on, id, consultationType }: ClientTask, code: string): string {
  if (on === 'consultation')
    return virtualPaths.consultation(code, { type: consultationType ?? 'service', id });
  if (task === 'bookConsultation') return virtualPaths.bookConsultation({ kind: on, id });
  if (on === 'booking') return task === 'signForms' ? laterPaths.procedures(id) : paths.appointment(id);
  return virtualPaths.program(code, id);
}

function Deadline({ time, timeZone }: { readonly time: number; readonly timeZone: string | undefined }) {
  return <Hint as="span">{useTimeFormat(timeZone)(time, 'moment')}</Hint>;
}

export function TaskCards({ tasks, onLeave }: { readonly tasks: readonly ClientTask[]; onLeave?(): void }) {
  const t = useText();
  const format = useFormat();
  const { code } = useHost();
  const [, navigate] = useLocation();

  function open(task: ClientTask) {
    onLeave?.();
    navigate(pathOf(task, code));
  }

  return (
    <Stack as="ul" gap={2}>
      {tasks.map((item) => (
        <li key={`${item.task} ${item.id}`}>
          <CardButton
            type="button"
            part="choice"
            pickable
            css={{ gap: '$2', padding: '$3' }}
            onClick={() => open(item)}
          >
            <Stack as="span" gap={0} grow>
              <Text as="span" size="small" strong>
                {t(`task.${item.task}`)}
              </Text>
              <Hint as="span">{format.text(item.name)}</Hint>
              {item.before && <Deadline time={item.before} timeZone={item.timeZone} />}
            </Stack>
            <Icon path={rightIcon} />
          </CardButton>
        </li>
      ))}
    </Stack>
  );
}
