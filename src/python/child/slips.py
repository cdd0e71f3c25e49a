"""Names the usual slip behind an error. Python blames the line that uses a position, and not what made it."""
from __future__ import annotations

import re

from rules import Rules

NOT_IMPORTED = re.compile(r"name '(Sum|Gain|WIN|LOSS|DRAW)' is not defined")
USED_AS_A_ROW = re.compile(r"type 'int' has no len|'int' object (is not (subscriptable|iterable)|has no)|non-iterable int")
USED_AS_A_LIST = re.compile(r"'tuple' object (does not support item|doesn't support item|has no attribute)")


def slip_behind(error: BaseException, rules: Rules | None) -> str | None:
    if isinstance(error, NameError) and NOT_IMPORTED.search(str(error)):
        return "import"
    if not isinstance(error, (TypeError, AttributeError)) or rules is None or rules.current is None:
        return None
    if rules.is_spread:
        return None
    first, position = rules.positions[0], rules.positions[rules.current]
    if isinstance(position, tuple) and USED_AS_A_LIST.search(str(error)):
        return "tuple"
    if rules.current > 0:
        return "parts" if isinstance(first, int) and isinstance(position, (tuple, list)) else None
    if isinstance(first, int) and USED_AS_A_ROW.search(str(error)):
        return "table" if rules.is_table else "number"
    if isinstance(first, str) and first[:1].isdigit():
        return "string"
    return "several" if isinstance(first, tuple) and not rules.is_table else None
