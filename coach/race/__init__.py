"""Race forecasts, and what runners of a like standard do in training."""
