// Following a press until the button comes up.

const leastDragPx = 4;

/**
 * @param {PointerEvent} press
 * @param {{move: (event: PointerEvent) => void, end: (event?: PointerEvent) => void}} handlers
 *   They are called only once the pointer has moved. end gets no event if Esc, or the system, has called the drag off.
 */
export function drag(press, { move, end }) {
  const stop = new AbortController();
  const options = { signal: stop.signal, capture: true };
  let moved = false;
  const finish = (/** @type {PointerEvent | undefined} */ event) => {
    stop.abort();
    if (moved) end(event);
  };
  addEventListener('pointermove', (event) => {
    moved ||= Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) > leastDragPx;
    if (moved) move(event);
  }, options);
  addEventListener('pointerup', finish, options);
  addEventListener('pointercancel', () => finish(undefined), options);
  addEventListener('keydown', (event) => {
    if (event.key !== 'Escape') return;
    event.stopPropagation();
    finish(undefined);
  }, options);
}
