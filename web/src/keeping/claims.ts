/** Which sets this window may change. A set belongs to the first window that shows it. */

export class Claims {
  /** Each gives the function that lets go of its lock, or nothing if another window has that. */
  private readonly locks = new Map<string, Promise<(() => void) | undefined>>();

  /** Says whether the set is this window's. The page before a reload needs a moment to let go. */
  async take(id: string, patienceMilliseconds = 0): Promise<boolean> {
    // Without HTTPS there are no locks. The sets' revisions still keep windows apart.
    if (!navigator.locks || (await this.locks.get(id))) return true;
    const options = patienceMilliseconds
      ? { signal: AbortSignal.timeout(patienceMilliseconds) }
      : { ifAvailable: true };
    const lock = new Promise<(() => void) | undefined>((resolve) => {
      const hold = (held: Lock | null): unknown =>
        held ? new Promise<void>((letGo) => resolve(letGo)) : resolve(undefined);
      navigator.locks.request(`mansuba ${id}`, options, hold).catch(() => resolve(undefined));
    });
    this.locks.set(id, lock);
    return (await lock) !== undefined;
  }

  async isAnothers(id: string): Promise<boolean> {
    if (!navigator.locks || (await this.locks.get(id))) return false;
    const { held = [] } = await navigator.locks.query();
    return held.some(({ name }) => name === `mansuba ${id}`);
  }

  async drop(id: string): Promise<void> {
    (await this.locks.get(id))?.();
    this.locks.delete(id);
  }
}
