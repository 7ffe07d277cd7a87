import type { HeldPackage } from '../../contract/bill';
import { useFormat } from '../../runtime/format';
import { Choice } from '../../ui/choice';
import { Hint, Stack, Text } from '../../ui/layout';
import { usePackageText } from './text';
import { useLastDayText } from './use-last-day';

interface PackageUseProps {
  readonly packages: HeldPackage[];
  readonly isUsed: boolean;
  onChange(isUsed: boolean): void;
}

/** Says that a package pays for a booking, and lets it be kept for another. */
export function PackageUse({ packages, isUsed, onChange }: PackageUseProps) {
  const t = usePackageText();
  const format = useFormat();
  const lastDayText = useLastDayText();
  return (
    <Choice
      type="checkbox"
      name="usePackages"
      checked={isUsed}
      onChange={({ target }) => onChange(target.checked)}
    >
      <Stack gap={0}>
        <Text strong>
          {t('use', { names: [...new Set(packages.map(({ name }) => format.text(name)))].join(', ') })}
        </Text>
        {packages.flatMap((held) =>
          held.services.map(({ id, name, left, count }) => (
            <Hint key={held.id + id}>
              {t('before', { name: format.text(name), left, of: count })}
              {held.lastDay && (
                <>
                  <br />
                  {lastDayText(held)}
                </>
              )}
            </Hint>
          )),
        )}
      </Stack>
    </Choice>
  );
}
