"""Phone and sensor exports, one reader a format. `dispatch.read_recording` is the way in."""
