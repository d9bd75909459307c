"""Runs solution.py for the checker. docs/checking.md describes the requests and the replies."""

import builtins
import gc
import os
import sys
from collections.abc import Callable, Iterator
from types import CodeType, FrameType, FunctionType
from typing import Any, NoReturn

FILE = "solution.py"
METHOD = os.environ["METHOD"]
ARGUMENT = os.environ["ARGUMENT"]
# What a judge imports unasked. Each module of the second kind is slow to load.
OPENED = "typing collections functools itertools math heapq bisect operator".split()
ON_DEMAND = "copy json random re statistics string".split()
MOST_RECORDS = 2000
MOST_NEW_OBJECTS = 1_000_000
# Bounding the depth by the input ends a runaway recursion early.
FRAMES_PER_CELL = 10
MOST_FRAMES = 1_000_000

requests = open(3, encoding="ascii")


def reply(kind: str, text: str = "") -> None:
    os.write(4, (kind + text[:500].replace("\n", " ") + "\n").encode(errors="replace"))


def flush() -> None:
    if not getattr(sys.stdout, "closed", True):
        sys.stdout.flush()


def complain(error: BaseException) -> None:
    line, message = 0, str(error)
    if isinstance(error, SyntaxError):
        line, message = error.lineno or 0, error.msg
    trace = error.__traceback__
    while trace:
        if trace.tb_frame.f_code.co_filename == FILE:
            line = trace.tb_lineno
        trace = trace.tb_next
    print(f"{FILE}:{line}: {type(error).__name__}: {message}", file=sys.__stderr__, flush=True)


def crash(error: BaseException) -> NoReturn:
    complain(error)
    flush()
    os._exit(1)


def compile_solution() -> CodeType:
    with open(FILE, encoding="utf-8") as file:
        text = file.read()
    errors = []
    # An editor may have shown tabs and spaces as the same indentation.
    for variant in text, text.expandtabs(4), text.expandtabs(8):
        try:
            code: CodeType = compile(variant, FILE, "exec")
            return code
        except SyntaxError as error:
            errors.append(error)
    complain(errors[1] if isinstance(errors[0], IndentationError) else errors[0])
    reply("#")
    sys.exit()


def names_in(code: CodeType) -> set[str]:
    inner = (names_in(part) for part in code.co_consts if isinstance(part, CodeType))
    return set(code.co_names).union(*inner)


def make_globals(code: CodeType, name: str) -> dict[str, Any]:
    names = names_in(code) - set(vars(builtins))
    found = {"__name__": name, "__file__": FILE, "sys": sys, "xrange": range}
    for module in map(__import__, OPENED + [name for name in ON_DEMAND if name in names]):
        found |= {name: value for name, value in vars(module).items() if name in names}
        found[module.__name__] = module
    return found | {"__name__": name}


def allow_deep_recursion() -> None:
    """Python 3.12 and 3.13 also count a thread's calls through C, as by cache() and max(), against
    a limit that has no setting. That count follows the recursion limit in the thread's state."""
    if (3, 12) <= sys.version_info < (3, 14):
        import ctypes

        get_state = ctypes.pythonapi.PyThreadState_Get
        get_state.restype = ctypes.POINTER(ctypes.c_int * 16)
        state = get_state().contents
        last = max(i for i in range(15) if state[i] == sys.getrecursionlimit())
        state[last + 1] = MOST_FRAMES


def watch_threads() -> None:
    import threading

    def start(*_: Any) -> None:
        sys.setprofile(None)
        allow_deep_recursion()

    def end(ending: Any) -> None:
        if not isinstance(ending.exc_value, SystemExit):
            crash(ending.exc_value)

    threading.setprofile(start)
    threading.excepthook = end


def run_program(code: CodeType, namespace: dict[str, Any]) -> NoReturn:
    """Ends as Python would, without the milliseconds that it takes to unload every module."""
    try:
        exec(code, namespace)
    except SystemExit as error:
        if error.code:
            raise
    except Exception as error:
        crash(error)
    if "threading" in sys.modules or "atexit" in sys.modules:
        sys.exit()
    flush()
    namespace.clear()
    os._exit(0)


def serve_program(code: CodeType) -> None:
    namespace = make_globals(code, "__main__")
    gc.freeze()
    for _ in requests:
        if os.fork() == 0:
            run_program(code, namespace)
        status = os.waitstatus_to_exitcode(os.wait()[1])
        if status != 0:
            sys.exit(status if status > 0 else 128 - status)
        reply("=")


