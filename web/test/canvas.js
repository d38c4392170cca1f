// Reading the map as a user does: by its pixels.

/**
 * Waits until the pixels that have the colour of a kind in the legend meet a condition, and
 * returns their count and middle, in the page's coordinates.
 */
export async function spot(page, kind, holds = ({ count }) => count > 0) {
  const colour = await page.locator('#legend li', { hasText: kind }).locator('svg').evaluate((svg) => svg.getAttribute('stroke') ?? svg.getAttribute('fill'));
  const deadline = AbortSignal.timeout(20_000);
  for (;;) {
    const found = await page.evaluate(measure, colour);
    if (holds(found)) return found;
    if (deadline.aborted) throw new Error(`${kind} stays at ${JSON.stringify(found)}`);
  }
}

async function measure(colour) {
  await new Promise(requestAnimationFrame);
  const canvas = document.getElementById('map');
  const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
  const wanted = parseInt(colour.slice(1), 16);
  let [count, x, y] = [0, 0, 0];
  for (let i = 0; i < data.length / 4; i++) {
    if ((data[4 * i] << 16 | data[4 * i + 1] << 8 | data[4 * i + 2]) !== wanted) continue;
    [count, x, y] = [count + 1, x + i % canvas.width, y + Math.floor(i / canvas.width)];
  }
  const box = canvas.getBoundingClientRect();
  return { count, x: box.x + x / count, y: box.y + y / count, offCentre: Math.hypot(x / count - box.width / 2, y / count - box.height / 2) };
}

/** Returns how light the map is on average, from 0 to 255, once it has been drawn again. */
export const brightness = (page) => page.evaluate(async () => {
  await new Promise(requestAnimationFrame);
  const canvas = document.getElementById('map');
  const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
  return data.reduce((sum, value, i) => sum + (i % 4 === 1 ? value : 0), 0) / (data.length / 4);
});

/** Returns the texts that the map writes when it is next drawn. */
export const labels = (page) => page.evaluate(async () => {
  const context = document.getElementById('map').getContext('2d');
  const texts = new Set();
  await new Promise((resolve) => {
    context.fillText = (text, ...place) => {
      CanvasRenderingContext2D.prototype.fillText.call(context, text, ...place);
      texts.add(text);
      resolve();
    };
  });
  delete context.fillText;
  return [...texts];
});

/** Reports, for some places in metres, whether the light ground there has a warm tint. */
export const isPainted = (page, places) => page.evaluate(async (all) => {
  const { camera } = await import('./js/map/map.js');
  await new Promise(requestAnimationFrame);
  const context = document.getElementById('map').getContext('2d');
  return all.map(([x, y]) => {
    const [red, , blue] = context.getImageData(camera.left(x), camera.top(y), 1, 1).data;
    return red - blue > 8;
  });
}, places);
