import { useState } from 'react';
import { useSearchParams } from 'wouter';
import { Loaded } from '../../blocks/query/loaded';
import { Pager } from '../../blocks/query/pager';
import { laterPaths } from '../../contract/later-paths';
import { paths } from '../../contract/paths';
import { getProvider, listReviews, REVIEWS_PER_PAGE } from '../../contract/providers';
import { useGoBack } from '../../runtime/use-go-back';
import { useQuery } from '../../runtime/use-query';
import { Screen } from '../../ui/screen';
import { ReviewList } from './review-list';
import { useText } from './text';

export function ProviderReviews({ id }: { readonly id: string }) {
  const t = useText();
  const goBack = useGoBack();
  const back = useSearchParams()[0].get('back');
  const [page, setPage] = useState(1);
  const provider = useQuery(getProvider, { id });
  const query = useQuery(listReviews, { providerId: id, page }, { keepPreviousData: true });

  return (
    <Loaded query={provider} screen heights={[56, 80, 80, 80]}>
      {({ name }) => (
        <Screen
          name="provider-reviews"
          title={t('reviews')}
          lead={name}
          onBack={() => goBack(back?.startsWith(paths.home) ? back : laterPaths.provider(id))}
        >
          <Loaded query={query} heights={[80, 80, 80]}>
            {({ reviews, total }) => (
              <>
                <ReviewList reviews={reviews} />
                <Pager page={page} size={REVIEWS_PER_PAGE} total={total} onPage={setPage} />
              </>
            )}
          </Loaded>
        </Screen>
      )}
    </Loaded>
  );
}
