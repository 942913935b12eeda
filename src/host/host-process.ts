import { spawn, type ChildProcess } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { existsSync } from 'node:fs'
import { RefailError } from '../model/errors.js'
import type { Command, CommandResult, Obstacle } from '../model/sandbox.js'

const KILLED = 137
const MAX_TIMER_MS = 2 ** 31 - 1
const SETPRIV = '/usr/bin/setpriv'

/** If util-linux is installed, setpriv makes the kernel deny new privileges to sudo and other setuid programs. */
export const NO_NEW_PRIVILEGES = existsSync(SETPRIV) ? [SETPRIV, '--no-new-privs'] : []

/**
 * The first line kills the whole process group when descriptor 3 closes, which happens even if refail is killed. `cat`
 * gives the command a real pipe, which `/dev/stderr` needs. Background processes keep that pipe open, so a marker in
 * the output signals that the command has exited.
 */
const WRAPPER = `(read -r _ <&3; kill -KILL 0) >/dev/null &
marker=$1 folder=$2
shift 2
{ cd "$folder" && "$@"; printf '%s%03d' "$marker" $?; } 2>&1 3<&- | cat 3<&-`

/** One command and its child processes, in their own process group. */
export class HostProcess {
  /** Settles when the command itself has exited. */
  readonly result: Promise<CommandResult>
  private readonly child: ChildProcess
  private readonly closed: Promise<unknown>
  private readonly marker = `\u001e${randomUUID()}`
  private readonly obstacles: Obstacle[] = []

  constructor(command: Command, outputBytes: number) {
    // A shell drops variables with names like `INPUT_NODE-VERSION`, so they are set after it.
    const variables = Object.entries(command.env).map(([name, value]) => `${name}=${value}`)
    const argv = [...NO_NEW_PRIVILEGES, '/usr/bin/env', '-i', '--', ...variables, ...command.argv]
    this.child = spawn('/bin/sh', ['-c', WRAPPER, 'refail', this.marker, command.cwd, ...argv], {
      env: { PATH: '/usr/bin:/bin' },
      stdio: ['ignore', 'pipe', 'ignore', 'pipe'],
      detached: true,
    })
    this.closed = new Promise((resolve) => this.child.on('close', resolve))

    const detail = `A command was stopped after ${Math.round(command.timeoutSeconds)} s.`
    const timer = setTimeout(
      () => this.stopFor({ kind: 'time', detail, setting: 'timeout' }),
      Math.min(command.timeoutSeconds * 1000, MAX_TIMER_MS),
    )
    this.result = this.exitCode(command, outputBytes)
      .then((exitCode) => ({ exitCode, obstacles: this.obstacles }))
      .finally(() => clearTimeout(timer))
  }

  async stop(): Promise<void> {
    this.child.stdio[3]?.destroy()
    await this.closed
  }

  private stopFor(obstacle: Obstacle): void {
    if (this.obstacles.length === 0) this.obstacles.push(obstacle)
    void this.stop()
  }

  private exitCode({ onOutput }: Command, outputBytes: number): Promise<number> {
    const ending = new RegExp(`${this.marker}(\\d{3})`)
    const stdout = this.child.stdout?.setEncoding('utf8')
    let held = ''
    let bytes = 0
    return new Promise((resolve, reject) => {
      const finish = (rest: string, exitCode: number): void => {
        stdout?.off('data', read).off('close', cutShort).resume()
        onOutput?.(rest)
        resolve(exitCode)
      }
      const cutShort = (): void => finish(held, KILLED)
      const read = (chunk: string): void => {
        const text = held + chunk
        const found = ending.exec(text)
        if (found) {
          finish(text.slice(0, found.index), Number(found[1]))
          return
        }
        // The marker may have begun in this chunk.
        const whole = Math.max(0, text.length - this.marker.length - 3)
        held = text.slice(whole)
        onOutput?.(text.slice(0, whole))
        bytes += Buffer.byteLength(chunk)
        const detail = `A command was stopped after ${outputBytes} bytes of output.`
        if (bytes > outputBytes) this.stopFor({ kind: 'output', detail, setting: 'max-output' })
      }
      stdout?.on('data', read).on('close', cutShort)
      this.child.on('error', (cause) => reject(new RefailError('setup', `Could not run /bin/sh: ${cause.message}`)))
    })
  }
}
