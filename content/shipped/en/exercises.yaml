# What a runner reads about each exercise in exercises.yaml.
card:
  heading: "<b>{name}</b> · {dose}, {how_often}"
  stop: "<i>{rule}</i>"
  stop_after_bone_injury: After a bone injury, stop at any pain, tingling or numbness.
  video: Watch the video

units:
  times: "{n} times"
  seconds: "{n} seconds"
  minutes: "{n} minutes"
  sets: 2 sets of {n}
  sets_each_side: 2 sets of {n} each side
  holds: 3 holds of {n} seconds
  holds_each_side: 2 holds of {n} seconds each side

how_often:
  gentle: twice a day
  release: once a day
  stretching: once a day
  strengthening: every other day
  functional: every other day

# A stop rule is written once, after &name, and used again as *name.

# Gentle
cat_camel:
  name: Cat and camel
  steps: >-
    On hands and knees, slowly round your back, then let it dip. Keep the movement small and breathe
    easily.
  stop: &back Stop if the pain builds, or if pain or tingling spreads down a leg.
pelvic_tilt:
  name: Pelvic tilts
  steps: >-
    Lie on your back with your knees bent. Rock your pelvis to flatten your lower back, then let go.
  stop: *back
heel_slide:
  name: Heel slides
  steps: >-
    Lie on your back. Slide the heel of your sore leg towards your bottom as far as is easy, then slide
    it away.
  stop: &easy Stay within what is comfortable. Stop if the pain builds.
buttock_squeeze:
  name: Buttock squeezes
  steps: >-
    Lie on your back with your knees a little bent. Lightly squeeze your buttocks for 5 seconds, then
    relax.
  stop: *easy
quad_set:
  name: Thigh squeezes
  steps: >-
    Lie with your sore leg straight. Lightly tighten the front of the thigh for 5 seconds, then relax.
  stop: *easy
ankle_pump:
  name: Ankle pumps
  steps: >-
    Sit with your leg supported. Slowly point your foot away, then bring it back, stopping short of any
    stretch.
  stop: *easy
seated_rock:
  name: Seated heel and toe lifts
  steps: >-
    Sit with your feet flat. Lift your heels a little and lower them, then do the same with your toes.
  stop: *easy
toe_yoga:
  name: Toe yoga
  steps: Sit with your foot flat. Lift only your big toe. Put it down and lift the other four.
  stop: *easy

# Release
back_massage:
  name: Lower back massage
  steps: >-
    Lie on your side. With your knuckles, make slow circles in the muscle beside your spine, never on
    the spine itself.
  stop: *back
buttock_massage:
  name: Buttock massage
  steps: >-
    Lie with the sore side up. Knead the fleshy middle of the buttock with your fist. Keep off the sit
    bone and the bony side of the hip.
  stop: &press Stop if it feels sharp, tingles or goes numb.
glute_roll:
  name: Buttock foam roll
  steps: >-
    Sit on the roller, hands behind you, and lean onto one buttock. Roll slowly over the muscle, never
    your lower back or any bone.
  stop: *press
front_thigh_massage:
  name: Front of thigh massage
  steps: >-
    Sit with your leg relaxed. Stroke the heel of your hand up the front and outer thigh, starting well
    above the kneecap.
  stop: *press
back_thigh_massage:
  name: Back of thigh massage
  steps: >-
    Sit with your knee bent. Knead the middle of the back of your thigh. Keep off the hollow of the knee
    and the sit bone.
  stop: &calf_press >-
    Stop if it feels sharp. If the leg is swollen, warm or red, don't rub it: see a doctor today.
inner_thigh_massage:
  name: Inner thigh massage
  steps: >-
    Sit with your knee bent. Make slow, light circles with your palm along the inner thigh. Keep off the
    groin and the knee.
  stop: *calf_press
quad_roll:
  name: Front of thigh foam roll
  steps: >-
    Lie face down on your forearms, the roller under your thighs. Roll slowly, stopping short of the hip
    bones and kneecaps.
  stop: *press
hamstring_roll:
  name: Back of thigh foam roll
  steps: >-
    Sit with the roller under your thigh, hands behind you. Roll slowly, stopping short of the sit bone
    and the knee.
  stop: *calf_press
inner_thigh_roll:
  name: Inner thigh foam roll
  steps: >-
    Lie face down, one knee out to the side and the roller under that thigh. Roll slowly, stopping short
    of the groin and the knee.
  stop: *calf_press
calf_massage:
  name: Calf massage
  steps: >-
    Sit with your knee bent. Knead the fleshy part of the calf, working upwards. Keep off the shin bone,
    the Achilles and the back of the knee.
  stop: *calf_press
