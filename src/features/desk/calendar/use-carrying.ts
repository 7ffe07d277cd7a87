import {
  type DragMoveEvent,
  MouseSensor,
  pointerWithin,
  TouchSensor,
  useSensor,
  useSensors,
} from '@dnd-kit/core';
import type { KeyboardEvent } from 'react';
import { type Column, isVisit, STEP, snapped, withinDay } from './columns';
import { PIXELS_A_MINUTE } from './grid-styles';
import type { Carried, useMove } from './use-move';

const nothing = () => undefined;
/** The library would speak English of ids. The grid says where a visit is itself. */
const silence = {
  announcements: { onDragStart: nothing, onDragOver: nothing, onDragEnd: nothing, onDragCancel: nothing },
  screenReaderInstructions: { draggable: '' },
};
const byMouse = { activationConstraint: { distance: 6 } };
// A finger that moves at once is scrolling.
const byTouch = { activationConstraint: { delay: 300, tolerance: 8 } };
/** A slow tap or a shaky click begins a drag, but is meant to open the visit. In pixels. */
const WOBBLE = 10;
const nearEdges = { threshold: { x: 0.04, y: 0.04 }, layoutShiftCompensation: false };

/** Turns a drag, or the arrow keys, into where a visit is carried. */
export function useCarrying(
  columns: Column[],
  { carried, carry, drop }: ReturnType<typeof useMove>,
  onOpen: (visitId: string) => void,
) {
  const sensors = useSensors(useSensor(MouseSensor, byMouse), useSensor(TouchSensor, byTouch));

  /** Which room a visit needs follows from its services, so it stays in that room's column. */
  const accepts = (from: Column, to: Column | undefined): to is Column => !!to && to.room === from.room;

  function draggedTo({ active, over, delta }: DragMoveEvent): Carried | undefined {
    const from = columns.find(({ items }) => items.some(({ id }) => id === active.id));
    const item = from?.items.find(({ id }) => id === active.id);
    if (!from || !item || !isVisit(item.subject) || !over) return undefined;
    const pointed = columns.find(({ key }) => key === over.id);
    const to = accepts(from, pointed) ? pointed : from;
    const shift = delta.y / PIXELS_A_MINUTE;
    const minute = Math.abs(shift) < STEP / 2 ? item.minute : snapped(to, item.minute + shift, item.id);
    return { item, visit: item.subject, to, minute };
  }

  function follow(event: DragMoveEvent) {
    const next = draggedTo(event);
    if (next?.to.key !== carried?.to.key || next?.minute !== carried?.minute) carry(next);
  }

  function letGo(event: DragMoveEvent) {
    const wanted = draggedTo(event);
    const isPress = Math.hypot(event.delta.x, event.delta.y) < WOBBLE;
    if (wanted && !isPress) return void drop(wanted);
    carry(undefined);
    if (wanted) onOpen(wanted.visit.id);
  }

  function steer(event: KeyboardEvent, picked: Carried) {
    const { key, shiftKey } = event;
    const step = shiftKey ? 5 : STEP;
    const beside = (by: number) => {
      const to = columns[columns.findIndex((column) => column.key === carried?.to.key) + by];
      return carried && accepts(picked.to, to) && carry({ ...carried, to });
    };
    const acts: Record<string, () => unknown> = carried
      ? {
          ArrowUp: () => carry({ ...carried, minute: withinDay(carried.minute - step) }),
          ArrowDown: () => carry({ ...carried, minute: withinDay(carried.minute + step) }),
          ArrowLeft: () => beside(-1),
          ArrowRight: () => beside(1),
          Enter: () => drop(carried),
          ' ': () => drop(carried),
          Escape: () => carry(undefined),
        }
      : { ' ': () => carry(picked) };
    if (!acts[key]) return;
    event.preventDefault();
    event.stopPropagation();
    if (!carried?.isDropped) acts[key]();
    requestAnimationFrame(() =>
      document.querySelector('[data-ghost]')?.scrollIntoView({ block: 'nearest', inline: 'nearest' }),
    );
  }

  const dragging = {
    sensors,
    collisionDetection: pointerWithin,
    autoScroll: nearEdges,
    accessibility: silence,
    onDragMove: follow,
    onDragOver: follow,
    onDragEnd: letGo,
    onDragCancel: () => carry(undefined),
  };
  return { dragging, steer };
}
