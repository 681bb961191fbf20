menu: Tell me how it is today
button: Check in now
nothing_open: You have no open injury, so there's nothing to check on. If something hurts, let's look at it.

greeting:
  due: Time for a quick check-in.
  reminder: A gentle nudge, as I haven't heard back. It's only a few taps.
  a_while: It's been a little while, and I'd like to know how you are.
  unconfirmed: It's time for a check-in, but one question from before comes first. Please hold off running until you've answered it.
goodbye:
  usual: I haven't heard from you for a while, so I'll stop asking. I hope it's on the mend. If it still hurts, please see a physio or doctor. Check in any time, and we'll carry on from there.
  referred: I haven't heard from you for a while, so I'll stop asking. If you haven't been seen yet, please don't run, and arrange it now. I'm here whenever you want to carry on.
later: Later
snoozed:
  today: No problem. I'll ask again in a few hours, or send /checkin when it suits you.
  later: No problem. I'll ask again on {day}, or send /checkin when it suits you.
  whenever: No problem. Send /checkin when it suits you.

scale: 0 none · 1–3 slight · 4–6 moderate · 7–8 intense · 9–10 unbearable
pain:
  everyday: |
    <b>How is your {place}?</b>
    Score its worst in the last day: walking, on stairs or first thing in the morning.
  running: |
    <b>How is your {place}?</b>
    Score the worst moment of your latest run, or right now if that's higher.
  morning: |
    <b>How is your {place} after the run?</b>
    Score how it felt when you got up this morning.
severe: That's a lot of pain, and I'm sorry. Please don't run.
run_pain: <b>And at its worst during your run on {day}?</b>
no_run: No run
trend:
  text: <b>Compared with last time, how does it feel?</b>
  options: {better: Better, same: The same, worse: Worse}
  # Words that can stand around a typed answer.
  fillers: a bit little lot much slightly way about the it feels it's its getting
morning:
  text: <b>Had it settled by the morning after your run on {day}?</b>
  options:
    settled: Yes, back to how it was
    sore: Still a little sore
    worse: No, clearly worse
walking: <b>How are walking and stairs?</b>
running: |
  <b>How has running gone since last time?</b>
  Count only what the pain forced, not the cut in your plan.
function:
  easy: I get about normally
  awkward: It gets in the way of my day
  ran_well: Fine, and settled by morning
  ran_sore: Still sore next morning
  slowed: The pain slowed me down
  halted: The pain made me stop
  limping: I limp, or need help on stairs
  not_run: I haven't run
new:
  text: |
    <b>Anything new?</b>
    Such as swelling, numbness, weakness, pain at night, chest pain or feeling unwell.
  options: {no: Nothing new, yes: "Yes, something"}
  all_clear: Good, none of the warning signs. If it's a new place that hurts, send /start. If it worries you, /human reaches a person.

about: <i>Your {place}</i>
next: I'll check in again {day}.
next_after_run: I'll check in the day after that run, or {day} at the latest.
run_score: That's the score of your run, as it was worse than your morning.
harder: <b>That's more than your plan allowed for.</b>
tightened: From what you've told me, it needs a lighter load for now, so I've changed your plan.
unfinished: You scored your pain at {pain} and we didn't finish, so I've changed your plan to be safe. Send /checkin to tell me more.
flagged: I've saved your answers. Getting seen comes first, so please don't run or exercise until then.
still_intense: That's still a lot of pain to live with. Please see a doctor or physio soon, if you haven't already.
concern:
  stalled: It hasn't clearly improved in {span}, which must be frustrating. <b>Please book a visit with a physio or doctor,</b> who can examine it. We'll carry on meanwhile.
  lasting: It still hurts {span} after we began. That's not rare, but it deserves a proper look, so <b>please book a visit with a physio or doctor.</b> We'll carry on meanwhile.

seen:
  text: <b>Has a doctor or physio seen you yet?</b>
  options: {yes: "Yes", booked: It's booked, no: Not yet, later: Later}
  booked: Good, I'm glad it's booked. Please don't run until then.
  sooner: I'm glad it's booked. If the visit isn't today, please don't wait for it.
  not_yet: I know it's a bother, but even if it feels better, only an examination can tell that it's safe.
  not_yet_in_pain: I'm sorry it hurts this much. Pain like this needs an examination, and the sooner you're seen, the sooner it can be treated.
awaiting:
  text: <b>Have you been seen again, or had any results?</b>
  options: {yes: "Yes", no: Not yet, later: Later}

# What a clinician reads as the reason for a case.
case:
  worsening: Worse at follow-up
  stalled: No real improvement
  lasting: Still in pain weeks after the first plan
  silent: Not answering check-ins
  stopped: Turned check-ins off
  not_seen: Has not been seen yet
  discharged: Recovered and discharged
