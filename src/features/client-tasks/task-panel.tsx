import { useEffect, useId, useState } from 'react';
import { hairline, styled, wide } from '../../../styles/stitches';
import { listClientTasks } from '../../contract/next-steps';
import { useErrorText } from '../../runtime/error-text';
import { useScope } from '../../runtime/scope';
import { useQuery } from '../../runtime/use-query';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { Row, Stack } from '../../ui/layout';
import { gutter } from '../../ui/screen';
import { TaskCards } from './task-cards';
import { useText } from './text';

const Panel = styled('section', Stack, {
  paddingBlock: '$4',
  ...gutter,
  borderBottom: hairline,
  background: '$wash',
  'li + li': { display: 'none' },
  [wide]: { padding: '$6 $5', 'li + li': { display: 'block' } },
});

/** All that waits for the client. Where there is no room for the list, its first item and a way to the rest. */
export function TaskPanel() {
  const t = useText();
  const titleId = useId();
  const { toast } = useScope();
  const errorText = useErrorText();
  const [isOpen, setOpen] = useState(false);
  const { data, error } = useQuery(listClientTasks, {});
  const failure = !data && error && errorText(error);

  useEffect(() => {
    if (failure) toast(failure);
  }, [failure, toast]);

  const tasks = data?.tasks ?? [];
  if (tasks.length === 0) return null;
  return (
    <>
      <Panel gap={3} aria-labelledby={titleId}>
        <Row spread>
          <h2 id={titleId}>{t('title')}</h2>
          {tasks.length > 1 && (
            <Button
              look="link"
              aria-haspopup="dialog"
              css={{ [wide]: { display: 'none' } }}
              onClick={() => setOpen(true)}
            >
              {t('more', { number: tasks.length - 1 })}
            </Button>
          )}
        </Row>
        <TaskCards tasks={tasks} />
      </Panel>
      {isOpen && (
        <Dialog title={t('title')} onClose={() => setOpen(false)}>
          <TaskCards tasks={tasks} onLeave={() => setOpen(false)} />
        </Dialog>
      )}
    </>
  );
}
