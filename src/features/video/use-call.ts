import { useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { ApiError } from '../../client/api-error';
import { send } from '../../client/send';
import type { Call, InputOf } from '../../contract/call';
import { controlRoom, exchangeAsDoctor, joinAsDoctor } from '../../contract/desk/consultations';
import { getDeskSession, staySignedIn } from '../../contract/desk/sign-in';
import { exchangeSignals, joinVideo } from '../../contract/video';
import { useHost, useSession } from '../../runtime/context';
import { expireSession } from '../../runtime/session';
import { refresh } from '../../runtime/use-query';
import { useSend } from '../../runtime/use-send';
import { createCall, type RoomCalls, type VideoCall } from './call/call';
import type { Side } from './call/call-state';

const STAY_EVERY = 60_000;

/** Not by `useSend`, which would show the loading bar every second and tell the host of each missed poll. */
function useRoomCalls(consultationId: string, side: Side): RoomCalls {
  const { api, code } = useHost();
  const session = useSession();

  async function ask<C extends Call>(call: C, input: InputOf<C>, signal: AbortSignal | undefined) {
    const { signIn } = session.getState();
    try {
      return await send(call, input, { api, code, signIn, signal });
    } catch (error) {
      if (signIn && error instanceof ApiError && error.status === 401) expireSession(session, signIn);
      throw error;
    }
  }

  const [join, exchange] =
    side === 'doctor' ? [joinAsDoctor, exchangeAsDoctor] : [joinVideo, exchangeSignals];
  return {
    join: (signal) => ask(join, { consultationId }, signal),
    exchange: (signals, signal) => ask(exchange, { ...signals, consultationId }, signal),
    control: (action, signal) => ask(controlRoom, { consultationId, action }, signal),
  };
}

/** A doctor who is talking presses no keys, and the desk would sign them out as idle. */
function useDeskKeptAwake(call: VideoCall) {
  const sendCall = useSend();
  const isNeeded = useStore(call.store, ({ peer }) => call.side === 'doctor' && !!peer);

  useEffect(() => {
    if (!isNeeded) return;
    const stay = () =>
      sendCall(staySignedIn, {}).then(
        () => refresh(getDeskSession),
        () => {},
      );
    void stay();
    const timer = setInterval(stay, STAY_EVERY);
    return () => clearInterval(timer);
  }, [isNeeded, sendCall]);
}

/** A call that lasts as long as the component does. */
export function useCall(consultationId: string, side: Side): VideoCall {
  const calls = useRoomCalls(consultationId, side);
  const [call] = useState(() => createCall(side, calls));
  useDeskKeptAwake(call);

  useEffect(() => {
    void call.devices.start();
    addEventListener('pagehide', call.leave);
    return () => {
      removeEventListener('pagehide', call.leave);
      call.leave();
    };
  }, [call]);

  return call;
}
