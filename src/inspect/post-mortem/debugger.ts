import type { Variables } from '../../model/json.js'
import type { StepCollector, StepContext, StepProgram } from '../../model/replay.js'
import { guestFile, scratchFile } from '../effects.js'

const MAX_BACKTRACE_BYTES = 8 * 2 ** 20
const INSTALL_SECONDS = 180
/** In a root sandbox these are the real sudo and apt, and otherwise the shims. */
const INSTALL = `command -v gdb && test -x /usr/bin/python3 ||
  { sudo apt-get update; sudo apt-get install -y --no-install-recommends gdb python3; }`

/** Runs one failed step under a tracer, which has gdb print the stacks of each process that dies of a fault. */
export class Debugger implements StepCollector {
  backtraces = ''
  /** Set once gdb is known to be there, or to be unobtainable. */
  isInstalled?: boolean
  /** The variables that make compilers record line numbers. */
  buildVariables: Variables = {}

  constructor(readonly only: number) {}

  async prepare(context: StepContext): Promise<Variables> {
    const { sandbox, workspace } = context
    const install = { argv: ['/bin/sh', '-c', INSTALL], cwd: workspace, env: sandbox.env }
    this.isInstalled = (await sandbox.run({ ...install, timeoutSeconds: INSTALL_SECONDS })).exitCode === 0
    this.buildVariables = {
      COMPILER_PATH: guestFile(context, 'compiler'),
      // For clang. The `#` keeps it from announcing the change.
      CCC_OVERRIDE_OPTIONS: '#+-g',
      CARGO_PROFILE_DEV_DEBUG: 'true',
      CARGO_PROFILE_TEST_DEBUG: 'true',
      CARGO_PROFILE_RELEASE_DEBUG: 'true',
    }
    return { ...this.buildVariables, PYTHONFAULTHANDLER: '1' }
  }

  async launch({ timeoutSeconds, ...program }: StepProgram, context: StepContext): Promise<StepProgram> {
    const { sandbox, workspace } = context
    await sandbox.writeFiles([{ path: scratchFile(context, 'debugger.json'), content: JSON.stringify(program) }])
    const argv = ['/usr/bin/python3', '-I', '-S', guestFile(context, 'debugger.py'), scratchFile(context, '.')]
    // Without gdb, running the step would show nothing new.
    return { argv: this.isInstalled ? argv : ['/bin/false'], cwd: workspace, env: sandbox.env, timeoutSeconds }
  }

  async collect(context: StepContext): Promise<void> {
    const path = scratchFile(context, 'backtraces.txt')
    const content = (await context.sandbox.readFiles([path], MAX_BACKTRACE_BYTES)).get(path)
    if (typeof content === 'object') this.backtraces = new TextDecoder().decode(content)
  }
}
