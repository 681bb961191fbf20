# A runner's history as a clinician reads it, on the runner's page and in the PDF summary.
kind:
  consent: Agreed to the terms
  learning_consent: Chose whether answers may train the model
  assessment: Assessment
  restated: Earlier assessment back in force
  check_in: Check-in
  red_flag: Warning sign
  red_flag_cleared: Warning sign cleared
  seen: Reports being seen
  category_set: A clinician's decision
  gait: Gait recording
  runs: Running logged
  run_removed: Run removed from the log
  goal: Race goal set
  training_pain: Pain check in training
  discharge: Discharged
  phase: Plan changed
  session: Exercise session
  reassessment: Check before running
  run_felt: How a run felt
  review: Review after discharge
runs: {one: "{n} run", many: "{n} runs"}
recording: "{activity}, phone {placement}"
placement: {back: on lower back, off_centre: off centre, pocket: in pocket, hand: in hand, other: elsewhere}

# How a value reads. One that is not here is shown after its name.
fact:
  pain: pain {value}/10
  category: category {value}
  symmetry: symmetry {value}%
  cadence: "{value} steps a minute"
  by: by {value}
  days: after {value} days
  area: "{value}"
  walking: walking {value}/10
  stairs: stairs {value}/10
  morning: first thing {value}/10
  step: walk-run step {value}
  stability: "{value}"
  runs_a_week: "{value} runs a week"
said:
  urgency: {now: emergency, today: same day, days: within days}
  source: {tapped: from a checklist, read: read from their words, confirmed: confirmed when asked}
  answer: {well: still well, back: the pain is back, other: something else hurts}
  trend: {better: feels better, same: feels the same, worse: feels worse}
  phase: {referred: needs examining, rest: resting, ladder: on walk-runs, reduced: running less}
  function:
    easy: walks easily
    awkward: walking or stairs awkward
    not_run: has not run
    ran_well: ran well
    ran_sore: sore when running
    halted: run halted
    limping: limping

plan:
  whole: "Category {number} of 6: {phase}"
  referred: no running until a clinician agrees
  rest: rest, with no running before {day}
  ladder: returning by walk-runs
  reduced: running at {percent}% of usual
  set_by_clinician: "{plan} (set by a clinician)"
  free: No open injury
  on_hold: No running until the latest symptoms are assessed

plot:
  pain: {title: "Pain, 0 to 10", value: "{n}/10"}
  gait: {title: "Gait symmetry, %", value: "{n}%"}
