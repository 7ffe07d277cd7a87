import type { ClientDocument } from '../../contract/documents';
import { Emblem } from '../../ui/alert-screen';
import { CardButton } from '../../ui/choice';
import { Icon, rightIcon } from '../../ui/icon';
import { Hint, Stack, Text } from '../../ui/layout';
import { noteIcon, pictureIcon } from '../../ui/more-icons';
import { useDocumentFacts } from './use-document-facts';

export function DocumentRows({
  documents,
  onOpen,
}: {
  readonly documents: readonly ClientDocument[];
  onOpen(id: string): void;
}) {
  const factsOf = useDocumentFacts();
  return (
    <Stack as="ul" gap={2}>
      {documents.map((each) => (
        <li key={each.id}>
          <CardButton type="button" part="choice" pickable onClick={() => onOpen(each.id)}>
            <Emblem plain>
              <Icon path={each.contentType.startsWith('image/') ? pictureIcon : noteIcon} size={24} />
            </Emblem>
            <Stack as="span" gap={0} grow>
              <Text as="span" strong>
                {each.name}
              </Text>
              <Hint as="span">{factsOf(each)}</Hint>
            </Stack>
            <Icon path={rightIcon} />
          </CardButton>
        </li>
      ))}
    </Stack>
  );
}
