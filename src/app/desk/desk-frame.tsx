import type { ReactNode } from 'react';
import { globalCss, styled } from '../../../styles/stitches';
import { besideSideBar } from '../../features/desk/window-sizes';
import { DeskHeader } from './desk-header';

// The card around every page of ours is in the widget's first download, which has no room for a case of the desk's.
const fillWindow = globalCss({
  '#desk > div:has([data-desk-frame])': {
    padding: 0,
    '> [part=base]': { maxWidth: 'none', minHeight: '100dvh', border: 0, borderRadius: 0 },
  },
});

const Frame = styled('div', {
  display: 'flex',
  flexDirection: 'column',
  flex: 1,
  [besideSideBar]: { flexDirection: 'row' },
});

/** Screens lay themselves out by the room that the side bar leaves. */
const Room = styled('div', {
  display: 'flex',
  flexDirection: 'column',
  flex: 1,
  minWidth: 0,
  containerType: 'inline-size',
});

export function DeskFrame({ children }: { readonly children: ReactNode }) {
  fillWindow();
  return (
    <Frame data-desk-frame>
      <DeskHeader />
      <Room>{children}</Room>
    </Frame>
  );
}
