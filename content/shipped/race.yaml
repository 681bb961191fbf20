# When a result describes the fitness a runner had. All are this project's own judgement.

# A gap in the run log of more than this many days, since the latest result, is a lay-off.
lay_off_days: 21

# A latest result older than this many days is out of date.
fresh_days: 183

# Once a runner has raced after an injury, or after a break from racing of more than this many days, earlier
# results are left out of the forecast if they are this much faster than their best since.
break_days: 365
outdated_percent: 5
