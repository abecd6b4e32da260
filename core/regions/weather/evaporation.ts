/** What a year's heat could evaporate from wet ground: a straight-line fit, near 750 mm at 10 °C. */
export function evaporationMm(temperatureC: number): number {
  return 260 + 50 * Math.max(0, temperatureC);
}

/** The part of the rain that runs off, by the Turc-Pike curve. */
export function runoffMm(precipitationMm: number, temperatureC: number): number {
  const wetness = precipitationMm / evaporationMm(temperatureC);
  return precipitationMm * (1 - 1 / Math.sqrt(1 + wetness * wetness));
}
