import { useGoToStep, useSelection } from '../../blocks/visit/use-selection';
import { listPeople } from '../../contract/people';
import { useClientId } from '../../runtime/context';
import { useShellText } from '../../runtime/shell-text';
import { useQuery } from '../../runtime/use-query';
import { Button } from '../../ui/button';
import { IconLine } from '../../ui/icon-line';
import { Hint, Stack, Text } from '../../ui/layout';
import { noteIcon, peopleIcon } from '../../ui/more-icons';
import { useText } from './text';

/** Who the visit is for and the note, which the summary leaves out. */
export function VisitNotes() {
  const t = useText();
  const shell = useShellText();
  const goTo = useGoToStep();
  const clientId = useClientId();
  const { attendees, entries, choose } = useSelection();
  const people = useQuery(listPeople, {}).data ?? [];
  const coming = attendees.length > 0 ? attendees.map(({ personId }) => personId) : [clientId];
  const names = people
    .filter(({ id }) => coming.includes(id))
    .map((each) => `${each.firstName} ${each.lastName}`);

  function choosePeople() {
    choose({ forOthers: true });
    goTo('people');
  }

  return (
    <Stack>
      <IconLine
        icon={peopleIcon}
        action={
          <Button look="link" aria-label={t('who.change')} onClick={choosePeople}>
            {shell('change')}
          </Button>
        }
      >
        <Text strong>{t('who.title')}</Text>
        <Hint>{names.join(', ') || '…'}</Hint>
      </IconLine>
      {entries.note?.trim() && (
        <IconLine
          icon={noteIcon}
          action={
            <Button look="link" aria-label={t('note.change')} onClick={() => goTo('note')}>
              {shell('change')}
            </Button>
          }
        >
          <Text strong>{t('note.title')}</Text>
          <Hint css={{ whiteSpace: 'pre-line' }}>{entries.note}</Hint>
        </IconLine>
      )}
    </Stack>
  );
}
