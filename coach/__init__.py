"""What to do next: the plan, stability, return to running, training load and forecasts."""
