offer: If you have another minute, tell me your usual running and time zone, and I'll fit the plan to you. It's optional, and /profile will be there later.
button: Fit it to me
age_first: I need to ask a few things first, starting with your age.
thanks: Thank you, that's all saved. Send /profile any time to change it.
