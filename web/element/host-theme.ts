/**
 * Sites switch themes by `color-scheme`, by media queries or by a class, but in each the text turns light.
 * So a probe inherits the text's colour, and a transition on it tells when that changes.
 */
export const PROBE_STYLE = ".probe { position: absolute; visibility: hidden; transition: color 1ms; }";

export function hasLightText(probe: Element): boolean {
  // Painted, because a computed colour may be in any colour space.
  const canvas = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  if (!canvas) return false;
  canvas.fillStyle = getComputedStyle(probe).color;
  canvas.fillRect(0, 0, 1, 1);
  const [red = 0, green = 0, blue = 0] = canvas.getImageData(0, 0, 1, 1).data;
  return 0.3 * red + 0.6 * green + 0.1 * blue > 140;
}