calf_roll:
  name: Calf foam roll
  steps: >-
    Sit with the roller under your calf, hands behind you. Roll slowly over the muscle, stopping short
    of the Achilles and the knee.
  stop: *calf_press
shin_massage:
  name: Shin muscle massage
  steps: >-
    Find the strip of muscle just outside your shin bone. Make slow circles along it with your thumbs,
    never on the bone.
  stop: *calf_press
foot_massage:
  name: Arch massage
  steps: >-
    Sit with your foot on your other knee. Stroke your thumbs along the soft arch, keeping off the heel
    bone and the ball of the foot.
  stop: *press
bottle_roll:
  name: Cold bottle roll
  steps: >-
    Sit, wearing a sock, with a frozen plastic bottle under your arch. Roll it slowly to and fro,
    keeping off the heel bone.
  stop: &cold >-
    Stop if it feels sharp or goes numb. Don't chill the bottle if you have diabetes, poor circulation
    or numb feet.
ball_roll:
  name: Ball roll under the foot
  steps: >-
    Sit with a small ball under your arch. Press lightly and roll it around, keeping off the heel bone
    and the ball of the foot.
  stop: *press

# Stretching
knee_to_chest:
  name: Knee to chest
  steps: >-
    Lie on your back with your knees bent. Hold behind one thigh and draw it gently towards your chest.
  stop: *back
childs_pose:
  name: Child's pose
  steps: >-
    From hands and knees, sit back towards your heels. Let your arms reach forward and breathe slowly.
  stop: *back
figure_four:
  name: Figure-4 stretch
  steps: >-
    Lie on your back and rest one ankle on the other knee. Draw that thigh towards you until you feel it
    in the buttock.
  stop: &stretch Aim for a mild pull. Stop if it hurts, pinches or tingles.
hip_flexor_stretch:
  name: Front of hip stretch
  steps: >-
    Kneel on one knee, on a cushion. Tuck your tailbone under and ease your hips forward, staying tall.
  stop: *stretch
quad_stretch:
  name: Front of thigh stretch
  steps: >-
    Stand holding a wall. Take the ankle of your sore leg and ease the heel towards your bottom, knee
    pointing down.
  stop: *stretch
hamstring_stretch:
  name: Back of thigh stretch
  steps: >-
    Lie on your back with a towel or belt round your foot. Raise the leg, knee almost straight, until
    the back of the thigh pulls.
  stop: *stretch
inner_thigh_stretch:
  name: Inner thigh stretch
  steps: >-
    Lie on your back with your knees bent and feet together. Let your knees sink apart, without pushing
    them.
  stop: *stretch
calf_stretch:
  name: Straight-knee calf stretch
  steps: >-
    Face a wall with your sore leg behind, knee straight and heel down. Lean in until the calf pulls.
  stop: *stretch
soleus_stretch:
  name: Bent-knee calf stretch
  steps: >-
    Face a wall with your sore leg a short step behind. Keep the heel down and bend both knees until the
    lower calf pulls.
  stop: *stretch
towel_stretch:
  name: Towel stretch
  steps: >-
    Sit with your leg straight and a towel round the ball of your foot. Draw the towel gently towards
    you.
  stop: *stretch
arch_stretch:
  name: Arch stretch
  steps: >-
    Sit with your sore foot on your other knee. Ease the toes back until the arch pulls. You should feel
    nothing behind the heel.
  stop: *stretch
shin_stretch:
  name: Front of shin stretch
  steps: >-
    Sit with your sore foot on your other knee. Use your hand to point the foot gently, until the front
    of the shin pulls.
  stop: *stretch

# Strengthening
bridge:
  name: Bridge
  steps: >-
    Lie on your back with your knees bent. Press through your heels to lift your hips, pause, and lower
    slowly.
  stop: &load Stop if pain goes above 3 out of 10. Do less if it is worse next morning.
bird_dog:
  name: Bird dog
  steps: >-
    On hands and knees, reach one arm forward and the opposite leg back. Keep your back level, then
    swap.
  stop: *back
dead_bug:
  name: Dead bug
  steps: >-
    Lie on your back, arms up and knees above your hips. Lower one arm and the opposite leg without
    arching your back.
  stop: *back
side_leg_lift:
  name: Side leg lift
  steps: >-
    Lie with your sore side up and a pillow between your legs. Lift the top leg a little, knee straight,
    and lower slowly.
  stop: *load
clamshell:
  name: Clamshell
  steps: >-
    Lie with your sore side up, knees bent around a pillow. Keep your feet together and lift the top
    knee without rolling back.
  stop: *load
band_walk:
  name: Sideways band walk
  steps: >-
    With a band above your knees, bend them slightly. Step sideways, keeping the band tight and your
    toes forward.
  stop: *load
