import { execFile } from 'node:child_process'
import { promisify } from 'node:util'

export const run = promisify(execFile)

export interface Figures {
  seconds: number
  mebibytes?: number
}

/** Makes a Node.js process end its standard error with its peak memory. */
export const REPORT_MEMORY = {
  NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(
    'process.on("exit", () => process.stderr.write(`peak ${process.resourceUsage().maxRSS}`))',
  )}`,
}

type Side = () => Promise<{ stderr?: string; seconds?: number }>

/** Medians, after one round that warms the caches. A side may give its own time, in place of its whole. */
export async function inTurns<Name extends string>(
  rounds: number,
  sides: Record<Name, Side>,
): Promise<Record<Name, Figures>> {
  const samples = Object.entries<Side>(sides).map(([name, side]) => ({ name, side, seconds: [], peaks: [] }))
  for (let round = 0; round <= rounds; round++) {
    for (const { side, seconds, peaks } of samples) {
      const started = performance.now()
      const result = await side()
      if (round === 0) continue
      seconds.push(result.seconds ?? (performance.now() - started) / 1000)
      peaks.push(Number(/peak (\d+)$/.exec(result.stderr ?? '')?.[1]) / 1024)
    }
  }
  const figures = samples.map(({ name, seconds, peaks }) => {
    const mebibytes = Math.round(median(peaks))
    return [name, { seconds: Number(median(seconds).toFixed(3)), ...(mebibytes > 0 && { mebibytes }) }]
  })
  return Object.fromEntries(figures)
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)]
}
