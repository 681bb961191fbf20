# Set these before any runner uses the bot. They are shown as written, inside sentences.
name: the clinic
# "Call ... now."
emergency_number: your emergency number (999 UK, 112 Europe, 911 US)
# "You can talk to someone at any hour: ..."
crisis_line: Samaritans on 116 123 (UK and Ireland), or 988 (US and Canada)
# Left out of messages when empty.
opening_hours: ""
booking_link: ""
# The clinic's time zone. It also stands in for a runner's until they give their own.
zone: Europe/London
