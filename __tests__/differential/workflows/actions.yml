a JavaScript action:
  steps:
    - uses: actions/checkout@v5
    - { id: a, uses: ./actions/greet, with: { Who-To-Greet: world } }
    - run: echo "= $FROM_ACTION"
an action's variables:
  steps:
    - { uses: tools/probe@v1, with: { text: ' padded ', Two Words: 2, undeclared: true } }
    - uses: tools/probe@v1
an action that exits with an error:
  steps:
    - { id: a, continue-on-error: true, uses: tools/probe@v1, with: { exit-code: 4 } }
nested composite actions:
  steps:
    - uses: actions/checkout@v5
    - { id: a, uses: ./actions/outer, env: { AROUND: around }, with: { word: hello } }
    - run: echo "= ${AROUND-gone}"
a composite action that fails:
  steps:
    - uses: actions/checkout@v5
    - { id: a, continue-on-error: true, uses: ./actions/inner, with: { exit-code: 3 } }
conditions and contexts in a composite action:
  defaults: { run: { working-directory: /usr } }
  steps:
    - { id: a, continue-on-error: true, uses: tools/probe/composite@v1, with: { flag: false } }
    - run: echo "= $FROM_COMPOSITE"
a pre step and its state:
  steps:
    - uses: tools/probe/stages@v1
a local action, whose pre step does not run:
  steps:
    - uses: actions/checkout@v5
    - uses: ./probe/stages
a local action that does not exist:
  steps:
    - { id: a, continue-on-error: true, uses: ./absent }
