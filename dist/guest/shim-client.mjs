// Sends a shim's name and arguments to the host through the agent, and prints the answer.
import { connect } from 'node:net'
import { createInterface } from 'node:readline'

const NO_ANSWER = 100

const agent = connect('/refail/run/shims.sock')
agent.write(`${process.argv.slice(2).join('\0').replaceAll('\n', ' ')}\n`)
process.exitCode = NO_ANSWER
for await (const line of createInterface({ input: agent })) {
  /** @type {{ output: string, code?: number }} */
  const { output, code } = JSON.parse(line)
  process.stdout.write(output)
  if (code === undefined) continue
  process.exitCode = code
  break
}
agent.destroy()
