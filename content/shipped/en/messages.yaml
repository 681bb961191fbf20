# What a runner reads when asking for, or hearing from, a clinician.
menu: Ask for a person
no_clinician: No clinician is connected to this bot, so I can't pass a message on. Please contact your own doctor or physio. In an emergency, call {emergency_number}.
ask: |
  <b>I'll ask the clinic to get in touch. What would you like to tell them?</b>

  They'll also see your answers. A reply can take a day or more, so in an emergency, call {emergency_number}.
ask_reply: <b>Type your message for the clinician.</b>
nothing: Nothing to add
passing_on: I'm passing that on. Any reply will come here. If you need care, don't wait for it.
no_message: All right. If the clinic writes, it will come here.
listed: The clinic has been asked to look at how you're doing. A reply can take a day or more, so don't wait for it before getting care.
taken: "{name} from {clinic} has picked this up, and can write to you here. If I've told you to get care, please still do."

from_clinician: |
  💬 <b>{name}, from {clinic}</b>
  {text}
reply: Reply

unanswered:
  flagged: Nobody at the clinic has picked this up yet, so <b>please don't wait for them.</b>
  be_seen: Don't run, and arrange to be seen yourself. /plan says how soon.
  other: Nobody at the clinic has picked this up yet. I'm sorry. If you're worried, or it's getting worse, please see your own doctor or physio.
  crisis: "Nobody at the clinic has picked this up yet, and I don't want you to be alone with it. You can talk to someone now: {crisis_line}. If you're in danger, call {emergency_number}."

decided:
  category: "<b>{name}, from {clinic}, has reviewed your case</b> and set your plan."
  cleared: "<b>{name}, from {clinic}, has reviewed your case</b> and cleared this: {causes}."
  promised: "<b>{name}, from {clinic}, has chosen a plan for you.</b> Before I can show it, I need to know where and how it hurts. Don't run until then."
  stay: "<b>{name}, from {clinic}, has reviewed your case</b> and wants you to be seen before you run."
  questions: Hold off running until we've been through my questions, so that I can give you a plan.
  if_worse: If it comes back or gets worse, tell me, and get care without waiting for the clinic.
# The plan of a runner who has given no answers yet, after a clinician set category 6, or a milder one.
hold:
  held: |
    🛑 <b>No running for now.</b>
    A clinician wants you to be examined first. Send /seen once you have been, and get care sooner if anything gets worse.
  promised: |
    🛑 <b>No running for now.</b>
    A clinician has chosen a plan for you, and I need to know where and how it hurts before I can show it. Send /start to tell me. If nothing hurts, send /human and ask them to lift this.
closed:
  done: The clinic has closed your case. If anything changes, tell me, or send /human to reach them again.
  unassessed: The clinic has closed your case, but <b>that doesn't clear you to run.</b>
  referred: The clinic has closed your case, but <b>that doesn't clear you to run.</b> My advice to be seen still stands. Tell me when you have been.
