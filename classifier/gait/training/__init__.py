"""Rebuilds the gait networks. It needs the `train` extra, and nothing that serves a runner imports it."""
