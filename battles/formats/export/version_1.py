"""What a reader of version 1 knows. A campaign with anything else is exported as version 2."""

ACTIONS = (
    *("created", "imported", "details", "map", "house-rules", "link", "cell", "coins"),
    *("faction-added", "faction-changed", "faction-removed"),
    *("unit-added", "unit-changed", "unit-removed"),
    *("started", "back-to-setup", "ordered", "weather", "penalty", "decided", "note"),
    *("schedule", "paused", "resumed", "resolved", "failed", "rolled-back"),
    *("ended", "reopened", "revealed"),
)
TOPICS = "message", "coins", "unit", "rolled-back"
