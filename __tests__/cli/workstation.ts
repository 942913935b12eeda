import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { afterEach, beforeEach } from '@jest/globals'
import { BUNDLE, NO_ENGINE, runCli, type Finished, type ProcessOptions } from '../support/bundle.js'
import type { GitHubOptions } from '../support/github/stand-in.js'
import { Project, REPOSITORY } from '../support/project.js'

export const NO_GITHUB = { GITHUB_API_URL: 'http://127.0.0.1:1', GITHUB_SERVER_URL: 'http://127.0.0.1:1' }
export const ENGINE = { DOCKER_HOST: process.env.DOCKER_HOST ?? NO_ENGINE.DOCKER_HOST }
export const ONCE = ['--experiments', 'none', '--offline']

/** A developer's machine: a home, a temporary folder and a signed-out `gh` of its own, and no engine unless given one. */
export class Workstation {
  project: Project
  home: string

  /** Made afresh for each test. */
  static perTest(options?: GitHubOptions): Workstation {
    const workstation = new Workstation()
    beforeEach(async () => {
      workstation.project = await Project.start(options)
      workstation.home = realpathSync(mkdtempSync(join(tmpdir(), 'home-')))
      mkdirSync(workstation.path('tmp'))
      workstation.write('bin/gh', '#!/bin/sh\nexit 1\n')
    })
    afterEach(async () => {
      rmSync(workstation.home, { recursive: true, force: true })
      await workstation.project.close()
    })
    return workstation
  }

  path(name: string): string {
    return join(this.home, name)
  }

  write(name: string, content: string): string {
    mkdirSync(dirname(this.path(name)), { recursive: true })
    writeFileSync(this.path(name), content, { mode: 0o755 })
    return this.path(name)
  }

  /** Clones the project as it now is, with `origin` on the stand-in. */
  clone(): string {
    const { git, github } = this.project
    git.git('clone', '--quiet', '--template=', '.', this.path('clone'))
    git.git('-C', this.path('clone'), 'remote', 'set-url', 'origin', `${github.serverUrl}/${REPOSITORY}.git`)
    return this.path('clone')
  }

  run(args: string[], { env, ...options }: ProcessOptions = {}): Promise<Finished> {
    return runCli(args, { cwd: this.home, ...options, env: { ...this.env, ...env } })
  }

  async json(args: string[], options?: ProcessOptions) {
    const finished = await this.run([...args, '--json'], options)
    return { ...finished, json: JSON.parse(finished.stdout) }
  }

  /** Runs on a pseudo-terminal, and types each answer once its cue is on the screen. */
  async atTerminal(args: string[], answers: [cue: string, keys: string][], env = {}, cwd = this.home) {
    const words = [process.execPath, join(BUNDLE, 'cli.js'), ...args].map((word) => `'${word}'`)
    const child = spawn('script', ['-qec', `stty cols 120 rows 40; exec ${words.join(' ')}`, '/dev/null'], {
      cwd,
      env: { ...this.env, TERM: 'xterm-256color', ...env },
    })
    const waiting = [...answers]
    let screen = ''
    child.stdout.setEncoding('utf8').on('data', (text) => {
      screen += text
      if (waiting[0] && screen.includes(waiting[0][0])) child.stdin.write(waiting.shift()[1])
    })
    const [code] = await once(child, 'close')
    return { code, screen }
  }

  private get env(): Record<string, string> {
    const folders = { HOME: this.home, TMPDIR: this.path('tmp'), PATH: `${this.path('bin')}:${process.env.PATH}` }
    return { ...folders, ...NO_ENGINE, ...this.project.github.env }
  }
}
