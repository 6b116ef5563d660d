/** "39.8%". What is nearly certain or nearly impossible is never rounded into being so. */
export function percent(chance: number, decimals = 1): string {
  const step = 10 ** -decimals;
  const share = chance * 100;
  if (share > 0 && share < step) return `<${step.toFixed(decimals)}%`;
  if (share > 100 - step && chance < 1 - 1e-12) return `>${(100 - step).toFixed(decimals)}%`;
  return `${Number(share.toFixed(decimals))}%`;
}
