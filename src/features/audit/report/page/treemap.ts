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
  const { x, y, width, height } = box;
  const share = taken / total;
  const [first, second] =
    width >= height
      ? [
          { ...box, width: width * share },
          { ...box, x: x + width * share, width: width * (1 - share) },
        ]
      : [
          { ...box, height: height * share },
          { ...box, y: y + height * share, height: height * (1 - share) },
        ];
  return [...tile(weights.slice(0, count), first), ...tile(weights.slice(count), second)];
}
