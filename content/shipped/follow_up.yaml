# Follow-up, from the first check-in to discharge. Pain is on the 0-10 scale. Unless a source is given, a
# figure is this project's own judgement, and no clinician has reviewed it.

# Messages that the runner did not ask for. Times are the runner's own.
contact:
  earliest: 07:00
  latest: 21:00
  usual_time: 09:00
  times_offered: [07:00, 08:00, 09:00, 12:00, 18:00, 20:00]
  # While their time zone is unknown: within this long of the time of day at which they last wrote.
  near_minutes: 60
  most_a_day: 2
  snooze_hours: 3
  pause_days: [3, 7, 14]

# Days from one check-in to the next. There is also one on the day a rest ends, and the day after a run.
schedule:
  # After a new plan, or a score that needs a second look.
  soon_days: 1
  category_days: {1: 3, 2: 3, 3: 2, 4: 2, 5: 2}
  # Once the pain is improving or has settled.
  improving_days: 4
  # Until a referred runner has been seen, by urgency.
  referred_days: {now: 1, today: 1, days: 3}
  # Once they have been seen, and wait for a clinician's plan.
  awaiting_days: 7
  # After each unanswered message in a row. The first brings the reminder; the last, a goodbye.
  unanswered_days: [1, 3, 7, 14]
  # With no word on the pain for longer than this, /today asks for a check-in before a run.
  stale_days: 14
  # After discharge.
  review_days: 28

stability:
  # Less than this is noise (PMID 15207508). This much above the recent median, twice running, is worsening.
  real_change: 2
  # This much above the median is worsening at once. So is this much above one of the last three scores,
  # unless the pain already swings.
  large_jump: 3
  recent_scores: 5
  settled_pain: 1

# Besides these, a case opens for any red flag, category 6 and worsening.
escalation:
  stalled_days: 21
  lasting_days: 42
  lasting_pain: 1
  # A runner in this category or above who ignores a check-in and its reminder, or sends /stop.
  silent_from_category: 5
  # For this long, pain that stays where it rose to does not tighten the plan a second time.
  same_setback_days: 7

# walk_pain       the most on the walk test, on stairs and in the morning, to start running again.
# run_pain        the most on a run that counts. It must also have settled by morning.
# step_down_pain  this much on a run goes down a step; between the two, the step is held.
# discharge_pain  the most at full load, to be discharged.
# runs_a_step     good runs before the next step of the ladder or of the load.
usual: {walk_pain: 2, run_pain: 3, step_down_pain: 5, discharge_pain: 1, runs_a_step: 2}
# No pain is acceptable (Warden 2021).
after_bone_injury: {walk_pain: 0, run_pain: 0, step_down_pain: 1, discharge_pain: 0, runs_a_step: 3}

ladder:
  walk_test_minutes: 30
  retest_days: 3
  rest_days: 1
  rest_days_when_sore: 2
  most_steps_a_week: 2
  steps:
    - {jog_minutes: 1, walk_minutes: 4, repeats: 5}
    - {jog_minutes: 2, walk_minutes: 3, repeats: 5}
    - {jog_minutes: 3, walk_minutes: 2, repeats: 5}
    - {jog_minutes: 5, walk_minutes: 1, repeats: 4}
    - {jog_minutes: 12, walk_minutes: 1, repeats: 2}
    - {jog_minutes: 30, walk_minutes: 0, repeats: 1}

# Shares of the runner's usual running. Categories 1 and 2 join at their cut; the ladder ends in category 2.
rebuild:
  percents: [50, 70, 85, 100]
  days_a_step: 7
