import { expect, test } from '@jest/globals'
import { commandsOf } from '../../src/shell/script.js'

test.each<[string, string, string[]]>([
  ['bash', 'A=$ONE check "${TWO:-$THREE}" > "$FOUR"', ['ONE', 'TWO', 'THREE', 'FOUR']],
  ['bash', "echo '$QUOTED' \\$ESCAPED $1 $? # $COMMENT", []],
  ['bash', '[[ $BRANCH =~ ^fix/ ]]', ['BRANCH']],
  ['bash', 'case "$BRANCH" in main) ;; esac', ['BRANCH']],
  ['bash', 'for file in $FILES; do true; done', ['FILES']],
  ['bash', 'echo $((COUNT + $MORE))', ['COUNT', 'MORE']],
  ['bash', "cat <<END\n$OPEN\nEND\ncat <<'END'\n$QUOTED\nEND", ['OPEN']],
  ['bash', 'sh -c \'echo "$INNER"\'', ['INNER']],
  ['pwsh', 'Write-Host "$env:BRANCH" \'$QUOTED\'', ['BRANCH']],
  ['cmd', 'echo %BRANCH%', ['BRANCH']],
])('in %s, %j expands %j', (shell, script, expected) => {
  expect(commandsOf(script, shell).flatMap(({ variables }) => variables)).toEqual(expected)
})

test('a command knows how it is connected to the others', () => {
  expect(commandsOf('sudo ./bin/Sort < in > "$(name $KIND)" | head || exit 1')).toMatchObject([
    { program: 'name', inSubstitution: true, variables: ['KIND'] },
    { program: 'sort', path: './bin/Sort', wrappers: ['sudo'], reads: ['in'], variables: [], inSubstitution: false },
    { program: 'head', pipedFrom: { program: 'sort' }, isFallback: false },
    { program: 'exit', isFallback: true },
  ])
})
