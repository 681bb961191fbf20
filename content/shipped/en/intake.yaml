age_hint: Tap a button, or type your age as a number.
age_first: Thank you. I need your age before I keep anything about your health, so please send that again after this question.
understood: |
  <b>Here's what I understood</b>
  {answers}

  I'll ask only what's missing, and you can correct any of it before I make your plan.
summary:
  text: <b>Have I got this right?</b>
  options:
    yes: Yes, show my plan
    no: Change an answer
change: <b>Which answer should I change?</b>
note_for_parent: |
  <b>Please show this to a parent or carer</b>

  Your child asked a running-injury bot for advice. It is made for adults, so it has given no plan and kept no answers about their pain.

  Growing bones and joints get different injuries. Please have them stop running and see a doctor or physio in the next few days, or today if they are limping.

  Call emergency services for chest pain, trouble breathing, fainting, confusion, a limb that looks out of shape, or a hot swollen joint with a fever.
prevention: |
  <b>Good news: with no pain, you can run as usual.</b>

  <b>To keep it that way</b>
  • Keep your longest run within 10% of your longest in the last 30 days. Bigger jumps go with more injuries.
  • Change one thing at a time: distance, speed, hills or shoes.
  • Keep most runs easy enough to talk, and leave an easy day after a hard one.
  • If something hurts more than 3 out of 10, or is still there next morning, ease off and send /start.

  Tell me your runs with /log and I'll watch for big jumps. /train builds a plan for a race.
