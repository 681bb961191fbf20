age_hint: Tap a button, or type your age as a number.
age_first: Thank you. I need your age before I keep anything about your health. Tap it below, and I'll start from what you told me.
send_again: I couldn't keep your first message. Send it again if you like, or just answer below.
screen_again: It's been a few days since the safety questions, and things can change. Let's go through them once more before your plan.
known_injury: Thanks for telling me. Your plan moves on at check-ins, so let's do one when you have a minute.
hold: |
  ✋ <b>Hold off running and exercises for now.</b>
  I need a few more answers before I can say what's safe. If the pain is severe or you can't walk properly, be seen today.
button: Answer the questions
severe:
  described: ⚠️ <b>Pain this bad needs a doctor today</b>, whatever else we find. Please don't run.
  left: We didn't finish the questions, but you told me that the pain is {pain} out of 10. That needs an examination, whatever the other answers.
understood: |
  <b>Here's what I understood</b>
  {answers}

  I'll ask only what's missing, and you can correct any of it before I make your plan.
one_at_a_time: "We'll take one place at a time. Still to come: {places}."
next_place: Now for the other place that you mentioned. Your plan will cover both.
# Words that can part one injury from the next in a message.
joiners: and also plus but
summary:
  text: <b>Have I got this right?</b>
  options:
    yes: Yes, show my plan
    no: Change an answer
    spot: Add the exact spot, for better exercises
change: <b>Which answer should I change?</b>
note_for_parent: |
  <b>Please show this to a parent or carer</b>

  Your child asked a running-injury bot for advice. It is made for adults, so it has only checked for warning signs and has given no plan.

  Growing bones and joints get different injuries. {soon}

  Call {emergency_number} for chest pain, trouble breathing, fainting, confusion, a limb that looks out of shape, or a hot swollen joint with a fever.
parent_should:
  days: Please have them stop running and see a doctor or physio in the next few days, or today if they are limping.
  today: <b>Please have them stop running and see a doctor today.</b> One of their answers shouldn't wait.
prevention: |
  <b>Good news: with no pain, you can run as usual.</b>

  <b>To keep it that way</b>
  • Keep your longest run within 10% of your longest in the last 30 days. Bigger jumps go with more injuries.
  • Change one thing at a time: distance, speed, hills or shoes.
  • Keep most runs easy enough to talk, and leave an easy day after a hard one.
  • If something hurts more than 3 out of 10, or is still there next morning, ease off and send /start.

  Tell me your runs with /log and I'll watch for big jumps. /train builds a plan for a race.
