# text: the question. options: its buttons. topic: its name in a summary. said: the answer inside a sentence.
row: "<b>{topic}:</b> {answer}"

age:
  text: |
    <b>How old are you?</b>
    Tap a button, or type your age.
  options: {adult: 18 or over, child: Under 18}
hurts:
  text: |
    <b>Does anything hurt during or after running?</b>
    You can also tell me in your own words, like “left knee, 4/10, starts 3 km in”.
  options: {yes: "Yes", no: "No"}

area:
  topic: Area
  text: |
    <b>Where does it hurt?</b>
    If it's more than one place, pick the worst. We can do the other afterwards.
  options:
    lower_back: Lower back
    hip: Hip or groin
    thigh: Thigh
    knee: Knee
    shin: Shin
    calf: Calf
    ankle: Ankle or Achilles
    sole: Sole, heel or foot
    other: Somewhere else
  names:
    lower_back: lower back
    hip: hip
    thigh: thigh
    knee: knee
    shin: shin
    calf: calf
    ankle: ankle
    sole: foot
    other: injury
side:
  topic: Side
  text: <b>Which side?</b>
  options: {left: Left, right: Right, both: Both or middle}
  place: {left: "left {area}", right: "right {area}", both: "{area} (both sides)"}
spot:
  topic: Spot
  text: |
    <b>Where exactly?</b>
    The spot decides which exercises are safe.
  options:
    back_muscles: Muscles beside the spine
    back_spine: On the spine itself
    back_into_leg: Spreading down one leg
    outer_hip: Outer hip
    buttock: Buttock
    sit_bone: Sit bone
    front_hip: Front of the hip bone
    groin: Deep in the groin
    front_thigh: Front of the thigh
    back_thigh: Back of the thigh
    inner_thigh: Inner thigh
    outer_thigh: Outer thigh
    kneecap: Around the kneecap
    below_kneecap: Just below the kneecap
    outer_knee: Outer side
    inner_knee: Inner side
    back_knee: Behind the knee
    inner_shin: A long ache on the inner edge
    outer_shin: The muscle on the outer side
    shin_point: One small spot on the bone
    upper_calf: Upper calf
    lower_calf: Lower calf
    achilles: Achilles tendon
    back_heel: Back of the heel
    outer_ankle: Outer ankle
    inner_ankle: Inner ankle
    front_ankle: Front of the ankle
    top_foot: Top of the midfoot
    under_heel: Under the heel
    arch: Arch
    ball: Ball of the foot
    unsure: I'm not sure
onset:
  topic: Start
  text: <b>How did it begin?</b>
  options: {sudden: "Suddenly, in one moment", gradual: Gradually}

pain:
  topic: Pain
  text: |
    <b>How bad is the pain?</b>
    Score the worst moment of your latest run, or right now if that's higher.

    0 none · 1–3 slight · 4–6 moderate · 7–8 intense · 9–10 unbearable
  said: "{n} out of 10"
when:
  topic: Comes on
  text: <b>When does the pain come on?</b>
  options: {after: After I stop, during: During the run, start: At the start of the run}
  said: {after: comes on after you stop, during: comes on during a run, start: comes on at the start of a run}
duration:
  topic: Lasts
  text: |
    <b>How long does it last?</b>
    A few minutes of morning stiffness doesn't count.
  options:
    run_only: Only while running
    hours: 1–2 hours afterwards
    until_next: It never settles between runs
  said:
    run_only: settles once you've stopped
    hours: lasts an hour or two afterwards
    until_next: doesn't settle between runs
intensity:
  topic: Builds
  text: <b>Once it starts, how much worse does it get?</b>
  options: {constant: It stays the same, up_1_2: 1–2 points worse, up_3: 3 or more points worse}
  said: {constant: stays level, up_1_2: builds by 1–2 points, up_3: builds by 3 points or more}
running:
  topic: Running
  text: |
    <b>What does the pain do to your run?</b>
    Count only what the pain forces, not a cut that you chose or I suggested.
  options: {none: No effect, reduced: It slows or shortens it, halted: I have to stop}
  said: {none: doesn't hold your running back, reduced: slows or shortens your runs, halted: makes you stop running}
life:
  topic: Affects daily life
  text: |
    <b>Does it get in the way of everyday life?</b>
    Think of work, sleep and chores.
  options: {no: "No", yes: "Yes"}
  said: {no: doesn't affect daily life, yes: gets in the way of daily life}
mobility:
  topic: Limp or help on stairs
  text: |
    <b>Do you limp, or need help on stairs?</b>
    Needing the handrail counts. Pain alone is a no.
  options: {no: "No", yes: "Yes"}
  said: {no: you walk normally, yes: you limp or need help on stairs}

stage:
  topic: Had it for
  text: <b>How long have you had it?</b>
  options:
    acute: Under 3 weeks
    subacute: 3 to 6 weeks
    chronic: Over 6 weeks
    flare: An old problem has flared up
stability:
  topic: Trend
  text: <b>Which way is it going?</b>
  options: {improving: Getting better, unchanged: About the same, fluctuating: Up and down, worsening: Getting worse}

# The optional questions.
units:
  text: <b>Do you think in kilometres or miles?</b>
  options: {km: Kilometres, mi: Miles}
weekly:
  text: |
    <b>How far do you run in a usual week, when nothing hurts?</b>
    Type a number, like 25.
  hint: I need a weekly distance as a number, like 25 or 15 miles.
zone:
  text: |
    <b>Which time zone are you in?</b>
    It keeps my check-ins out of your night. Tap one, or type a big city near you.
  hint: I don't know that place. Try your capital city, a zone like America/Chicago, or an offset like UTC+2.
experience:
  text: <b>How long have you been running?</b>
  options: {new: Under a year, some: 1 to 3 years, long: Over 3 years}
training_changes:
  topic: Training changes
  text: |
    <b>Has your training changed in the last month?</b>
    Tap all that apply.
  options:
    distance: More distance
    speed: More speed work
    hills: More hills or a new surface
    shoes: New shoes
    comeback: Back after a break
past_injuries:
  topic: Past injuries
  text: |
    <b>Have you had any of these before?</b>
    Tap all that apply.
  options:
    same_place: Pain in the same place
    bone: A stress fracture
    surgery: Leg or back surgery
    other: Another running injury
medication:
  topic: Medication
  text: |
    <b>Do you take any of these?</b>
    Some medicines affect tendons or clotting. Ciprofloxacin, levofloxacin and other “-floxacin” antibiotics count, as do steroid tablets and injections.
  options:
    tendon_risk: A “-floxacin” or steroids
    hormones: The pill or HRT
    anticoagulant: Blood thinners
    other: Something else
yellow_flags:
  topic: Worries
  text: |
    <b>Do any of these sound like you?</b>
    They won't change your category. They help me, and a clinician, to help you.
  options:
    fear: I fear it's serious
    low_mood: It's getting me down
    race: There's a race I won't miss
    painkillers: I run on painkillers
gender:
  text: <b>What is your gender?</b>
  options: {female: Female, male: Male, other: Another}
height:
  text: |
    <b>How tall are you?</b>
    Like 172 cm or 5'8".
  hint: I need a height like 172 cm or 5'8".
weight:
  text: |
    <b>What do you weigh?</b>
    Like 68 kg, 150 lb or 10 st 10.
  hint: I need a weight with its unit, like 68 kg or 150 lb.
