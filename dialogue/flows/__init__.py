"""One file a flow. Each registers its own commands, timers and results."""
