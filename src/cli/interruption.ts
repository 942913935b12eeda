import { interruptibly } from '../wiring/interruption.js'
import { EXIT } from './exit-codes.js'
import { say, type Invocation } from './invocation.js'

/** Under npx, one Ctrl-C arrives twice: from the terminal and from npm. A repeat within this time is ignored. */
const DUPLICATE_SIGINT_MS = 1000

/** The first Ctrl-C aborts `work`, which then cleans up. A second one exits immediately. */
export function untilInterrupted<T>(invocation: Invocation, work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const leave = (): never => {
    say('Exited without cleaning up. `refail clean` removes what remains.', invocation)
    process.exit(EXIT.interrupted)
  }
  return interruptibly((signal) => {
    signal.addEventListener('abort', () => {
      invocation.terminal.interrupt()
      say('Cleaning up. Press Ctrl-C again to exit immediately.', invocation)
      setTimeout(() => process.once('SIGINT', leave), DUPLICATE_SIGINT_MS).unref()
    })
    return work(signal)
  })
}
