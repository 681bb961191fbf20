"""Heavy work, one module a job, run in worker processes."""
