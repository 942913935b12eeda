"""Writes the running test and every stack to a file, when the monitor sends a signal."""

import faulthandler
import os
import signal
import sys

SIGNAL = 43
MAX_TASKS = 50


def listen(folder):
    def register():
        file = os.open(os.path.join(folder, f"python-{os.getpid()}.stacks"), os.O_WRONLY | os.O_CREAT | os.O_APPEND)
        faulthandler.unregister(SIGNAL)
        signal.signal(SIGNAL, lambda _, frame: os.write(file, describe(frame).encode(errors="replace")))
        # faulthandler answers even while native code holds the interpreter. The handler above runs after it, if it can.
        faulthandler.register(SIGNAL, file, chain=True)

    register()
    os.register_at_fork(after_in_child=register)


def describe(frame):
    try:
        return "".join(f"\n{text}\n" for text in [*running_test(frame), *waiting_tasks(), "End"])
    except Exception:
        return "\nEnd\n"  # An error in the probe must not change the program's behaviour or output.


def running_test(frame):
    if "PYTEST_CURRENT_TEST" in os.environ and "_pytest" in sys.modules:
        yield "Running pytest test: " + os.environ["PYTEST_CURRENT_TEST"].rpartition(" (")[0]
        return
    while frame:
        if frame.f_code.co_name == "run" and frame.f_globals.get("__name__") == "unittest.case":
            yield "Running unittest test: " + frame.f_locals["self"].id()
            return
        frame = frame.f_back


def waiting_tasks():
    """A thread that runs an event loop shows only the loop. The project's code waits in the loop's tasks."""
    asyncio = sys.modules.get("asyncio")
    loop = asyncio and asyncio._get_running_loop()
    for task in list(asyncio.all_tasks(loop))[:MAX_TASKS] if loop else []:
        lines, waiting = [], task.get_coro()
        while getattr(waiting, "cr_frame", None):
            code = waiting.cr_frame.f_code
            lines.append(f'  File "{code.co_filename}", line {waiting.cr_frame.f_lineno} in {code.co_name}')
            waiting = waiting.cr_await
        yield "\n".join([f"Task {task.get_name()}:", *reversed(lines)])
