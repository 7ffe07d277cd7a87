import { paths } from '../../../../contract/paths';
import { providerCode } from '../../../../contract/widget-codes';
import type { WrittenBusiness } from '../../../../domain/catalog/business-file';
import { useScope } from '../../../../runtime/scope';
import { Button } from '../../../../ui/button';
import { Row, Text } from '../../../../ui/layout';
import { useText } from '../text';
import { useDraft, useSetting } from './draft';
import { FlagSetting } from './fields';

function pathToProvider({ code, providers = [] }: WrittenBusiness, key: string | undefined) {
  const provider = providers.find((each) => each.key === key);
  return provider?.hidden && paths.business(providerCode(code, provider));
}

/** A service that only hidden providers give is booked through the first one's widget. */
function pathToService(business: WrittenBusiness, key: string | undefined) {
  const service = business.services?.find((each) => each.key === key);
  if (!service?.hidden || service.addOn) return undefined;
  const givers = business.providers?.filter(({ services }) => services?.includes(service.key) ?? true) ?? [];
  const theirs = givers.every(({ hidden }) => hidden) && pathToProvider(business, givers[0]?.key);
  return `${theirs || paths.business(business.code)}?serviceids=${service.key}`;
}

/** The checkbox that hides a service or a provider and, once that is saved, the link that still books them. */
export function HiddenSetting({ of }: { readonly of: 'services' | 'providers' }) {
  const t = useText();
  const { toast } = useScope();
  const { business } = useDraft().saved;
  const { value: item } = useSetting<{ key: string; hidden?: boolean; addOn?: boolean }>('');
  const path =
    business && item?.hidden && (of === 'services' ? pathToService : pathToProvider)(business, item.key);
  const link = path && location.origin + path;

  async function copy(text: string) {
    try {
      await navigator.clipboard.writeText(text);
      toast(t('link.copied'));
    } catch {
      toast(t('link.notCopied'));
    }
  }

  return (
    <div>
      <FlagSetting
        at="hidden"
        label={t('services.hide')}
        hint={t(item?.addOn ? 'link.addOn' : `${of}.hideHint`)}
      />
      {link && (
        <Row spread css={{ paddingInline: '$3', borderRadius: '$control', background: '$wash' }}>
          <Text size="small" css={{ paddingBlock: '$2', overflowWrap: 'anywhere', userSelect: 'all' }}>
            {link}
          </Text>
          <Button look="link" css={{ flex: 'none' }} onClick={() => copy(link)}>
            {t('link.copy')}
          </Button>
        </Row>
      )}
    </div>
  );
}
