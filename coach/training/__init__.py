"""A week-by-week plan from the running someone does now to a goal race."""
