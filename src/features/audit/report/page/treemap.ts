export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** A box for each weight, of an area in proportion to it. The weights are halved again and again across the longer side, so boxes are squarest when the heaviest come first. */
export function tile(weights: readonly number[], box: Box): Box[] {
  if (weights.length <= 1) return weights.map(() => box);
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  let [count, taken] = [1, weights[0]!];
  while (count < weights.length - 1 && taken + weights[count]! / 2 < total / 2) taken += weights[count++]!;
  const [start, side] = box.width >= box.height ? (["x", "width"] as const) : (["y", "height"] as const);
  const length = (box[side] * taken) / total;
  const rest = { ...box, [start]: box[start] + length, [side]: box[side] - length };
  return [...tile(weights.slice(0, count), { ...box, [side]: length }), ...tile(weights.slice(count), rest)];
}
