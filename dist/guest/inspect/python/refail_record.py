"""Describes an exception in the format that `src/inspect/values` reads."""

import ast
import json
import os
import tokenize

import refail_values as values
from refail_values import UNKNOWN, describe, evaluate, first

MAX_FILE_BYTES = 2_000_000
MAX_TEXT = 4000
MAX_NAMES = 200
SOURCE_FOLDERS = ("", "src/", "lib/", "python/")
CHAINS = (ast.Name, ast.Attribute, ast.Subscript)


def record(folder, error, traceback, test, comparison):
    with open(os.path.join(folder, "values.json"), encoding="utf-8") as file:
        settings = json.load(file)
    path = os.path.join(folder, "values.jsonl")
    entries = list(walk(traceback))
    located = ((entry, location_of(entry, settings["root"])) for entry in reversed(entries))
    own = [(entry, location) for entry, location in located if location]
    locations = [location for _, location in own]
    if not any("{path}:{line}".format(**location) == settings["place"] for location in locations):
        return
    if os.path.exists(path) and os.path.getsize(path) > MAX_FILE_BYTES:
        return

    entry = own[0][0]
    frame = entry.tb_frame
    with tokenize.open(frame.f_code.co_filename) as file:
        source = file.read()
    failing = failing_node(ast.parse(source), entry)
    scope = {**frame.f_globals, **frame.f_locals}

    def text(node):
        return " ".join(ast.get_source_segment(source, node).split())

    used = {text(node): evaluate(node, scope) for node in ast.walk(failing) if isinstance(node, CHAINS)}
    data = [
        (name, value) for name, value in used.items() if value is not UNKNOWN and not values.is_a(value, values.CODE)
    ]
    strings = [(name, value) for name, value in frame.f_globals.items() if type(value) is str]
    around = [
        pair for each, _ in own[:5] for pair in each.tb_frame.f_locals.items() if not pair[0].startswith(("__", "@"))
    ]
    description = {
        "error": f"{type(error).__name__}: {whole_lines(str(error))}",
        "test": test,
        "expression": text(failing) if len(text(failing)) < MAX_TEXT else "",
        "frames": first(locations, MAX_NAMES),
        "values": [[name, describe(value)] for name, value in first(data)],
        "scope": [[name, describe(value)] for name, value in first(around + strings, MAX_NAMES)],
        "fact": inequality(comparison or compared_by_unittest(entries)) or fact_of(error, failing, scope, text),
    }
    with open(path, "a") as file:
        file.write(json.dumps({key: value for key, value in description.items() if value is not None}) + "\n")


def walk(traceback):
    while traceback:
        yield traceback
        traceback = traceback.tb_next


def location_of(entry, root):
    code = entry.tb_frame.f_code
    path = source_of_installed(code.co_filename, root) or os.path.relpath(code.co_filename, root)
    is_own = not path.startswith("../") and "-packages/" not in path and os.path.isfile(code.co_filename)
    return {"path": path, "line": entry.tb_lineno, "name": code.co_name} if is_own else None


def source_of_installed(path, root):
    """tox and `pip install .` test a copy of the package."""
    module = path.partition("-packages/")[2]
    sources = [folder + module for folder in SOURCE_FOLDERS if module]
    return next((source for source in sources if os.path.isfile(os.path.join(root, source))), None)


def whole_lines(text):
    return text if len(text) < MAX_TEXT - 200 else text[: MAX_TEXT - 200].rpartition("\n")[0]


def failing_node(tree, entry):
    """Finds the exact expression on Python 3.11 and later. Otherwise, and for an assertion, finds the statement."""
    line = entry.tb_lineno
    nodes = [node for node in ast.walk(tree) if isinstance(node, (ast.stmt, ast.expr))]
    around = [node for node in nodes if node.lineno <= line <= node.end_lineno]
    statement = [node for node in around if isinstance(node, ast.stmt)][-1]
    code = entry.tb_frame.f_code
    if hasattr(code, "co_positions") and not isinstance(statement, ast.Assert):
        span = first(code.co_positions(), entry.tb_lasti // 2 + 1)[-1]
        for node in around:
            is_at_span = (node.lineno, node.end_lineno, node.col_offset, node.end_col_offset) == span
            if is_at_span and isinstance(node, ast.expr):
                return node
    is_compound = hasattr(statement, "body")
    return next(node for node in around if isinstance(node, ast.expr)) if is_compound else statement


def compared_by_unittest(entries):
    for frame in (entry.tb_frame for entry in entries):
        if frame.f_code.co_name == "assertEqual" and "__unittest" in frame.f_globals:
            return frame.f_locals["first"], frame.f_locals["second"]
    return None


def inequality(pair):
    if not pair:
        return None
    at, actual, expected = values.first_difference(*pair)
    inner = {"at": at, "actual": describe(actual), "expected": describe(expected)}
    whole = {"kind": "unequal", "actual": describe(pair[0]), "expected": describe(pair[1])}
    return {**whole, "difference": inner} if at else whole


def fact_of(error, failing, scope, text):
    message = str(error)
    for node in ast.walk(failing):
        if not isinstance(node, (ast.Attribute, ast.Subscript)):
            continue
        base, name = evaluate(node.value, scope), text(node.value)
        is_attribute = isinstance(node, ast.Attribute)
        lacks_it = is_attribute and isinstance(error, AttributeError) and f"attribute '{node.attr}'" in message
        is_not_indexable = not is_attribute and isinstance(error, TypeError) and "subscriptable" in message
        # A call cannot be repeated safely. But if it is the expression that failed, the message says that it returned
        # None.
        was_none = base is None or (base is UNKNOWN and node is failing)
        if (lacks_it or is_not_indexable) and was_none and "'NoneType'" in message:
            return {"kind": "nothing", "of": name, "is": "None"}
        if lacks_it and base is not UNKNOWN and type(base).__name__ in message and values.attributes_of(base):
            return missing(name, "attribute", node.attr, values.attributes_of(base))
        fact = None if is_attribute else subscript_fact(error, name, base, values.key_of(node, scope))
        if fact:
            return fact
    return None


def subscript_fact(error, name, base, key):
    mapping = values.mapping_of(base)
    if isinstance(error, KeyError) and mapping is not None and error.args and values.is_plain_key(error.args[0]):
        asked = error.args[0]
        is_this_one = key is UNKNOWN or (values.is_plain_key(key) and key == asked)
        return missing(name, "key", asked, mapping) if is_this_one and asked not in mapping else None
    if isinstance(error, IndexError) and type(base) in (list, tuple, str, bytes) and type(key) is int:
        is_outside = not -len(base) <= key < len(base)
        return {"kind": "index", "of": name, "index": key, "length": len(base)} if is_outside else None
    return None


def missing(name, noun, key, present):
    keys = first(present, MAX_NAMES)
    # Where 1 was asked for and "1" was there, only quotes show the difference.
    is_mixed = any(type(each) is not type(key) for each in keys)

    def spell(each):
        return repr(values.key_text(each)) if is_mixed and type(each) is str else values.key_text(each)

    return {
        "kind": "missing",
        "of": name,
        "noun": noun,
        "key": spell(key),
        "keys": list(map(spell, keys)),
        "size": len(present),
    }