single_leg_bridge:
  name: Single-leg bridge
  steps: >-
    Lie on your back, one knee bent and the other foot in the air. Lift your hips, keep them level, and
    lower slowly.
  stop: *load
straight_leg_raise:
  name: Straight leg raise
  steps: >-
    Lie on your back with your good knee bent. Tighten the sore leg, lift it straight to the height of
    that knee, and lower slowly.
  stop: *load
pillow_squeeze:
  name: Pillow squeeze
  steps: >-
    Lie on your back with your knees bent and a pillow between them. Squeeze it at about half effort,
    breathing normally.
  stop: *load
wall_sit:
  name: Wall sit
  steps: >-
    Lean your back on a wall, feet well forward. Slide down a little way and hold, knees in line with
    your toes.
  stop: *load
seated_calf_hold:
  name: Seated calf hold
  steps: >-
    Sit with your knees bent and feet flat. Lift your sore heel, press down on that knee with your
    hands, and hold.
  stop: *load
heel_raise:
  name: Heel raises
  steps: >-
    Stand on a flat floor, holding a chair. Rise slowly onto the balls of both feet and lower over 3
    seconds.
  stop: *load
single_heel_raise:
  name: Single-leg heel raise
  steps: >-
    Stand on your sore leg on a flat floor, holding a wall. Rise slowly onto the ball of the foot and
    lower over 3 seconds.
  stop: *load
heel_drop:
  name: Heel drop from a step
  steps: >-
    Stand with your heels over the edge of a low step, holding the rail. Rise on both feet, then lower
    slowly on the sore one.
  stop: *load
toe_raise:
  name: Toe raises
  steps: >-
    Lean your back on a wall, heels a short step out. Lift the fronts of both feet and lower them
    slowly.
  stop: *load
ankle_press:
  name: Sideways ankle press
  steps: >-
    Sit and press the outer edge of your foot against a wall, without letting it move. Then press the
    inner edge against your other foot.
  stop: *load
short_foot:
  name: Arch lift
  steps: >-
    Sit with your foot flat. Draw the ball of the foot towards the heel so the arch lifts, toes relaxed.
    Hold for 5 seconds.
  stop: *load
towel_curl:
  name: Towel curl
  steps: >-
    Sit with your bare foot on a towel. Keep your heel down and scrunch the towel towards you with your
    toes.
  stop: *load

# Functional
sit_to_stand:
  name: Sit to stand
  steps: >-
    Sit near the front of a firm chair, feet hip-width apart. Stand up without using your hands, then
    sit down slowly.
  stop: *load
hip_hinge:
  name: Hip hinge
  steps: >-
    Stand with your knees soft. Push your hips back and tip forward a little, back long, then stand
    tall.
  stop: *back
balance:
  name: Single-leg balance
  steps: >-
    Stand on one leg beside a wall, knee soft. Keep your hips level and touch the wall when you need to.
  stop: *load
heel_toe_walk:
  name: Tightrope walk
  steps: >-
    Beside a wall, walk slowly along a line, placing one foot just in front of the other. Look ahead.
  stop: *load
slow_march:
  name: Slow march
  steps: >-
    Stand tall beside a wall. Lift one knee to a comfortable height, pause, and swap, keeping your hips
    level.
  stop: *load
step_up:
  name: Step-up
  steps: >-
    Put one whole foot on a low step. Push through it to stand tall, knee in line with your toes, then
    step down slowly.
  stop: *load
toe_walk:
  name: Tiptoe walk
  steps: Rise onto the balls of your feet and walk with small steps. Stay tall and keep your heels up.
  stop: *load
balance_reach:
  name: Balance and reach
  steps: >-
    Stand on one leg near a wall. Reach the other foot forward, then back to each side, as if drawing a
    Y.
  stop: *load
step_down:
  name: Step-down
  steps: >-
    Stand on a low step, holding the rail. Slowly bend one knee to tap the other heel on the floor, then
    come back up.
  stop: *load
single_leg_deadlift:
  name: Single-leg hinge
  steps: >-
    Stand on one leg, knee soft. Tip forward from the hip as the other leg reaches behind you, then
    stand tall.
  stop: *load
pogo_hops:
  name: Pogo hops
  steps: >-
    In running shoes, bounce lightly on both feet with your knees almost straight. Keep the hops low and
    quiet.
  stop: &hop Stop at any pain. Leave it out if you are sore next morning.
hop_and_stick:
  name: Hop and stick
  steps: >-
    Hop a short way forward and to one side on one leg. Land softly, knee bent, and hold still for 2
    seconds.
  stop: *hop
