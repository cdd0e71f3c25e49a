"""Positions as values, and as the text that is typed on a command line."""
from __future__ import annotations

import ast
import re
from contextlib import suppress
from math import isfinite
from typing import Any, Hashable, NamedTuple

from channel import Refusal
from grundy import Sum

NUMBER = re.compile(r"(?<![\w.])([-+]?)(0|[1-9][0-9]*)(?:([eE^])([0-9]{1,2}))?(?![\w.])")
# Numbers with a list's punctuation, such as `[1 2]` or `[1,2`.
LIST = re.compile(r"(?=.*[0-9])(?=.*[][(){},;])[][(){},;0-9\s-]+")
DEEPEST = 100
# A float holds every whole number up to this one.
LARGEST_EXACT = 2**53
# The characters that are read as others when they are typed, each with its escape.
ESCAPES: dict[int, str] = {}


class Numbers(NamedTuple):
    """Which numbers a game's positions may hold."""

    allows_floats: bool
    # The first line of its rules that has floating-point arithmetic.
    float_line: int | None


def escape(characters: str) -> None:
    ESCAPES.update({ord(character): f"\\u{ord(character):04x}" for character in characters})


def is_one(value: object) -> bool:
    return isinstance(value, str) or not hasattr(value, "__iter__")


def parts_of(position: object) -> list[Any]:
    return [part for inner in position.parts for part in parts_of(inner)] if type(position) is Sum else [position]


def not_a_value(value: object) -> Refusal:
    return Refusal("value", text=repr(value)[:60], type=type(value).__name__)


def size_of(value: Any, numbers: Numbers, depth: int = 0) -> int:  # noqa: ANN401
    """About the bytes that a frozen value takes in CPython. Anything that is not a value is refused."""
    if type(value) is int and -LARGEST_EXACT <= value <= LARGEST_EXACT:
        return 32
    if isinstance(value, (tuple, frozenset)):
        if depth > DEEPEST:
            raise Refusal("nested", most=DEEPEST)
        size = 40 + 8 * len(value) if isinstance(value, tuple) else 216 + 32 * len(value)
        for item in value:
            # Most items are small numbers, which take no room of their own.
            if type(item) is not int or not -6 < item < 257:
                size += size_of(item, numbers, depth + 1)
        return size
    if hasattr(value, "__index__"):
        if numbers.float_line and abs(value) > LARGEST_EXACT:
            raise Refusal("inexact", text=str(value), line=numbers.float_line)
        return 28 + int(value).bit_length() // 8
    if isinstance(value, str):
        return 49 + len(value) * (1 if value.isascii() else 2)
    if isinstance(value, float) and isfinite(value) and not numbers.allows_floats:
        raise Refusal("float", text=repr(value), line=numbers.float_line)
    if (isinstance(value, float) and value == value) or (value is None and depth > 0):
        return 24
    raise not_a_value(value)


def has_float(value: object) -> bool:
    if isinstance(value, (list, tuple, frozenset)):
        return any(map(has_float, value))
    return isinstance(value, float) and isfinite(value)


def freeze(value: Any, depth: int = 0) -> Hashable:  # noqa: ANN401
    """The same position with no list in it, so that it can be a key."""
    if depth > DEEPEST:
        raise Refusal("nested", most=DEEPEST)
    if isinstance(value, (list, tuple)):
        return tuple([item if type(item) is int else freeze(item, depth + 1) for item in value])
    if isinstance(value, set):
        return frozenset(value)
    if value.__hash__ is None:
        raise not_a_value(value)
    frozen: Hashable = value
    return frozen


def copy(value: Any) -> Any:  # noqa: ANN401
    """A copy that shares no list, so that the user's code may change it."""
    if type(value) in (list, tuple):
        return type(value)([item if type(item) is int else copy(item) for item in value])
    return set(value) if isinstance(value, set) else value


