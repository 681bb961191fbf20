# The summary that a clinician reads.
episode: |
  <b>{place}</b>, category {category} (assessed {day})
  <b>Severity</b> {severity}: pain {pain}/10; {running}; {life}; {mobility}
  <b>Irritability</b> {irritability}: {when}; {duration}; {intensity}
  <b>Nature</b> {nature}
  <b>Stage</b> {stage}
  <b>Stability</b> {stability}
no_episode: No SINSS answers yet.
flag: "🚩 <b>{flag}</b> ({urgency})"
finding: "<b>Runner reports:</b> {finding}"
held: "<b>Set by a clinician:</b> category {category}, before any SINSS answers"
urgency: {now: emergency, today: same day, days: within days}
level: {low: low, moderate: moderate, high: high}
running: {none: run unaffected, reduced: run reduced, halted: run halted}
life: {no: daily life unaffected, yes: daily life affected}
mobility: {no: no limp, yes: limps or needs help on stairs}
when: {after: on stopping, during: during the run, start: from the start}
duration: {run_only: only while running, hours: lasts 1–2 h, until_next: never settles}
intensity: {constant: constant, up_1_2: rises 1–2, up_3: rises 3 or more}
onset: {sudden: sudden onset, gradual: gradual onset}
stage: {acute: "acute, under 3 weeks", subacute: "subacute, 3–6 weeks", chronic: "chronic, over 6 weeks", flare: flare of a chronic problem}
stability: {improving: improving, unchanged: unchanged, fluctuating: fluctuating, worsening: worsening}
age: Age {n}
height: "{n} cm"
weight: "{n} kg"
experience: "Running: {label}"
weekly: "{n} km a week"
bone_history: Past bone injury

# Why a case was opened or added to. A red or yellow flag gives its own label.
reason:
  category_6: Category 6 on the SINSS answers
  left_in_severe_pain: Reported severe pain, and left the questions unfinished
  settled: Now says that nothing is new or worse
  now_adult: Now says that they are 18 or over
  assessed: Finished the questions
  seen: Reports being seen
  needs_plan: Was seen, and needs a clinician's plan
  taken_back: Says that a flag was a mistake
  visit_taken_back: Says that the report of a visit was a mistap
  misread: Says that a message was misread
