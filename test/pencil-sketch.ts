import { createCanvas } from '@napi-rs/canvas';

/** A photograph of two islands in uneven pencil on tinted paper, lit from one side, with hills, a river and a word. */
export function pencilSketch(width = 1400, height = 1000) {
  let state = 7;
  const random = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  const canvas = createCanvas(width, height);
  const pen = canvas.getContext('2d');
  pen.scale(width / 1400, height / 1000);
  const light = pen.createLinearGradient(0, 0, 1400, 1000);
  light.addColorStop(0, '#efe4c8');
  light.addColorStop(1, '#b9ab8c');
  pen.fillStyle = light;
  pen.fillRect(0, 0, 1400, 1000);
  for (let speck = 0; speck < 20_000; speck++) {
    pen.fillStyle = `rgba(80, 60, 30, ${0.08 * random()})`;
    pen.fillRect(1400 * random(), 1000 * random(), 2, 2);
  }
  const pencil = (points) =>
    points.slice(1).forEach(([x, y], index) => {
      pen.strokeStyle = `rgba(55, 55, 62, ${0.55 + 0.22 * Math.sin(index / 17) + 0.2 * random()})`;
      pen.lineWidth = 1.6 + 1.4 * random();
      pen.beginPath();
      pen.moveTo(...points[index]);
      pen.lineTo(x, y);
      pen.stroke();
    });
  const coast = (x, y, across, down) =>
    // It stops a little short of where it began.
    Array.from({ length: 399 }, (_, step) => {
      const angle = (2 * Math.PI * step) / 400;
      const radius = 1 + 0.2 * Math.sin(3 * angle + x) + 0.1 * Math.sin(7 * angle) + 0.04 * Math.sin(19 * angle);
      return [x + across * radius * Math.cos(angle) + random(), y + down * radius * Math.sin(angle) + random()];
    });
  pencil(coast(560, 480, 380, 300));
  pencil(coast(1190, 760, 110, 90));
  for (let x = 420; x < 640; x += 44) pencil([0, 1, 2].map((corner) => [x + 18 * corner, 400 - 30 * (corner % 2)]));
  pencil(Array.from({ length: 40 }, (_, step) => [560 + 12 * Math.sin(step / 3), 430 + 6 * step]));
  pencil(Array.from({ length: 90 }, (_, step) => [1050 + 2 * step + 9 * Math.cos(step), 130 + 12 * Math.sin(step)]));
  return canvas.encodeSync('jpeg', 80);
}
