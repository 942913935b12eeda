outputs of several lines, and repeated ones:
  steps:
    - id: a
      run: printf 'text<<END\none\n\ntwo=2\nEND\nword=first\nword=second\nempty=\nequals=a=b\n' >> "$GITHUB_OUTPUT"
outputs with Windows line ends:
  steps:
    - id: a
      run: printf 'word=one\r\nother=two\r\n' >> "$GITHUB_OUTPUT"
a block of output that never ends:
  steps:
    - id: a
      continue-on-error: true
      run: printf 'kept=yes\ntext<<END\none\n' >> "$GITHUB_OUTPUT"
a line of GITHUB_ENV without a value:
  steps:
    - id: a
      continue-on-error: true
      run: printf 'KEPT=yes\nnonsense\n' >> "$GITHUB_ENV"
    - run: echo "= $KEPT"
the old commands:
  steps:
    - id: a
      run: echo '::set-output name=old::100%25%0Anext'; echo '  ::set-output name=indented::yes'
    - id: refused
      continue-on-error: true
      run: echo '::set-env name=A::b'
    - run: echo "= ${A-unset}"
the old commands, allowed:
  env: { ACTIONS_ALLOW_UNSECURE_COMMANDS: true }
  steps:
    - run: echo '::set-env name=A::b'; echo '::add-path::/added'
    - run: echo "= $A ${PATH%%:*}"
stopped commands:
  steps:
    - id: a
      run: |
        echo '::stop-commands::until-here'
        echo '::set-output name=ignored::yes'
        echo '::until-here::'
        echo '::set-output name=heard::yes'
an error that does not fail the step:
  steps:
    - id: a
      run: echo '::error file=a.js,line=1::Something is 100%25 wrong'
outputs of a step that failed:
  steps:
    - id: a
      run: echo kept=yes >> "$GITHUB_OUTPUT"; echo LEFT=behind >> "$GITHUB_ENV"; exit 3
    - if: always()
      run: echo "= ${{ steps.a.outputs.kept }} $LEFT"
