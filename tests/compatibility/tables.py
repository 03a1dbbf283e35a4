"""What must not change about a stored table."""

import json

from rulewright.table.messages import Look
from rulewright.table.referee.handlers import RequestHandlers
from rulewright.table.store import Store


def seen_through(store: Store, key: str) -> dict:
    look = json.loads(json.dumps(RequestHandlers(store).handle(Look(key=key))))
    return {
        "seats": look["seats"],
        "played": look["played"],
        **{part: look["view"][part] for part in ("seat", "state", "things", "waiting", "log")},
    }
