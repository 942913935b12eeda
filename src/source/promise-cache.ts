/** Shares one result among all who ask with the same key. A failure is forgotten, so that it can be tried again. */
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
