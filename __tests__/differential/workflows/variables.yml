# Each entry is a job. Only lines that start with "= ", errors, and each step's outputs and result are compared.
the names of the runner's variables:
  steps:
    - run: env | grep -oE '^(GITHUB|RUNNER|CI)\w*' | grep -v RUNNER_TRACKING_ID | sort | sed 's/^/= /'
the run's variables:
  steps:
    - run: env | grep -E '^GITHUB_(ACTOR|TRIG\w+|REPOSITORY|REPOSITORY_ID|REPOSITORY_OWNER|RUN_\w+|WORKFLOW\w*|JOB|RETENTION_DAYS)=' | sort | sed 's/^/= /'
the ref's variables:
  steps:
    - run: env | grep -E '^GITHUB_(\w*REF\w*|SHA|EVENT_NAME)=' | sort | sed 's/^/= /'
the folders:
  steps:
    - run: echo "= $PWD $HOME $GITHUB_WORKSPACE $RUNNER_WORKSPACE $RUNNER_TEMP $GITHUB_EVENT_PATH"
    - run: for path in "$0" $GITHUB_ENV $GITHUB_PATH $GITHUB_OUTPUT $GITHUB_STATE $GITHUB_STEP_SUMMARY; do echo "= $path"; done
the runner and job contexts:
  steps:
    - run: echo "= ${{ runner.os }} ${{ runner.arch }} ${{ runner.environment }} [${{ runner.debug }}] ${{ job.status }}"
the event:
  steps:
    - run: |
        node -e 'const e = JSON.parse(fs.readFileSync(process.env.GITHUB_EVENT_PATH))
          console.log("=", e.ref, e.after, e.head_commit.message, e.repository.full_name, e.repository.default_branch, "pull_request" in e)'
    - run: echo "= ${{ github.event.repository.name }} [${{ github.event.pull_request.number }}] ${{ github.event.sender.login }}"
the names of steps without an id:
  steps:
    - run: echo "= $GITHUB_ACTION"
    - id: named
      run: echo "= $GITHUB_ACTION"
    - run: echo "= $GITHUB_ACTION ${{ github.action }}"
variables at each level:
  env: { A: job, B: job }
  steps:
    - env: { A: step, C: '${{ env.A }}' }
      run: echo "= $A $B $C ${{ env.A }}"; echo B=exported >> "$GITHUB_ENV"
    - run: echo "= $A $B ${C-unset}"
    - env: { B: step }
      run: echo "= $B"
values that are not text:
  env: { NUMBER: 1.50, LARGE: 0x10, TRUTH: true, NOTHING: null, EXPONENT: 1e3 }
  steps:
    - run: echo "= $NUMBER $LARGE $TRUTH [$NOTHING] $EXPONENT"
names that differ in case, or that a shell cannot spell:
  env: { lower: one, with-hyphen: two }
  steps:
    - run: echo "= $lower ${LOWER-unset} $(printenv with-hyphen)"
variables that a job cannot override:
  env: { GITHUB_SHA: mine, RUNNER_OS: mine, CI: mine, GITHUB_OWN: mine }
  steps:
    - run: echo "= $GITHUB_SHA $RUNNER_OS $CI $GITHUB_OWN"; printf 'NODE_OPTIONS=--no-warnings\nGITHUB_REF=mine\n' >> "$GITHUB_ENV"
    - run: echo "= [$NODE_OPTIONS] $GITHUB_REF"
the order of PATH:
  steps:
    - run: printf '/a\n/b\n' >> "$GITHUB_PATH"
    - run: printf '/c\n/a\n' >> "$GITHUB_PATH"
    - run: echo "= $(echo "$PATH" | cut -d':' -f1-3)"
a PATH of the step's own:
  steps:
    - run: echo /added >> "$GITHUB_PATH"
    - env: { PATH: '/usr/bin:/bin' }
      run: echo "= $PATH"
a map of variables from an expression:
  steps:
    - env: ${{ fromJSON('{"ONE":1,"TWO":"b"}') }}
      run: echo "= $ONE $TWO"
