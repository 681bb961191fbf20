"""What the runner has: triage, gait and the meaning of typed words."""
