import { quote } from '../../shell/quote.js'
import { textsOf } from '../arguments.js'
import { nearestFolderWith, relativePath } from '../project.js'
import { pathWord } from '../shell-text.js'
import { ALL_OTHERS, type TestRunner } from './runner.js'

export const dotnetTest: TestRunner = {
  program: /^dotnet test$/,
  usualLauncher: 'dotnet test',
  takesFiles: false,
  valued:
    /^(?:-[acefloprsv]|--(?:configuration|framework|runtime|arch|os|output|settings|environment|filter|logger|collect|verbosity|results-directory|blame-\w+-\S+))$/,
  switches: ALL_OTHERS,
  dropped: /^(?:-l$|--(?:filter|logger|collect)|-p:(?:CollectCoverage|Threshold))/,
  select({ name }, { launcher, options, operands, rest, folder, project }) {
    // A name ends with the test's arguments. Only xUnit starts it with the class.
    const method = name.replace(/ ?\(.*/, '')
    if (!/^[\p{L}\d_.+]+$/u.test(method)) return {}
    const filter = `FullyQualifiedName${method.includes('.') ? '=' : '~.'}${method}`

    const properties = operands.filter(({ value }) => /^\/p:(?!CollectCoverage|Threshold)/i.test(value))
    const ownProject = nearestFolderWith(/test.*\.(?:cs|fs|vb)proj$/i, project)
    const projects =
      ownProject === undefined
        ? textsOf(operands.filter(({ value }) => !/^\/p:/i.test(value)))
        : [pathWord(relativePath(folder, ownProject))]
    const logger = ['--logger', quote('console;verbosity=normal')]
    const settings = rest.length > 0 ? ['--', ...textsOf(rest)] : []
    return {
      test: [
        launcher,
        ...projects,
        ...options,
        ...textsOf(properties),
        ...logger,
        '--filter',
        quote(filter),
        ...settings,
      ],
    }
  },
}
