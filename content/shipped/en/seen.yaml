nothing_open: Nothing is waiting on a visit. If someone has given you new advice, follow theirs, and send /start if the pain has changed.
under_18: I'm glad you've been seen. Please follow their advice, with a parent or carer. I can't make a plan for anyone under 18.
who:
  text: <b>Who examined you?</b>
  options:
    hospital: Hospital or urgent care
    doctor: A doctor or nurse
    physio: A physiotherapist
    nobody: Nobody yet
found:
  text: <b>What did they find?</b>
  options:
    nothing: Nothing serious
    bone: A fracture or bone injury
    clot: A blood clot
    rupture: A torn tendon or muscle
    heart: A heart problem
    tests: I'm waiting for tests
    other: Something else
noted: "Thank you for getting it checked. I've noted: <b>{found}</b>."
taken_back: No problem, I've taken that back. Let's try again.
too_late: I can't take that back now. If what I have is wrong, a clinician can put it right.
good_news: That's good to hear, and thank you for getting it checked. Where their advice differs from mine, follow theirs.
no_plan_yet: If running still hurts, I can make you a plan.
ask_again: Let's see how your {place} is now. Please don't run to find out. Answer for your latest run, and score the pain as it is today.
