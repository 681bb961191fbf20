# Race plans. These figures are this project's own judgement. Whatever they say, no planned run goes beyond
# the guard in load.yaml, and an open injury or red flag pauses the plan.

# least_long_km:  a race is called unrealistic if the long run cannot get this far in time.
# peak_long_km:   what the long run builds to.
# steady_long_km: someone who already runs long keeps up to this much until the build passes it.
# taper_percent:  the last weeks against a full one, ending with race week (the race itself aside).
races:
  5k: {least_long_km: 4, peak_long_km: 8, steady_long_km: 16, taper_percent: [50]}
  10k: {least_long_km: 8, peak_long_km: 12, steady_long_km: 18, taper_percent: [50]}
  half: {least_long_km: 16, peak_long_km: 20, steady_long_km: 20, taper_percent: [75, 35]}
  marathon: {least_long_km: 26, peak_long_km: 32, steady_long_km: 24, taper_percent: [75, 60, 25]}

# No week is further than this above the biggest of the three before it, nor a plan's first two weeks above
# the last month's average.
jump_percent: 25
growth_percent: 8         # a week's growth in distance
regain_percent: 15        # the same, while still below the average of the last twelve weeks
long_step_km: 2.5         # the most that the long run grows in a week
# The long run's largest share of a week, by runs a week.
long_share_percent: {2: 65, 3: 55, 4: 50, 5: 45, 6: 45}
easier_every_weeks: 4
easier_percent: 80
missed_below_percent: 65  # after a week this far below the recent level, the next does not grow

# What is taken from similar runners who were a little faster.
most_gain_percent: 50     # their weekly distance is the aim, up to this much above the runner's own
fast_from_percent: 50     # tempo runs, or intervals, are planned if this many of them did so
fast_from_km: 20          # a week shorter than this is all easy
two_fast_from_km: 45

easy_days_after_injury: 28       # no fast running for this long after discharge
easy_days_after_bone_injury: 56
acceptable_pain: 3               # pain up to this eases the plan; more pauses it for an assessment
sore_days: 5                     # every week that these days touch is eased

nudge_hour: 9             # on Mondays, in the runner's own time
