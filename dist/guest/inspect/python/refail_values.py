"""Reads values without running the project's code: no property, `__getattr__`, `__getitem__` or `__repr__`."""

import ast
import inspect
import itertools
import os
import types

UNKNOWN = object()
ABSENT = object()
MAX_PATH = 500
MAX_ITEMS = 12
# A longer string is omitted entirely, because truncation could leave half a secret that redaction would not recognise.
MAX_STRING = 2000
SCALARS = (type(None), bool, int, float, complex)
COLLECTIONS = (list, tuple, set, frozenset)
CODE = (type, types.ModuleType, types.FunctionType, types.BuiltinFunctionType, types.MethodType)


def is_a(value, kinds):
    """Avoids `isinstance`, which reads `__class__` and so could run the project's code."""
    return issubclass(type(value), kinds)


def mapping_of(value):
    if value is os.environ:
        return dict(value)
    return dict(dict.items(value)) if is_a(value, dict) else None


def attributes_of(value):
    names = []
    for name in ("__dict__", "__slots__"):
        found = attribute(value, name)
        names += list(found) if type(found) in (dict, list, tuple) else []
    pairs = ((name, attribute(value, name)) for name in names if type(name) is str and not name.startswith("__"))
    return {name: item for name, item in pairs if item is not UNKNOWN}


def attribute(value, name):
    found = inspect.getattr_static(value, name, UNKNOWN)
    if type(found) is types.MemberDescriptorType or (name == "__dict__" and type(found) is types.GetSetDescriptorType):
        try:
            return found.__get__(value)
        except (AttributeError, TypeError):
            return UNKNOWN
    is_computed = inspect.getattr_static(type(found), "__get__", None) is not None
    return UNKNOWN if is_computed else found


def is_plain_key(key):
    return type(key) in (*SCALARS, str, bytes)


def evaluate(node, scope):
    """The value of a name, a constant, or a chain of attributes and subscripts on one."""
    if isinstance(node, ast.Name):
        return scope.get(node.id, UNKNOWN)
    if isinstance(node, ast.Constant):
        return node.value
    if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.USub):
        operand = evaluate(node.operand, scope)
        return -operand if type(operand) is int else UNKNOWN
    if not isinstance(node, (ast.Attribute, ast.Subscript)):
        return UNKNOWN
    base = evaluate(node.value, scope)
    if base is UNKNOWN:
        return UNKNOWN
    if isinstance(node, ast.Attribute):
        return attribute(base, node.attr)
    key = key_of(node, scope)
    if type(base) in (list, tuple, str) and type(key) is int:
        return base[key] if -len(base) <= key < len(base) else UNKNOWN
    return (mapping_of(base) or {}).get(key, UNKNOWN) if is_plain_key(key) else UNKNOWN


def key_of(subscript, scope):
    # Before Python 3.9, the key is wrapped in an `Index`.
    key = subscript.slice
    return evaluate(key.value if type(key).__name__ == "Index" else key, scope)


def key_text(key):
    described = describe(key, 0)
    return described.get("string", described.get("text", f"<{type(key).__name__}>"))


def describe(value, depth=2):
    kind = type(value)
    if value is ABSENT:
        return {"text": "nothing"}
    if kind in SCALARS and (kind is not int or value.bit_length() < 1000):
        return {"text": repr(value)}
    if kind in (str, bytes):
        if len(value) > MAX_STRING:
            return {"type": kind.__name__, "size": len(value)}
        return {"string": value} if kind is str else {"type": "bytes", "size": len(value)}
    # The environment is where secrets are kept.
    if value is os.environ or is_a(value, CODE):
        return {"type": kind.__name__}

    collection = next((base for base in COLLECTIONS if is_a(value, base)), None)
    entries = None if collection else mapping_of(value) if is_a(value, dict) else attributes_of(value) or None
    described = {"type": kind.__name__, "size": collection.__len__(value) if collection else len(entries or ())}
    if depth > 0 and collection:
        described["items"] = [describe(item, depth - 1) for item in first(collection.__iter__(value))]
    elif depth > 0 and entries is not None:
        described["entries"] = [[key_text(key), describe(item, depth - 1)] for key, item in first(entries.items())]
    return described


def first_difference(actual, expected, at=""):
    """Descends into two unequal values, and returns the way to the first parts that differ, and those parts."""
    if type(actual) is str and type(expected) is str and max(len(actual), len(expected)) > MAX_STRING:
        same = os.path.commonprefix([actual, expected])
        lines = same.split("\n")
        return f"{at} at line {len(lines)}, column {len(lines[-1]) + 1}", actual, expected
    ours, theirs = parts_of(actual), parts_of(expected)
    if type(actual) is type(expected) and ours is not None and theirs is not None and len(at) < MAX_PATH:
        for step in {**ours, **theirs}:
            one, other = ours.get(step, ABSENT), theirs.get(step, ABSENT)
            if not is_known_equal(one, other):
                return first_difference(one, other, at + step)
    return at, actual, expected


def parts_of(value):
    """A container's parts, by the subscript that selects each."""
    if is_a(value, dict):
        return {f"[{key!r}]": item for key, item in dict.items(value) if is_plain_key(key)}
    base = next((base for base in (list, tuple) if is_a(value, base)), None)
    if base:
        return {f"[{index}]": item for index, item in enumerate(base.__iter__(value))}
    is_record = attribute(value, "__dataclass_fields__") is not UNKNOWN
    return {f".{name}": item for name, item in attributes_of(value).items()} if is_record else None


def is_known_equal(one, other):
    """Other objects have their own `__eq__`, which is the project's code, so they are taken to be equal."""
    if one is ABSENT or other is ABSENT:
        return False
    if is_plain_key(one) and is_plain_key(other):
        return one == other
    ours, theirs = parts_of(one), parts_of(other)
    if ours is None or theirs is None:
        return not is_plain_key(one) and not is_plain_key(other)
    return ours.keys() == theirs.keys() and all(is_known_equal(item, theirs[step]) for step, item in ours.items())


def first(items, count=MAX_ITEMS):
    return list(itertools.islice(items, count))
