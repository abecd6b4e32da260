import { type Ramp, readRamp } from '../color.ts';
import { type CellColors, rampView, type View } from '../view.ts';
import { windPath } from './overlays.ts';

// The scales change in lightness, or between blue and orange, so they also read without red and green vision.

const TEMPERATURES: Ramp = [
  [-20, 0x2c3f8f],
  [-10, 0x4f8ac2],
  [0, 0xb3d9ea],
  [10, 0xf8f3c9],
  [20, 0xf7b267],
  [30, 0xc4432b],
];

const RAINFALL: Ramp = [
  [0, 0xe0b065],
  [250, 0xe8e9b0],
  [500, 0xb5dcb4],
  [1000, 0x5cb9c2],
  [2000, 0x2a7ab6],
  [3500, 0x243480],
];

const MOISTURES: Ramp = [
  [0, 0xb5813c],
  [25, 0xe0c48a],
  [50, 0xf4edd4],
  [100, 0x9dd4cb],
  [150, 0x4aa39b],
  [250, 0x0b5f58],
];

const CURRENTS: Ramp = [
  [-4, 0x3f7fc0],
  [-2, 0x97c1e0],
  [0, 0xe2eaee],
  [2, 0xf5c08f],
  [4, 0xdd7440],
];

const temperature = rampView('Temperature', '°C', TEMPERATURES, (world) => world.temperatureC);

export const TEMPERATURE: View = { ...temperature, water: temperature.land };
export const RAIN: View = rampView('Rain', 'mm a year', RAINFALL, (world) => world.precipitationMm);
export const MOISTURE: View = rampView('Ground moisture', '% of evaporation', MOISTURES, (world) => world.moisture);

export const WIND: View = {
  ...RAIN,
  title: 'Wind and currents',
  allows: ['relief', 'coast'],
  isDry: true,
  overlay: (chart, frame) => [windPath(chart, frame)],
  water:
    ({ currentDeciC }): CellColors =>
    (cell) =>
      readRamp(CURRENTS, currentDeciC[cell] / 10),
  legends: (subject) => [...RAIN.legends(subject), { kind: 'ramp', title: 'Coastal current, °C', ramp: CURRENTS }],
};
