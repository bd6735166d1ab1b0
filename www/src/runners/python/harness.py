"""Runs a Python solution inside the sandbox, as a new module for each case.

`run` takes the fields of a Call and returns an Outcome as JSON: see sandbox/protocol.ts.
"""

import builtins
import functools
import io
import json
import numbers
import re
import reprlib
import sys
import traceback
import types
from typing import Any, NoReturn

FILE = "solution.py"
RECURSION_LIMIT = sys.getrecursionlimit()
# The global that `from a import *` leaves behind, holding "a", when there is no such module.
MISSING_STAR = "__missing_star__"

Ending = dict[str, Any]

missing_modules: set[str] = set()


class MissingModule(BaseException):
    """Not an Exception, so that a solution's own handlers let it through."""


class StandIn:
    """Something that could not be imported.

    Editors add imports that are never used, so the import succeeds and any use of this fails.
    """

    def __init__(self, name: str) -> None:
        self._name = name

    def __getattr__(self, attribute: str) -> "StandIn":
        # `import a.b as c` asks `a` for its `b`.
        return self if attribute in self._name.split(".") else self._fail()

    def _fail(self, *arguments: Any, **keywords: Any) -> NoReturn:
        raise MissingModule(self._name)

    __call__ = __getitem__ = __iter__ = __bool__ = __eq__ = __repr__ = _fail


class Output(io.RawIOBase):
    """Keeps the start of what is printed, and then stops spending time on it."""

    def __init__(self, most: int) -> None:
        self.text = ""
        self.most = most

    def stream(self) -> io.TextIOWrapper:
        """A real text stream, because solutions written on Windows change its encoding."""
        return io.TextIOWrapper(self, encoding="utf-8", errors="replace", write_through=True)

    def writable(self) -> bool:
        return True

    def write(self, data: bytes) -> int:
        self.text += str(data, "utf-8", "replace")[: self.most - len(self.text)]
        return len(data)

    def close(self) -> None:
        """Several streams share it, so none may close it."""

    def print(self, *values: Any, file: Any = None, **keywords: Any) -> None:
        if len(self.text) < self.most or file not in (None, sys.stdout, sys.stderr):
            print(*values, file=file, **keywords)


def run(source: str, arguments: str, most_printed: int) -> str:
    output = Output(most_printed)
    sys.stdin = io.TextIOWrapper(io.BytesIO())
    sys.stdout, sys.stderr = output.stream(), output.stream()
    module = sys.modules["solution"] = types.ModuleType("solution")
    module.__file__ = FILE
    module.__builtins__ = vars(builtins) | {"print": output.print, "__import__": lenient_import}

    ending = call(source, vars(module), json.loads(arguments))

    # Its functions and its globals refer to each other, so they would wait for the collector.
    vars(module).clear()
    # Dropping a stream of the solution's own flushes it.
    sys.stdout = sys.stderr = None
    sys.setrecursionlimit(RECURSION_LIMIT)
    is_spent = ending["how"] == "out-of-memory"
    return json.dumps({"ending": ending, "printed": output.text, "isSpent": is_spent})


def call(source: str, namespace: dict[str, Any], arguments: list[Any]) -> Ending:
    is_loaded = False
    try:
        exec(compiled(source), namespace)
        if not callable(namespace.get("solution")):
            return {"how": "no-solution"}
        is_loaded = True
        return returned(namespace["solution"](*arguments))
    except MemoryError:
        return {"how": "out-of-memory"}
    except BaseException as error:
        # A list too long for 32 bits, which on the judge is a matter of memory.
        if isinstance(error, OverflowError) and "index-sized" in str(error):
            return {"how": "out-of-memory"}
        if module := module_to_blame(error, namespace):
            return {"how": "needs-module", "module": module}
        return threw(error, is_loaded)


@functools.lru_cache(maxsize=1)
def compiled(source: str) -> types.CodeType:
    return compile(source, FILE, "exec", dont_inherit=True)


def lenient_import(
    name: str, globals: Any = None, locals: Any = None, fromlist: Any = (), level: int = 0
) -> Any:
    try:
        module = None if name in missing_modules else __import__(name, fromlist=fromlist)
    except ImportError:
        # Remembered, because searching for it again in every case is slow.
        missing_modules.add(name)
        module = None
    if not fromlist:
        return module or StandIn(name)
    if "*" in fromlist:
        return module or types.SimpleNamespace(__all__=[MISSING_STAR], **{MISSING_STAR: name})
    # The judge's Python is older, and has some names that this one has dropped.
    found = {it: getattr(module, it, StandIn(f"{name}.{it}")) for it in fromlist}
    return types.SimpleNamespace(**found)


def module_to_blame(error: BaseException, namespace: dict[str, Any]) -> str | None:
    """What is missing here, if that is why the solution failed."""
    if isinstance(error, MissingModule):
        return str(error)
    if isinstance(error, NameError):
        return namespace.get(MISSING_STAR)
    if isinstance(error, TypeError) and StandIn.__name__ in str(error):
        return ", ".join(it._name for it in namespace.values() if type(it) is StandIn)
    if isinstance(error, RuntimeError) and "can't start new thread" in str(error):
        return "threading"
    return None


def returned(value: Any) -> Ending:
    is_text = isinstance(value, str)
    ending = {"how": "returned", "shown": reprlib.repr(value), "isText": is_text}
    if is_text:
        is_whole = re.fullmatch(r"-?[0-9]{1,40}", value)
    else:
        is_whole = isinstance(value, numbers.Number) and abs(value) < 10**40 and value % 1 == 0
    if is_whole:
        ending["shown"] = ending["integer"] = str(int(value))
    return ending


def threw(error: BaseException, is_loaded: bool) -> Ending:
    frames = traceback.walk_tb(error.__traceback__)
    lines = [line for frame, line in frames if frame.f_code.co_filename == FILE]
    if isinstance(error, SyntaxError) and not lines:
        lines, detail = [error.lineno], error.msg
    else:
        detail = str(error)[:500]
    return {
        "how": "threw" if is_loaded else "failed-to-load",
        "message": f"{type(error).__name__}: {detail}".removesuffix(": "),
        "line": lines[-1] if lines else None,
        "isTooDeep": isinstance(error, RecursionError),
    }
