# When /race says that its forecast describes the fitness a runner had. Both are this project's own judgement.

# A gap in the run log of more than this many days, since the latest result, is a lay-off.
lay_off_days: 21

# A latest result older than this many days is out of date.
fresh_days: 183
