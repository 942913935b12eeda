import type { Category } from '../../model/diagnosis.js'
import { categoryOfCommand } from '../category.js'
import { firstMatch, messageIn, placeOf, sections } from '../scan.js'
import type { Tool } from '../tool.js'
import { unformattedIn } from './spotless.js'

const TITLE = /^\* What went wrong:$/
const END = /^\* (?:Try|Exception is|Get more help)|^BUILD FAILED/
const WHERE = /^(?:Build file|Settings file|Script) '(?<path>.+)' line: (?<line>\d+)$/
const TASK = /^Execution failed for task '(?:.*:)?(?<task>[^:']+)'/
const UNRESOLVED = /Could not (?:resolve|find \S+:\S+:)|^Plugin \[.* was not found/

export const gradle: Tool = {
  name: 'gradle',
  category: 'other',
  rank: 'summary',
  find: (lines) =>
    sections(lines, TITLE, END).map(({ from, to, body }) => {
      const message = messageIn(body)
      const task = firstMatch(body, TASK)?.task
      const byTask = task === undefined ? 'config' : categoryOfTask(task)
      return {
        from,
        to,
        message,
        places: [...placeOf(firstMatch(lines.slice(Math.max(0, from - 3), from), WHERE)), ...unformattedIn(body)],
        category: body.some((line) => UNRESOLVED.test(line)) ? 'dependency' : byTask,
      }
    }),
}

function categoryOfTask(task: string): Category | undefined {
  return (
    categoryOfCommand(task.replace(/(?=[A-Z])/g, ' ')) ??
    (/check|verify|validate|health/i.test(task) ? 'lint' : undefined)
  )
}
