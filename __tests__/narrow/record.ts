// Renews fixtures with the tools on the PATH: `npx tsx __tests__/narrow/record.ts NAME…`. `JS_TOOLS` names a
// node_modules folder that has the JavaScript runners, and `TOOLS_ROOT` a folder to call `/opt` in the fixtures.
import { writeFileSync } from 'node:fs'
import { RECORDED_PROJECTS } from './projects/index.js'
import { runProject } from './trial.js'

for (const name of process.argv.slice(2)) {
  const project = RECORDED_PROJECTS[name]
  if (!project) throw new Error(`There is no project called ${name}.`)
  const recording = JSON.stringify({ command: project.command, ...runProject(project) }, undefined, 2)
  const portable = recording.replaceAll(process.env.TOOLS_ROOT ?? '/opt', '/opt')
  writeFileSync(new URL(`fixtures/${name}.json`, import.meta.url), `${portable}\n`)
}