def find_method(namespace: dict[str, Any]) -> Callable[[Any], Any] | None:
    """A function that calls the method on a fresh object."""
    function = namespace.get(METHOD)
    owners = [kind for kind in namespace.values() if isinstance(kind, type)]
    if isinstance(function, FunctionType) and function.__code__.co_varnames[:1] == ("self",):
        methods = {name: it for name, it in namespace.items() if not name.startswith("__")}
        owners.append(type("Solution", (), methods))
    for owner in owners:
        if hasattr(owner, METHOD):
            return lambda argument: getattr(owner(), METHOD)(argument)
    return function


def load(code: CodeType) -> Callable[[Any], Any]:
    namespace = make_globals(code, "solution")
    try:
        exec(code, namespace)
    except (Exception, SystemExit) as error:
        # The author's own trial run may fail for want of input, once the method is defined.
        if not find_method(namespace):
            crash(error)
    return find_method(namespace) or crash(NameError(f"name '{METHOD}' is not defined"))


def show(value: Any) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return str(value)


def show_argument(value: Any) -> str:
    """Whatever cannot be a position or an index is an underscore."""
    if isinstance(value, (list, tuple)) and len(value) < 100:
        if all(isinstance(item, int) for item in value):
            return "[" + ",".join(map(str, value)) + "]"
        if all(isinstance(item, str) for item in value):
            value = "".join(value)
    if isinstance(value, str) and value.isprintable():
        return f'"{value}"'
    return str(value) if isinstance(value, int) else "_"


def cells_of(table: Any, indices: tuple[int, ...] = ()) -> Iterator[tuple[tuple[int, ...], Any]]:
    if isinstance(table, list) and len(indices) < 2:
        for index, item in enumerate(table[:100]):
            yield from cells_of(item, (*indices, index))
    elif indices:
        yield indices, table


def record(method: Callable[[Any], Any], argument: Any) -> Any:
    """Calls the method, and replies with its calls and with the cells of its local tables."""
    stack: list[list[str]] = []
    left = MOST_RECORDS

    def emit(kind: str, name: str, line: int, value: Any, arguments: list[str]) -> None:
        nonlocal left
        if left > 0 and isinstance(value, (int, float)):
            left -= 1
            reply(">", "\t".join([kind, name, str(line), show(value), *arguments]))

    def observe(frame: FrameType, event: str, value: Any) -> None:
        code = frame.f_code
        if code.co_filename != FILE or code.co_name.startswith("<"):
            return
        if event == "call":
            names = [name for name in code.co_varnames[: code.co_argcount] if name != "self"]
            stack.append([show_argument(frame.f_locals.get(name)) for name in names])
        elif event == "return" and stack:
            emit("call", code.co_name, frame.f_lineno, value, stack.pop())
            for name, table in frame.f_locals.items() if not stack else ():
                for indices, cell in cells_of(table) if table is not argument else ():
                    emit("cell", name, 0, cell, list(map(str, indices)))

    sys.setprofile(observe)
    try:
        return method(argument)
    finally:
        sys.setprofile(None)


def serve_method(code: CodeType) -> None:
    method = load(code)
    # Looking for garbage again and again is slow in a deep recursion, so it waits for the answer.
    gc.freeze()
    gc.set_threshold(MOST_NEW_OBJECTS)
    for request in requests:
        if gc.get_count()[0] > MOST_NEW_OBJECTS // 100:
            gc.collect()
        text = request.strip("?\n")
        argument: Any = text if ARGUMENT == "string" else list(map(int, text.split()))
        size = len(argument)
        if ARGUMENT == "number":
            argument = size = argument[0]
        sys.setrecursionlimit(min(10_000 + FRAMES_PER_CELL * size, MOST_FRAMES))
        try:
            answer = record(method, argument) if request[0] == "?" else method(argument)
            flush()
        except (Exception, SystemExit) as error:
            crash(error)
        reply("=", show(answer))


def main() -> None:
    code = compile_solution()
    sys.setrecursionlimit(MOST_FRAMES)
    allow_deep_recursion()
    if "threading" in names_in(code):
        watch_threads()
    (serve_method if METHOD else serve_program)(code)


main()
