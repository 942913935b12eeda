import type { FailingProject } from '../trial.js'

const CART = 'def total(price, count):\n    return price + count\n'
const TESTS = `import pytest
from cart import total

@pytest.mark.parametrize("label, count", [("it's $(x) {y}", 3), ("bystander", None)])
def test_total(label, count):
    assert (total(2, count), label) == (6, label)
`
const ID = String.raw`'tests/test_cart.py::test_total[it'\''s $(x) {y}-3]'`
const PACKAGE = {
  'pyproject.toml': '[project]\nname = "cart"\nversion = "1"\n',
  'src/cart/__init__.py': CART,
  'tests/test_cart.py': TESTS,
}

export const LIVE_PYTHON: Record<string, FailingProject> = {
  'pytest, from a Makefile': {
    files: {
      Makefile:
        'PYTHON ?= /usr/bin/python3\nexport PYTHONPATH := build\n\ntest: copy\n\t@$(PYTHON) -m pytest -q tests\n\ncopy:\n\tmkdir -p build && cp src/cart.py build\n',
      'src/cart.py': CART,
      'tests/test_cart.py': TESTS,
    },
    step: 'make test',
    command: `export PYTHONPATH=build && make copy && /usr/bin/python3 -m pytest -q -rap ${ID}`,
  },
  'unittest, from a script': {
    files: {
      'ci/test.sh':
        '#!/bin/sh\nset -eu\ncd "$(dirname "$0")/../app"\n/usr/bin/python3 -m unittest discover -s tests "$@"\n',
      'app/cart.py': CART,
      'app/tests/test_cart.py': `import unittest
from cart import total

class Cart(unittest.TestCase):
    def test_total(self):
        self.assertEqual(total(2, 3), 6)

    def test_total_bystander(self):
        self.fail()
`,
    },
    step: 'ci/test.sh -b',
    command: "cd app && /usr/bin/python3 -m unittest discover -s tests -b -v -k '*test_cart.Cart.test_total'",
  },
}

export const PYTHON: Record<string, FailingProject> = {
  'pytest-cov': {
    files: {
      ...PACKAGE,
      'pytest.ini': '[pytest]\naddopts = --cov=. --cov-fail-under=100\npythonpath = src\n',
      'unused.py': CART.replace('+', '-'),
    },
    step: 'pytest -n 2 -k total tests/',
    command: `pytest --no-cov -rap ${ID}`,
  },
  uv: {
    files: PACKAGE,
    step: 'PYTHONPATH=src uv run --no-project --offline pytest -x',
    command: `PYTHONPATH=src uv run --no-project --offline pytest -x -rap ${ID}`,
  },
  tox: {
    files: {
      ...PACKAGE,
      'tox.ini':
        '[testenv]\nsitepackages = true\nlist_dependencies_command = python -c pass\ncommands = python -m pytest tests\n\n[pkgenv]\nlist_dependencies_command = python -c pass\nsitepackages = true\ninstall_command = python -c pass {packages}\n\n[testenv:unit]\npackage = wheel\n',
    },
    step: 'tox -e unit',
    command: `tox run -e unit --notest && tox exec -e unit -- python -m pytest -rap ${ID}`,
  },
}
