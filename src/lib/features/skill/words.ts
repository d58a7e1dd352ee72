import type { Estimate } from '$lib/coach/skill';
import { counted, grouped, signed } from '$lib/words/format';

export function trendWords(trend: Estimate | undefined): string {
  if (!trend) return 'Play more hands to narrow the margin, and to see a trend.';
  const change = Math.round(trend.mean);
  const compared = `last ${trend.hands} hands are ${Math.abs(change)} ${change < 0 ? 'below' : 'above'} the ${trend.hands} before`;
  if (Math.abs(trend.mean) <= trend.margin) return `No clear change: your ${compared}.`;
  return `${change > 0 ? 'Rising' : 'Falling'}: your ${compared}.`;
}

export function coverageWords(reviewed: number, all: number, working: boolean): string {
  const hands = `your latest ${all === 1 ? 'unhelped hand' : counted(all, 'unhelped hand')}`;
  if (reviewed === all) return `From ${hands}.`;
  const done = `${grouped(reviewed)} of ${hands} reviewed`;
  return working ? `${done}. The coach goes on, newest first, while you look.` : `${done}.`;
}

export function luckWords(score: number, luck: number): string {
  const gave = luck < 0 ? `bad luck took ${-luck}` : `good luck gave you ${luck}`;
  return `In your last match you scored ${signed(score)}, and ${gave}. Without it: ${signed(score - luck)}.`;
}
