// A double click must not act twice. By the time of its second half, something else may lie under the pointer.

/** Milliseconds and pixels within which a click is the second half of the one before. */
const SOON = 500;
const NEAR = 10;

type Click = Pick<MouseEvent, "timeStamp" | "clientX" | "clientY" | "detail">;

/** Gives a test that is told of every click which could act, and says whether to ignore it. */
export function slipDetector(): (click: Click) => boolean {
  let last: Click | null = null;
  return ({ timeStamp, clientX, clientY, detail }) => {
    const isNear = last && Math.hypot(clientX - last.clientX, clientY - last.clientY) <= NEAR;
    // The system counts slower double clicks too, for those who have set it so.
    if (last && isNear && (timeStamp - last.timeStamp < SOON || detail === 2)) return true;
    last = { timeStamp, clientX, clientY, detail };
    return false;
  };
}
