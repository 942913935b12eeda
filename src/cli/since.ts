/** How long ago a time was, in words. */
export function since(time: string): string {
  const minutes = Math.round((Date.now() - Date.parse(time)) / 60_000)
  const format = new Intl.RelativeTimeFormat('en')
  if (minutes < 1) return 'just now'
  if (minutes < 120) return format.format(-minutes, 'minute')
  const hours = Math.round(minutes / 60)
  return hours < 48 ? format.format(-hours, 'hour') : format.format(-Math.round(hours / 24), 'day')
}
