"""Watches for exceptions that end a script or fail a test, or else shows its stacks when the monitor asks.

It is also a pytest plugin: PYTEST_DONT_REWRITE.
"""

import importlib.machinery
import os
import sys

FOLDER = os.environ["REFAIL_PROBE"]
WANTS_STACKS = not os.path.exists(os.path.join(FOLDER, "values.json"))

_last_comparison = []


def _record(error, traceback, test=None, comparison=None):
    try:
        # This import is late, so that the probe adds no imports to a process that does not fail.
        from refail_record import record

        record(FOLDER, error, traceback, test, comparison)
    except Exception:
        pass  # An error in the probe must not change the program's behaviour or output.


def pytest_runtest_setup():
    _last_comparison.clear()


def pytest_assertrepr_compare(op, left, right):
    _last_comparison[:] = [(left, right)] if op == "==" else []


def pytest_exception_interact(node, call):
    error = call.excinfo.value
    if type(error).__name__ == "CollectError" and error.__cause__:
        error = error.__cause__
    test = node.name if "::" in node.nodeid else None
    comparison = _last_comparison[0] if _last_comparison and isinstance(error, AssertionError) else None
    _record(error, error.__traceback__, test, comparison)


def _hook_pytest(module):
    os.environ["PYTEST_PLUGINS"] = ",".join(filter(None, [os.environ.get("PYTEST_PLUGINS"), __name__]))


def _hook_unittest(module):
    format_error = module.TestResult._exc_info_to_string

    def watched(self, exc_info, test):
        _record(exc_info[1], exc_info[2], getattr(getattr(test, "test_case", test), "_testMethodName", None))
        return format_error(self, exc_info, test)

    module.TestResult._exc_info_to_string = watched


def _hook_subprocess(module):
    """Wrappers such as tox and nox give their commands a new environment, which would leave the probe behind."""
    start = module.Popen.__init__

    def start_with_probe(self, *args, env=None, **options):
        if env is not None:
            path = os.pathsep.join(filter(None, [os.path.dirname(__file__), env.get("PYTHONPATH")]))
            options["env"] = {**env, "REFAIL_PROBE": FOLDER, "PYTHONPATH": path}
        start(self, *args, **options)

    module.Popen.__init__ = start_with_probe


_HOOKS = {"subprocess": _hook_subprocess}
if not WANTS_STACKS:
    _HOOKS.update({"_pytest.config": _hook_pytest, "unittest.result": _hook_unittest})


class _AfterImport:
    def find_spec(self, name, path=None, target=None):
        spec = importlib.machinery.PathFinder.find_spec(name, path) if name in _HOOKS else None
        if spec:
            execute = spec.loader.exec_module

            def execute_and_hook(module):
                execute(module)
                _HOOKS[name](module)

            spec.loader.exec_module = execute_and_hook
        return spec


def _on_uncaught(kind, error, traceback, report=sys.excepthook):
    _record(error, traceback)
    report(kind, error, traceback)


sys.meta_path.insert(0, _AfterImport())
if WANTS_STACKS:
    import refail_stacks

    refail_stacks.listen(FOLDER)
else:
    sys.excepthook = _on_uncaught
