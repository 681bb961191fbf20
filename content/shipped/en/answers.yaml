# Answers to common questions. vocabulary.yaml says how each topic is recognised.
#
# Every topic has an `answer`. A text named for the runner's situation replaces it:
#   unassessed  something hurts, or has changed, and there is no plan for it yet
#   rest, ladder, reduced  the phase of their plan
#   free        no open injury
# {plan} is the runner's whole plan. A runner who should see a clinician gets none of these answers.
topics:
  can_i_run:
    answer: "{plan}"
    unassessed: Not until I know more, so please hold off for now. A few questions will tell us how much running is safe.
  race:
    answer: |
      Not as things stand. A race is longer or harder than your plan allows, and it's difficult to stop once you've started. If it matters a lot, a physio can help you decide.

      {plan}
    unassessed: I can't say until I know more, so please hold off running for now. A few questions will tell us where you stand.
    free: You have no open injury, so nothing I know of rules it out. If something hurts, tell me before you race. /race forecasts your time.
  ice_or_heat:
    answer: |
      Either is fine for comfort, and you don't need to use them. Many people prefer cold for a new injury, and warmth for stiffness.

      Wrap the pack in a cloth and stop after 15 minutes. Keep both off numb or broken skin, and keep heat off anything swollen. If the area is hot, red or swollen, tell me.
  cross_training:
    answer: Yes. Easy cycling, swimming or walking keeps you fit with less impact than running. Stop if it hurts, and do less if you're worse next morning.
    rest: Easy cycling or swimming is fine from the second day of your rest, as long as it's comfortable. Leave out anything with running, jumping or heavy lifting. Stop if it hurts, and do less if you're worse next morning.
    unassessed: Often you can, but it depends on what's going on. Let me check for warning signs first.
    free: Yes. You have no open injury, so do what you enjoy, and build up anything new gradually.
  painkillers:
    answer: |
      I can't advise on medicines, because the safe choice depends on your health and what else you take. A pharmacist can, without an appointment.

      Never take painkillers in order to run: they hide the signal that we steer by. If you need them for more than a few days, see a doctor.
  shoes:
    answer: |
      I wouldn't count on new shoes or insoles to fix an injury. How much you run is the first thing to change.

      If yours are worn out or uncomfortable, choose a pair that feels good straight away, and bring them in on short runs. A physio can say whether insoles are worth trying.
  how_long:
    answer: |
      I can't give you a date. In one study of injured new runners, half had recovered by about ten weeks. Your check-ins set the pace, and if you're no better in three weeks, it's time to see a physio.

      {plan}
    unassessed: I can't say yet. A few questions will give you a plan with dates.
    free: You have no open injury, so there's nothing to wait for. If something hurts, describe it or send /start.
  stretching:
    answer: Keep to the ones in /exercises. They're chosen for where you hurt, because stretching or rolling makes some injuries worse. Never roll or massage bone, your lower spine or a swollen calf.
    unassessed: Leave it alone for now, because stretching or rolling makes some injuries worse. A few questions will tell me which exercises suit you.
    free: If it feels good, yes, gently. Never roll or massage bone, your lower spine or a swollen calf. If something hurts, tell me first.
  pregnancy:
    answer: Please ask your midwife or doctor about running and exercises before you follow my advice, which isn't made for pregnancy or the months after a birth. Bleeding, fluid loss or contractions in pregnancy are an emergency.
  diagnosis:
    answer: I can't tell you what it is, or whether it needs a scan. That takes an examination by a physio or doctor. What I can do is check for warning signs and guide your running. /human asks for a person.

human: Of course. Tap below to ask for a person. If it's urgent, don't wait for a reply before getting care.
check_first: Before I answer that, there's something more important to check. Please don't run in the meantime.
be_seen_first: That's one for the clinician who sees you. The usual advice may not be safe until you've been checked.
