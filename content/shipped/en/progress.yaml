menu: A chart of my recovery
button: My progress
nothing: There's nothing to chart yet. Once you have a plan, each check-in adds a point.
phase:
  referred: Day {day} with your {place}. The next step is a clinician's advice, so no running until then.
  rest: Day {day} with your {place}, and you're resting from running.
  ladder: Day {day} with your {place}, and you're on {number} of the walk-runs.
  reduced: Day {day} with your {place}, which can take {percent}% of your usual running.
  waiting: Day {day} with your {place}. Your other injury decides your running for now.
recovered: Your {place} was back to your usual running on {day}, after {days}.
chart:
  title: Pain and running
  title_of: "Pain and running: {place}"
  note: Pain from 0 (none) to 10 (unbearable). The colour shows the plan.
  runs: Runs
  date: "{day} {month}"
  phase: {referred: Seek advice, rest: Rest, ladder: Walk-runs, reduced: Building up}
