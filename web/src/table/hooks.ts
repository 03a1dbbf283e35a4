import { useEffect, useState } from "preact/hooks";
import { asDeclined, type Declined } from "../shared/transport";

export interface Answer<Value> {
  /** The last that came, which may be for an earlier request. */
  value: Value | undefined;
  failure: Declined | undefined;
  isCurrent: boolean;
}

/** Asks again whenever `request` changes, after `pause` milliseconds. A late answer to an old request is dropped. */
export function useAnswer<Value>(request: string, work: () => Promise<Value>, pause = 0): Answer<Value> {
  const [answer, setAnswer] = useState<{ request?: string; value?: Value; failure?: Declined }>({});
  useEffect(() => {
    let isWanted = true;
    const start = () =>
      work().then(
        (value) => isWanted && setAnswer({ request, value }),
        (error) => isWanted && setAnswer((last) => ({ ...last, request, failure: asDeclined(error) })),
      );
    const timer = setTimeout(start, pause);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [request]);
  const isCurrent = answer.request === request;
  return { value: answer.value, failure: isCurrent ? answer.failure : undefined, isCurrent };
}

/** Gives a way to run something that may be declined, whether it is running, and why it last failed. */
export function useAttempt() {
  const [state, setState] = useState<{ isBusy: boolean; failure?: Declined }>({ isBusy: false });
  const attempt = async (work: () => Promise<unknown>) => {
    setState({ isBusy: true });
    try {
      await work();
      setState({ isBusy: false });
    } catch (error) {
      setState({ isBusy: false, failure: asDeclined(error) });
    }
  };
  return { attempt, ...state, forget: () => setState({ isBusy: false }) };
}
