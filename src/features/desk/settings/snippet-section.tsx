import { Loaded } from '../../../blocks/query/loaded';
import { CodeBox } from '../../../blocks/snippet/code-box';
import { snippetOf } from '../../../blocks/snippet/snippets';
import { describeServer } from '../../../contract/desk/first-run';
import { paths } from '../../../contract/paths';
import { useQuery } from '../../../runtime/use-query';
import { Row } from '../../../ui/layout';
import { Section } from '../../../ui/section';
import { useDesk } from '../context';
import { useSetupText } from '../setup/text';
import { useText } from './text';

/** What the builder writes when nothing is chosen, for the business that is open. */
export function SnippetSection() {
  const t = useText();
  const setup = useSetupText();
  const { code } = useDesk().business;
  return (
    <Section title={t('website.snippet')}>
      <Loaded query={useQuery(describeServer, {})} heights={[260]}>
        {({ publicUrl: api }) => (
          <CodeBox
            snippet={snippetOf('html', { element: 'booking', attributes: { code, api }, properties: {} })}
            hint={setup('snippet.hint')}
            look="outline"
            words={{
              copy: setup('snippet.copy'),
              copied: setup('snippet.copied'),
              notCopied: setup('snippet.notCopied'),
            }}
          />
        )}
      </Loaded>
      <Row gap={4} wraps css={{ fontSize: '$small' }}>
        <a href={paths.business(code)} target="_blank" rel="noreferrer">
          {t('website.page')}
        </a>
        <a href={`/builder?code=${code}`} target="_blank" rel="noreferrer">
          {t('website.builder')}
        </a>
      </Row>
    </Section>
  );
}
