# The answers offered for the optional questions, which are worded in <language>/questions.yaml.
# Runners can also type any other zone or its city.
zones: [Europe/London, Europe/Berlin, America/New_York, America/Los_Angeles, Asia/Kolkata, Australia/Sydney]
experience: [new, some, long]
training_changes: [distance, speed, hills, shoes, comeback]
past_injuries: [same_place, bone, surgery, other]
medication: [tendon_risk, hormones, anticoagulant, other]
yellow_flags: [fear, low_mood, race, painkillers]
gender: [female, male, other]

# A medicine that turns pain at these spots into a red flag.
risks:
  - {medication: tendon_risk, spots: [achilles, back_heel, lower_calf, below_kneecap, sit_bone], flag: rupture}
