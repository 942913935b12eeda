shells and their options:
  steps:
    - { id: default, run: 'false | true; echo "= $- $SHELLOPTS"' }
    - { id: bash, shell: bash, continue-on-error: true, run: 'echo "= $SHELLOPTS"; false | true' }
    - { id: sh, shell: sh, continue-on-error: true, run: 'echo = start; false; echo = end' }
custom shells:
  steps:
    - { shell: 'bash {0} "two words"', run: 'false; echo "= $1"' }
    - { shell: 'python3 {0}', run: 'print("=", 6 * 7)' }
    - { shell: 'node {0}', run: 'console.log("=", require("path").extname(__filename))' }
a shell that does not exist:
  steps:
    - { id: a, continue-on-error: true, shell: 'nosuchshell {0}', run: echo = never }
working folders:
  defaults: { run: { working-directory: actions } }
  steps:
    - uses: actions/checkout@v5
    - run: echo "= $PWD"
    - { working-directory: actions/greet/, run: 'echo "= $PWD"' }
    - { working-directory: /usr, run: 'echo "= $PWD"' }
a working folder that does not exist:
  steps:
    - { id: a, continue-on-error: true, working-directory: absent, run: echo = never }
a closed pipe:
  steps:
    - shell: bash {0}
      run: seq 1000000 2>err | head -1 >/dev/null; echo "= ${PIPESTATUS[0]} $(cat err)"
a step that a signal ends:
  steps:
    - { id: term, continue-on-error: true, run: kill -TERM $$ }
    - { id: kill, continue-on-error: true, run: kill -KILL $$ }
    - { id: large, continue-on-error: true, run: exit 300 }
standard streams:
  steps:
    - run: for fd in 0 1 2; do if [ -t $fd ]; then echo = terminal; fi; done; echo "= [$(cat)] $(umask)"; echo = to-device >/dev/stdout
    - run: printf '= no line end'
a process that outlives its step:
  steps:
    - run: sleep 20 >/dev/null 2>&1 & echo $! >pid
    - run: kill "$(cat pid)" && echo = was alive
the checkout:
  steps:
    - uses: actions/checkout@v5
    - run: echo "= $(git branch --show-current) $(git rev-parse HEAD) $(git remote get-url origin) [$(git status --porcelain)]"
    - run: git fetch --quiet origin main && echo "= $(git rev-parse FETCH_HEAD)"
