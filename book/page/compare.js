// tools/compare.py for the page, less its blur, which marking does not use. That file explains the rule and supplies
// its numbers, and tests/browser/test_marking.py holds the two to the same answers.

/** How far the pixel lies outside the range of the 3x3 pixels round it in the other picture. */
function excess(picture, other, x, y) {
  const { width, height } = picture;
  let worst = -255;
  for (let channel = 0; channel < 3; channel++) {
    let [least, most] = [255, 0];
    for (let row = Math.max(y - 1, 0); row <= Math.min(y + 1, height - 1); row++) {
      for (let column = Math.max(x - 1, 0); column <= Math.min(x + 1, width - 1); column++) {
        const level = other.data[4 * (row * width + column) + channel];
        least = Math.min(least, level);
        most = Math.max(most, level);
      }
    }
    const level = picture.data[4 * (y * width + x) + channel];
    worst = Math.max(worst, level - most, least - level);
  }
  return worst;
}

/** For each pixel, the sum over the square of that side centred on it. */
function windowSums(values, { width, height }, side) {
  const totals = new Int32Array((width + 1) * (height + 1)); // of all that is above and to the left
  const at = (x, y) => Math.min(Math.max(y, 0), height) * (width + 1) + Math.min(Math.max(x, 0), width);
  values.forEach((value, index) => {
    const [x, y] = [index % width, Math.floor(index / width)];
    totals[at(x + 1, y + 1)] = value + totals[at(x, y + 1)] + totals[at(x + 1, y)] - totals[at(x, y)];
  });
  return Int32Array.from(values, (_, index) => {
    const [x, y] = [(index % width) - (side >> 1), Math.floor(index / width) - (side >> 1)];
    return totals[at(x + side, y + side)] - totals[at(x, y + side)] - totals[at(x + side, y)] + totals[at(x, y)];
  });
}

const sum = (values) => values.reduce((total, value) => total + value, 0);
const largest = (values) => values.reduce((most, value) => Math.max(most, value), 0);

/** Takes two ImageData of one size. Gives the `problem`, which is "" if they match, and the `wrong` pixels. */
export function compare(expected, actual, allowed) {
  const { width, height } = expected;
  const each = (Kind, valueAt) => Kind.from({ length: width * height }, (_, index) => valueAt(index));
  const wrong = each(Uint8Array, (index) => {
    const [x, y] = [index % width, Math.floor(index / width)];
    return Math.max(excess(expected, actual, x, y), excess(actual, expected, x, y)) > allowed.levels;
  });
  const [count, side] = [sum(wrong), allowed.cluster_side];
  const cluster = largest(windowSums(wrong, expected, side));

  const gains = [0, 1, 2].map((channel) =>
    each(Int32Array, (at) => actual.data[4 * at + channel] - expected.data[4 * at + channel]),
  );
  const changes = gains.map((gain) => gain.map((by) => Math.min(Math.max(by, -allowed.drift_cap), allowed.drift_cap)));
  const strongest = ([red, green, blue], at) => Math.max(Math.abs(red[at]), Math.abs(green[at]), Math.abs(blue[at]));
  const patches = changes.map((change) => windowSums(change, expected, allowed.patch_side));
  const drift = each(Float64Array, (at) => strongest(patches, at) / allowed.patch_side ** 2);
  const frameDrift = largest(gains.map((gain) => Math.abs(sum(gain)) / wrong.length));

  let problem = "";
  if (cluster > allowed.cluster || count / wrong.length > allowed.fraction) {
    problem = `${count} pixels are wrong, up to ${cluster} of them in one ${side}x${side} square`;
  } else if (largest(drift) > allowed.patch_drift) {
    problem = `a patch is too light or too dark, by ${largest(drift).toFixed(1)} levels`;
  } else if (frameDrift > allowed.frame_drift) {
    problem = `the whole picture is too light or too dark, by ${frameDrift.toFixed(1)} levels`;
    drift.forEach((by, at) => (wrong[at] |= by > allowed.frame_drift));
  }
  drift.forEach((by, at) => (wrong[at] |= by > allowed.patch_drift && strongest(changes, at) > allowed.patch_drift));
  return { problem, wrong };
}
