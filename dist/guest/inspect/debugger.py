"""Runs a step, and has gdb print the stacks of each process that is about to die of a fault.

Usage: debugger.py FOLDER. It reads FOLDER/debugger.json, and writes FOLDER/backtraces.txt.

gdb is slow and unreliable when it follows every process of a build, so a small tracer does that, and hands over only
the processes that crash. Most kernels let gdb attach only to its descendants, so this process itself becomes gdb.
"""

import contextlib
import ctypes
import json
import os
import signal
import sys

FAULTS = {signal.SIGSEGV, signal.SIGABRT, signal.SIGBUS, signal.SIGFPE, signal.SIGILL}
STOPS = {signal.SIGSTOP, signal.SIGTSTP, signal.SIGTTIN, signal.SIGTTOU}
MAX_CRASHES = 10
PTRACE_CONT, PTRACE_DETACH, PTRACE_SEIZE, PTRACE_LISTEN = 7, 17, 0x4206, 0x4208
TRACE_FORKS_AND_THREADS = 0x2 | 0x4 | 0x8
PTRACE_EVENT_STOP = 128
ALL_THREADS = 0x40000000
# Arguments are never printed, because they may be secrets.
GDB_SETTINGS = """set prompt
set width 0
set height 0
set confirm off
set auto-load off
set debuginfod enabled off
set filename-display absolute
set print frame-arguments presence
set print entry-values no
set backtrace limit 600000
"""
# A stack that has overflowed shows the recursion at its top, and the test at its bottom.
GDB_BACKTRACE = """echo \\nCrash: process {pid}, thread {thread}, signal {name}\\n
attach {pid}
info proc exe
thread apply all backtrace 40
thread apply all backtrace -40
detach
shell kill -{number} {pid}; kill -CONT {pid}
"""

libc = ctypes.CDLL(None)


def ptrace(request, thread, data=0):
    return libc.ptrace(ctypes.c_long(request), ctypes.c_long(thread), None, ctypes.c_void_p(data))


def status_of(thread):
    with open(f"/proc/{thread}/status", errors="replace") as file:
        return dict(line.split(":", 1) for line in file)


def is_fatal(thread, number):
    """Runtimes such as the JVM handle faults in their ordinary work."""
    return number in FAULTS and not int(status_of(thread)["SigCgt"], 16) >> (number - 1) & 1


def start(program):
    step = os.fork()
    if step == 0:
        os.kill(os.getpid(), signal.SIGSTOP)
        for number in (signal.SIGPIPE, signal.SIGXFSZ):  # Python ignores these, which the step would inherit.
            signal.signal(number, signal.SIG_DFL)
        os.chdir(program["cwd"])
        os.execvpe(program["argv"][0], program["argv"], program["env"])
    os.waitpid(step, os.WUNTRACED)
    ptrace(PTRACE_SEIZE, step, TRACE_FORKS_AND_THREADS)
    os.kill(step, signal.SIGCONT)
    return step


def hand_over(thread, number, gdb):
    """A thread can have only one tracer, so each of the process's threads is stopped and released."""
    pid = int(status_of(thread)["Tgid"])
    ptrace(PTRACE_DETACH, thread, signal.SIGSTOP)
    for other in map(int, os.listdir(f"/proc/{pid}/task")):
        if other != thread:
            with contextlib.suppress(ChildProcessError):  # The thread has ended.
                os.waitpid(other, ALL_THREADS)
                ptrace(PTRACE_DETACH, other)
    gdb.write(GDB_BACKTRACE.format(pid=pid, thread=thread, number=int(number), name=signal.Signals(number).name))


def trace(program, gdb):
    """Passes on every signal until the step ends, and returns its exit code."""
    step, crashes = start(program), 0
    while True:
        thread, status = os.waitpid(-1, ALL_THREADS)
        if not os.WIFSTOPPED(status):
            if thread == step:
                return os.WEXITSTATUS(status) if os.WIFEXITED(status) else 128 + os.WTERMSIG(status)
            continue
        number, event = os.WSTOPSIG(status), status >> 16
        with contextlib.suppress(FileNotFoundError, ProcessLookupError):  # The process was killed meanwhile.
            if event == PTRACE_EVENT_STOP and number in STOPS:
                ptrace(PTRACE_LISTEN, thread)
            elif not event and crashes < MAX_CRASHES and is_fatal(thread, number):
                crashes += 1
                hand_over(thread, number, gdb)
            else:
                ptrace(PTRACE_CONT, thread, 0 if event else number)


def main(folder):
    with open(os.path.join(folder, "debugger.json"), encoding="utf-8") as file:
        program = json.load(file)
    commands_in, commands_out = os.pipe()
    if os.fork() == 0:
        os.close(commands_in)
        with open(commands_out, "w", buffering=1) as gdb:
            gdb.write(GDB_SETTINGS)
            gdb.write(f"quit {trace(program, gdb)}\n")
        return
    backtraces = os.open(os.path.join(folder, "backtraces.txt"), os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o644)
    for source, target in ((commands_in, 0), (backtraces, 1), (backtraces, 2)):
        os.dup2(source, target)
    os.execvp("gdb", ["gdb", "--quiet", "--nx"])


main(sys.argv[1])
