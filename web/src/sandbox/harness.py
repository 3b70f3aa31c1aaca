"""Runs a program in Pyodide as `python3 FILE` would run it on a 64-bit judge."""
import _functools  # type: ignore[import]
import atexit
import contextlib
import functools
import importlib
import linecache
import opcode
import os
import re
import struct
import sys
import threading
import traceback
import types
from typing import Optional

# As Limit in web/src/programs/run.ts.
STACK, FEATURE, NARROW_TYPES = 1, 4, 5
LIMIT_FILE = "/limit"

OWN_FRAMES = 10
ELSEWHERE = {"numpy", "scipy", "pandas", "numba", "networkx", "sympy", "__pypy__"}
NARROW = re.compile(
    "C ssize_t|C long|C int|index-sized|maxsize|than m..imum|too many items|'[lL]' format requires")

code: Optional[types.CodeType] = None


def limit_behind(error: BaseException) -> int:
    if isinstance(error, RecursionError) and "Stack overflow" in str(error):
        return STACK
    if isinstance(error, (OverflowError, ValueError, struct.error)) and NARROW.search(str(error)):
        return NARROW_TYPES
    if isinstance(error, ImportError):
        package = (error.name or "").partition(".")[0]
        is_absent = isinstance(error, ModuleNotFoundError) and package in sys.stdlib_module_names
        return FEATURE if is_absent or package in ELSEWHERE else 0
    # Such as fork or mmap. A file that is not there is no better on the judge.
    is_unsupported = isinstance(error, OSError) and not isinstance(error, FileNotFoundError)
    return FEATURE if is_unsupported or "start new thread" in str(error) else 0


def repeats_too_often(error: BaseException) -> bool:
    """As `[0] * 10**10` does, which on the judge asks for gigabytes."""
    last = error.__traceback__
    while last and last.tb_next:
        last = last.tb_next
    return (isinstance(error, OverflowError) and "index-sized" in str(error) and last is not None
            and opcode.opname[last.tb_frame.f_code.co_code[last.tb_lasti]] == "BINARY_OP")


def report(error: BaseException) -> None:
    if repeats_too_often(error):
        error = MemoryError().with_traceback(error.__traceback__)
    limit = limit_behind(error)
    if limit:
        with open(LIMIT_FILE, "w") as file:
            file.write(str(limit))
    own = error.__traceback__
    traceback.print_exception(type(error), error, own and own.tb_next, limit=-20)


def start_inline(thread: threading.Thread) -> None:
    try:
        thread.run()
    except SystemExit:
        pass
    except BaseException as error:
        report(error)


def act_like_the_judge(source: str) -> None:
    # The cache in C recurses on the browser's stack. The one in Python takes two frames a call.
    del _functools._lru_cache_wrapper
    importlib.reload(functools)
    frames = 2 if "cache" in source else 1
    set_limit = sys.setrecursionlimit
    replacements = [
        (sys, "setrecursionlimit", lambda most: set_limit(min(frames * most + OWN_FRAMES, 2**30))),
        (sys, "maxsize", 2**63 - 1),
        (sys, "platform", "linux"),
        # A program starts a thread only to get a larger stack.
        (threading, "stack_size", lambda size=0: 0),
        (threading.Thread, "start", start_inline),
        (threading.Thread, "join", lambda thread, timeout=None: None),
    ]
    for owner, name, value in replacements:
        setattr(owner, name, value)
    sys.setrecursionlimit(1000)


def import_ahead(source: str) -> None:
    """Otherwise every case would compile these modules again. Edited copies are in strings."""
    lists = re.findall(r"\bfrom +(\w+)[\w.]* +import\b|\bimport +([\w., ]+)", source)
    names = set(re.findall(r"\w+", " ".join(first or second for first, second in lists)))
    for name in sorted(names & sys.stdlib_module_names - {"this", "antigravity"}):
        with contextlib.suppress(Exception):
            importlib.import_module(name)


def prepare(path: str) -> str:
    """Gives the message for a syntax error, or nothing."""
    global code
    with open(path, encoding="utf-8-sig") as file:
        source = file.read()
    try:
        code = compile(source, path, "exec", dont_inherit=True)
    except (SyntaxError, ValueError) as error:
        return "".join(traceback.format_exception_only(type(error), error))
    linecache.getlines(path)
    import_ahead(source)
    # A traceback imports what it needs only when it is first printed.
    try:
        exec("unknown")
    except NameError:
        traceback.format_exc()
    act_like_the_judge(source)
    sys.argv = [path]
    return ""


def run(arguments: list[str]) -> None:
    assert code
    sys.argv += arguments
    for descriptor, name in enumerate(["stdin", "stdout", "stderr"]):
        stream = open(descriptor, "w" if descriptor else "r", 1 if descriptor == 2 else -1,
                      encoding="utf-8", closefd=False)
        setattr(sys, name, stream)
        setattr(sys, f"__{name}__", stream)
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    main.__file__ = code.co_filename
    status = 0
    try:
        exec(code, vars(main))
    except SystemExit as ending:
        status = ending.code & 255 if isinstance(ending.code, int) else int(ending.code is not None)
        if not isinstance(ending.code, (int, type(None))):
            print(ending.code, file=sys.stderr)
    except BaseException as error:
        report(error)
        status = 1
    atexit._run_exitfuncs()
    # A real interpreter flushes the program's own files as it frees them.
    for value in [sys.stdout, *vars(main).values(), sys.__stdout__, sys.stderr]:
        with contextlib.suppress(Exception):
            getattr(value, "__self__", value).flush()
    os._exit(status)
