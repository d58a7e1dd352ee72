/** For any use of localStorage or sessionStorage, which may be full or forbidden. */
export function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** What one tab keeps across its reloads. */
type TabFact = 'player' | 'reloaded-at' | 'trial';

export const recall = (fact: TabFact): string | undefined =>
  attempt(() => sessionStorage.getItem(`paydirt-${fact}`)) ?? undefined;

/** Returns whether it is kept. */
export function retain(fact: TabFact, value: string): boolean {
  attempt(() => sessionStorage.setItem(`paydirt-${fact}`, value));
  return recall(fact) === value;
}
