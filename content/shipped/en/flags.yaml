# label: the button, and the name a clinician sees. sign: the line in a checklist. why: the reason given with
# the advice. sooner: the follow-up question whose yes makes it more urgent. note: a line under the checklist.
heart_lung:
  label: Chest pain, breathless, fainting
  sign: Chest pain, unexplained breathlessness, fainting, or coughing up blood
  why: Chest pain, breathlessness, fainting or coughing blood can come from the heart, or a clot in the lung.
collapse:
  label: Confusion, collapse, slurring
  sign: Confusion, collapse, a severe headache or repeated vomiting; a drooping face or slurred speech
  why: These can be signs of heat stroke, low blood salt or a stroke, where minutes matter.
cauda_equina:
  label: Back pain with nerve signs
  sign: Back pain with numbness between the legs, a change in bladder, bowel or sexual function, or shooting pain, numbness or weakness in both legs
  why: These signs can mean pressure on the nerves at the base of the spine, which needs treating at once.
accident:
  label: A serious accident
  sign: Back pain after a serious accident, a limb that looks out of shape, or a numb, cold foot
  why: This can mean a serious injury to bone, nerves or blood supply. Keep as still as you can.
compartment:
  label: Sudden severe, tight muscle
  sign: Sudden, severe muscle pain with tightness, numbness or weakness
  why: Pressure may be building inside the muscle and cutting off its blood supply.
rhabdomyolysis:
  label: Cola-coloured urine
  sign: Muscle pain or weakness with dark, cola-coloured urine
  why: Dark urine with sore or weak muscles can mean that muscle is breaking down, which can harm the kidneys.
infection_fever:
  label: Hot swelling with a fever
  sign: A hot, red, swollen joint or leg, with a fever
  why: A hot, swollen joint or leg with a fever can be an infection that spreads quickly.
pregnancy:
  label: Pregnant, with warning signs
  sign: You're pregnant and have bleeding, fluid loss or contractions
  why: Bleeding, fluid loss or contractions in pregnancy need checking at once.
  note: <i>Pregnant or recently gave birth, with none of these? Ask your midwife about running.</i>
self_harm:
  label: Talk of self-harm
  sign: Thoughts of harming yourself
  why: You deserve support from a person, right now.
emergency:
  label: Another emergency
  sign: Any emergency, such as chest pain, trouble breathing, collapse, a severe allergic reaction, a fit, heavy bleeding, an overdose, a serious injury, severe belly pain, or feeling very ill
  why: What you describe could be a medical emergency, and it's beyond what I can help with.

clot:
  label: One swollen calf or leg
  sign: New swelling of one calf or leg, with or without warmth or redness (more so after travel, surgery, the pill or pregnancy)
  why: New swelling in one leg can be a blood clot. Don't roll, massage or stretch it.
infection:
  label: Hot, red and swollen
  sign: A hot, red, swollen joint or leg
  why: A hot, red, swollen joint or leg can be an infection. With a fever, it's an emergency.
fracture:
  label: Can't take four steps
  sign: You can't take four steps after a fall or twist
  why: Being unable to take four steps can mean a broken bone. Keep your weight off it.
rupture:
  label: Snap, pop or tendon medicines
  sign: A snap or kicked feeling, being unable to rise on tiptoe, a pop in the buttock with bruising, or tendon pain while taking steroids or an antibiotic like ciprofloxacin
  why: A tendon or muscle may be torn or at risk of tearing, even when it hurts little. Don't stretch or test it.
locked_knee:
  label: Locked or giving way
  sign: A knee that won't straighten, or that swelled or gives way after a twist
  why: A knee that locks, swells or gives way after a twist may be injured inside. Don't force it straight.
nerve:
  label: Foot drop or growing weakness
  sign: A foot that drops or slaps, or weakness that's growing
  why: A dropping foot or growing weakness can mean a nerve under pressure.
palpitations:
  label: Palpitations on a run
  sign: A racing, fluttering or irregular heartbeat during exercise, now past
  why: Palpitations during exercise need a heart check before you exercise again. If they come back, it's an emergency.

groin:
  label: Groin pain on running
  sign: Pain deep in the groin when you run
  why: Groin pain in a runner can be a stress fracture of the hip. Don't hop to test it. If you limp, or it hurts at night or on standing, keep your weight off it.
  sooner: <b>Are you limping, or does it hurt at night, on standing or when you lift the leg?</b>
bone_stress:
  label: Sore spot on bone, night pain
  sign: One fingertip-sized sore spot on a bone, pain on top of the midfoot, or pain at night in any position
  why: Pain like this can be a stress injury in the bone, which running can turn into a fracture.
  sooner: <b>Are you limping?</b>
cancer:
  label: Weight loss, lump, past cancer
  sign: Unplanned weight loss, a lump, night pain that rest doesn't ease, or a history of cancer
  why: This often has a harmless cause, but a doctor should rule out one that has nothing to do with running.
exertional_compartment:
  label: Tight at the same point each run
  sign: Tight pain or numbness at the same point of every run, gone with rest
  why: This pattern can mean that pressure builds in the muscle as you run. It needs an examination.
low_energy:
  label: Missed periods, eating little
  sign: Missed periods, repeated bone injuries, or restricted eating
  why: These can mean that your body is short of fuel, which weakens bone. It's common in runners, and it can be treated.
under_18:
  label: Under 18
  sign: You're under 18
  why: My advice is made for adults. Growing bones get different injuries, so someone should look at you in person. Please tell a parent or carer.
  sooner: <b>Are you limping?</b>