def literal_of(node: ast.expr) -> Any:  # noqa: ANN401
    if isinstance(node, ast.Tuple):
        return tuple(map(literal_of, node.elts))
    if isinstance(node, ast.List):
        return list(map(literal_of, node.elts))
    if isinstance(node, ast.Set):
        return frozenset(map(literal_of, node.elts))
    if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "frozenset" and len(node.args) < 2:
        return frozenset(*map(literal_of, node.args))
    value = ast.literal_eval(node)
    # A row of three blanks is not Python's Ellipsis.
    if value is ...:
        raise ValueError
    return value


def number(word: re.Match[str]) -> int:
    sign, digits, operator, exponent = word.groups("0")
    size: int = int(digits) ** int(exponent) if operator == "^" else int(digits) * 10 ** int(exponent)
    return -size if sign == "-" else size


def read(text: str, is_spread: bool = False) -> Any:  # noqa: ANN401
    """One number, several numbers, a Python literal, or else a string. Several parameters take a word each."""
    words = text.split()
    numbers = [number(match) for match in map(NUMBER.fullmatch, words) if match]
    if words and len(numbers) == len(words):
        return numbers[0] if len(numbers) == 1 else tuple(numbers)
    # To Python, `3 -1` would be a subtraction, `'a' 'b'` one string, and `1#.` a number with a comment.
    is_one_literal = text[:1] in "([{" or "," in text or text.startswith("frozenset") or len(words) == 1
    is_quoted = text[:1] in "'\""
    has_quotes = "'" in text or '"' in text
    if (is_one_literal or is_quoted) and ("#" not in text or has_quotes):
        # To Python, the 1e9 of `[1e9,2]` would be a float.
        code = text if has_quotes else NUMBER.sub(lambda word: str(number(word)) if word[3] else word[0], text)
        try:
            value = literal_of(ast.parse(code.strip(), mode="eval").body)
            # A row such as `1.`, `00` or `1_1` is more likely meant than the number that Python sees in it.
            if not isinstance(value, (int, float, complex)) or repr(value) == text.strip():
                return value
        except (SyntaxError, ValueError, TypeError, RecursionError, MemoryError):
            pass
    if is_spread and len(words) > 1:
        with suppress(Refusal):
            return tuple(map(read, words))
    if LIST.fullmatch(text):
        raise Refusal("list", text=text)
    return text


def literal(value: Any) -> str:  # noqa: ANN401
    if isinstance(value, list):
        return f"[{','.join(map(literal, value))}]"
    if isinstance(value, tuple):
        return f"({','.join(map(literal, value))}{',' if len(value) == 1 else ''})"
    if isinstance(value, (set, frozenset)):
        items = sorted(map(literal, value), key=lambda item: (len(item), item))
        return f"{{{','.join(items)}}}" if items else "frozenset()"
    if isinstance(value, str):
        # Both of these mean something else on a command line.
        return str.__repr__(value).replace(" + ", r" \x2b ").replace(" @", r" \x40").translate(ESCAPES)
    return repr(value) if value is None or isinstance(value, (bool, float)) else repr(int(value))


def is_a_word(text: str) -> bool:
    is_plain = text.isprintable() and text.translate(ESCAPES) == text and not LIST.fullmatch(text)
    return is_plain and " " not in text and text not in ("", "+", "-") and text[0] != "@"


def write(value: Any, is_spread: bool) -> str:  # noqa: ANN401
    """The plainest text that reads back as this position."""
    if type(value) is int:
        return str(value)
    items = value if isinstance(value, tuple) or (is_spread and isinstance(value, list)) else [value]
    plain = " ".join(item if isinstance(item, str) and is_a_word(item) else literal(item) for item in items)
    try:
        again = read(plain, is_spread)
    except Refusal:
        return literal(value)
    if is_spread and len(items) == 1 and not isinstance(again, (tuple, list)):
        again = (again,)
    is_same = again == (tuple(items) if is_spread else value)
    return plain if plain and is_same else literal(value)
