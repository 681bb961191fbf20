# Words that many messages share.
date: "{weekday} {day} {month}"
weekdays: Mon Tue Wed Thu Fri Sat Sun
months: Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec
days: {one: "{n} day", many: "{n} days"}
weeks: {one: "{n} week", many: "{n} weeks"}
distance: {km: "{n} km", mi: "{n} mi"}
yes: "Yes"
no: "No"
back: ‹ Back
skip: Skip
done: Done
none: None of these

# Ways to type an answer instead of tapping it, separated by commas.
typed:
  yes: yes, y, yep, yeah, yup, yes please, i do, it does, it is
  # Not under `yes`, because “ok” to “Do you limp?” may mean the opposite.
  agree: ok, okay, ok then, sure, agree, i agree, correct, thats right, looks right, looks good, got it, will do
  no: no, n, nope, nah, no thanks, not really, i dont, it doesnt, it isnt
  none: none, no, nope, nothing, none of these, none of them, none of those, neither, nothing else, all fine, all clear
  no_pain: no pain, none, nothing, nothing hurts, no pain at all, pain free, it doesnt hurt, doesnt hurt
  back: back, go back, previous
  skip: skip, pass, later, rather not say
  done: done, next, thats all
  unsure: not sure, unsure, dont know, i dont know, no idea, dunno
  hello: hi, hello, hey, hiya, hi there, hello there, good morning, good afternoon, good evening, morning
  thanks: thanks, thank you, thx, ta, cheers, many thanks, thanks a lot, thank you so much, ok thanks, great thanks
  # Commands that work without their slash.
  help: help, menu
  cancel: cancel
  start: start, start again
  plan: plan, my plan, show my plan
  # Part of a button's words is enough to pick it, as long as none of these is left out.
  negations: no not none nothing nobody never cant wont dont doesnt
  # For scores: the numbers from 0 to 10, and words that can stand around one.
  numbers: zero one two three four five six seven eight nine ten
  out_of_ten: /10, / 10, out of 10, out of ten
  around: about around roughly maybe probably a an its it is or to ish pain like id say i would
