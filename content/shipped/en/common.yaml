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
