// Starts an interactive program on this process's pseudo-terminal, and exits when the program does.
import { spawn } from 'node:child_process'
import { readFileSync } from 'node:fs'

/** @type {{ argv: string[], cwd: string, env: Record<string, string> }} */
const { argv, cwd, env } = JSON.parse(readFileSync(process.argv[2] ?? '', 'utf8'))
const [program = '', ...args] = argv

process.title = 'refail-terminal'
for (const signal of ['SIGINT', 'SIGQUIT', 'SIGTERM', 'SIGUSR1']) process.on(signal, () => undefined)
process.umask(0o022)
spawn(program, args, { cwd, env, stdio: 'inherit' }).on('error', ({ message }) => process.stderr.write(`${message}\n`))
