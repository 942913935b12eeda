/** One pattern from several short ones, which are easier to read. Their own flags do not carry over. */
export function anyOf(patterns: readonly RegExp[], flags = ''): RegExp {
  return new RegExp(patterns.map(({ source }) => source).join('|'), flags)
}
