/** Runs the work for each key once, and shares its result. A failure is not kept, so the work can be retried. */
export class PromiseCache<T> {
  private readonly results = new Map<string, Promise<T>>()

  run(key: string, work: () => Promise<T>): Promise<T> {
    const result =
      this.results.get(key) ??
      work().catch((error: unknown) => {
        this.results.delete(key)
        throw error
      })
    this.results.set(key, result)
    return result
  }
}
