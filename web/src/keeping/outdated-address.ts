/**
 * If the address changes while a reload is under way, Chromium loads the earlier address and drops
 * the entry's state. This tells that address from a link that someone has opened.
 */

import { tabs, type Tab } from "../model/puzzle";

const key = "mansuba.outdated";

function noteOf(tab: Tab): string {
  return JSON.stringify({ version: 1, tab, hash: location.hash });
}

/** To be called just before the address is replaced. */
export function noteOutdatedAddress(tab: Tab): void {
  try {
    sessionStorage.setItem(key, noteOf(tab));
  } catch {
    // Without storage the address is all that holds the work, and is opened in any case.
  }
}

export function tabOfOutdatedAddress(): Tab | undefined {
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (arrival?.type !== "reload") return undefined;
  try {
    return tabs.find((tab) => sessionStorage.getItem(key) === noteOf(tab));
  } catch {
    return undefined;
  }
}
