# What each category means. A category either cuts the running (cut_percent) or stops it (rest_days).
# After a rest, the listed kinds of exercise start when it ends. The names are in <language>/plan.yaml.
categories:
  1: {cut_percent: 30, exercises: [release, stretching, strengthening, functional]}
  2: {cut_percent: 50, exercises: [release, stretching, strengthening, functional]}
  3: {rest_days: 7, exercises: [release, stretching, strengthening]}
  4: {rest_days: 14, exercises: [release, stretching]}
  5: {rest_days: 21, exercises: [release, stretching]}
  6: {rest_days: 21, exercises: [release, stretching]}

# In category 6, pain this high means "be seen today" and alerts the clinic at once.
severe_pain: 7
# How long a runner can take back a warning sign that they tapped by mistake. The clinic is told.
undo_minutes: 30
