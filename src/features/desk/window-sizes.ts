import { useSyncExternalStore } from 'react';

// The desk is the whole window, so its frame and its calendar follow the window and not a container.

const TABLET = '(min-width: 768px)';

export const besideSideBar = `@media ${TABLET}`;
export const withSideBarWords = '@media (min-width: 1180px)';

function onResize(notify: () => void) {
  const query = matchMedia(TABLET);
  query.addEventListener('change', notify);
  return () => query.removeEventListener('change', notify);
}

export const useIsPhone = () => useSyncExternalStore(onResize, () => !matchMedia(TABLET).matches);
