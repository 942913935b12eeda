import type { Verdict } from '../model/report.js'
import { code, gfm, joined, prose, type Inline } from '../sanitize/markdown.js'
import { clip } from '../text/clip.js'
import type { Answer } from './answers.js'

// Every string from a report enters the summary through these functions. They clip it, so that it cannot crowd out the
// rest.

/** How many items a list on the first screen shows. */
export const LISTED = 3
const NAME_BYTES = 200
const SENTENCE_BYTES = 800

export const ICONS: Readonly<Record<Verdict, Inline>> = {
  reproduced: gfm`🔴`,
  'failed-again': gfm`🔴`,
  flaky: gfm`🟡`,
  'partly-reproduced': gfm`🟠`,
  'different-failure': gfm`🟠`,
  blocked: gfm`🚧`,
  'not-reproduced': gfm`🟢`,
  'not-replayed': gfm`⚪`,
}

export function name(text: string): Inline {
  return code(clip(text, NAME_BYTES))
}

export function sentence(text: string): Inline {
  return prose(clip(text, SENTENCE_BYTES))
}

export function answer({ label, text }: Answer): Inline {
  return gfm`**${prose(label)}.** ${sentence(text)}`
}

export function dotted(parts: readonly (Inline | undefined)[]): Inline {
  return joined(
    parts.filter((part) => part !== undefined),
    gfm` · `,
  )
}

/** Shows the first `max` items, and then says how many more there are. */
export function firstItems<T>(items: readonly T[], max: number, show: (item: T) => Inline): Inline[] {
  const shown = items.slice(0, max).map(show)
  return items.length > max ? [...shown, gfm`and ${items.length - max} more`] : shown
}

export function names(texts: readonly string[], max: number): Inline {
  return joined(firstItems(texts, max, name), gfm`, `)
}
