/** "39.8%". What is nearly certain or nearly impossible is never rounded into being so. */
export function percent(chance: number, decimals = 1): string {
  const step = 10 ** -decimals;
  const share = chance * 100;
  if (chance === 0) return '0%';
  if (chance > 1 - 1e-12) return '100%';
  if (share < step) return `<${step.toFixed(decimals)}%`;
  if (share > 100 - step) return `>${(100 - step).toFixed(decimals)}%`;
  return `${share.toFixed(decimals)}%`;
}

/** "±0.9%": rounded up, so that it never promises more than is known. */
export function plusOrMinus(margin: number): string {
  return `±${Math.ceil(margin * 1000) / 10}%`;
}
