status functions after a failure:
  steps:
    - { id: fails, run: exit 1 }
    - { id: plain, run: echo = plain }
    - { id: failure, if: failure(), run: 'echo = ${{ job.status }}' }
    - { id: uncancelled, if: '${{ !cancelled() }}', run: echo = not cancelled }
    - { id: cancelled, if: cancelled(), run: echo = cancelled }
    - { id: implied, if: steps.fails.outcome == 'failure', run: echo = implied }
a tolerated failure:
  steps:
    - { id: a, continue-on-error: '${{ 1 == 1 }}', run: exit 2 }
    - { id: b, if: failure(), run: echo = failure }
    - { id: c, if: steps.a.outcome == 'FAILURE' && steps.a.conclusion == 'success', run: echo = outcome }
conditions that are not booleans:
  env: { TEXT: 'false' }
  steps:
    - { id: text, if: env.TEXT, run: 'true' }
    - { id: zero, if: 0, run: 'true' }
    - { id: missing, if: env.MISSING, run: 'true' }
    - { id: loose, if: "'1' == 1 && null == 0 && '' == false", run: 'true' }
    - { id: own, if: env.OWN == 1, env: { OWN: 1 }, run: 'true' }
functions:
  steps:
    - run: echo "= ${{ format('{0}{{}}{1}', 'a', 1.0) }} ${{ join(fromJSON('[1,true,null]'), '+') }} ${{ contains('ABC', 'b') }}"
    - run: echo "= ${{ join(fromJSON('[{"a":1},{"a":2}]').*.a) }} ${{ '' || 'other' }} ${{ 2 > '10' }} ${{ endsWith(12, 2) }}"
hashFiles:
  steps:
    - uses: actions/checkout@v5
    - run: echo "= ${{ hashFiles('actions/**/*.yml', '!actions/inner/**') }} [${{ hashFiles('absent') }}]"
a matrix:
  strategy: { matrix: { size: [3], tool: [{ name: go }] } }
  steps:
    - run: echo "= ${{ matrix.size }} ${{ matrix.tool.name }} [${{ matrix.absent }}] ${{ strategy.job-index }}/${{ strategy.job-total }}"
