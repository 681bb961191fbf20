# Advice to seek care, by urgency.
now:
  headline: 🚨 <b>Call {emergency_number} now.</b>
  do: Don't run, and don't drive yourself. If you can, have someone stay with you.
today:
  headline: ⚠️ <b>Don't run. Please be seen by a doctor today.</b>
  do: Ring your doctor or go to an urgent care centre. If it gets much worse, or you have chest pain or feel breathless, call {emergency_number}.
days:
  headline: ⚠️ <b>Don't run. Book a visit with a doctor or physio in the next few days.</b>
  do: If it gets worse, or you start to limp, be seen the same day.
why: You reported a warning sign that a clinician needs to check.
if_so: Something you wrote may be a warning sign. If I've read it right, this is my advice.
crisis: |
  <b>I'm really sorry that you're feeling this way, and I'm glad you said it.</b>

  You can talk to someone at any hour: {crisis_line}.

  If you might act on these thoughts, or you've already hurt yourself, call {emergency_number} now. If you can, tell someone near you. I'm only a bot, and you deserve a person.
crisis_again: |
  I'm only a bot, and I can't follow everything you write, but what you said earlier matters. Please talk to someone now: {crisis_line}. If you're in danger, call {emergency_number}.

  If you'd like to get back to your running, send /start.

do_not_wait: Please arrange this yourself, and don't wait to hear from the clinic.
no_clinician: No clinician is connected to this bot, so nobody has been told. Please arrange this yourself.
told: A clinician has been sent your details. They may not see them straight away, so don't wait for a reply before getting care.
book: Book with {clinic}
hours: "Opening hours: {hours}"

button:
  misread: That's not what I meant
  mistap: I tapped that by mistake
  seen: I've been seen

checklist:
  now: <b>First, safety. Do you have any of these?</b>
  today: <b>Any of these?</b>
  days: <b>Last safety check. Any of these?</b>
  more: <b>Any of the others as well?</b>
  hint: Tap the one that applies, or type its number. If you think one might, count it. Otherwise tap “None of these”.

confirm:
  text: |
    <b>I want to check something you wrote. Does this apply to you?</b>

    {sign}.

    {if_so}
  now: If so, it's an emergency. Call {emergency_number} now.
  today: If so, don't run, and be seen today.
  days: If so, don't run until you've been seen.
  hint: Please tap Yes or No. If you're not sure, Yes is the safer answer.
  none: Good, thank you for checking. If that changes, tell me.

mistake:
  text: |
    <b>To be safe: does this apply to you, now or earlier, even if it has passed?</b>

    {sign}.
  options:
    yes: Yes, or I'm not sure
    no: No, not at all
  sorry: Thank you for putting me right. I'd rather check once too often.
  too_late: That warning sign now stands until someone has checked it. Tell me when you've been seen, or send /human to ask the clinic.

yellow:
  fear:
    label: Fears that it is serious
    advice: It's natural to worry. Pain is a poor guide to damage, which is why I ask about warning signs. If the worry stays, a visit to a physio is a good way to settle it.
  low_mood:
    label: Low mood
    advice: Losing your running is hard, and feeling low about it is common. Try to keep the parts you can, like fresh air and company. If the low mood lasts, please tell your doctor.
  race:
    label: Will not miss a race
    advice: I know the race matters. Running through pain can turn days off into months, so let the injury set the date. A physio can help you decide.
  painkillers:
    label: Runs on painkillers
    advice: Please don't take painkillers in order to run. They hide the signal that we use to steer your plan. A pharmacist can advise on pain relief at other times.
