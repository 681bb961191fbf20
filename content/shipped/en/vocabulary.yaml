# The words that runners use. To teach the bot a new one, add it to a list, or add a phrase under `say`.
# Try it with `restride understand "your message"`, then run `restride content check`.
#
# A phrase is words in order. Case, apostrophes, hyphens and the words under spelling.ignored make no difference,
# so an ignored word cannot be one of a choice: write (now), not now/still.
#
#   sore/tender        either word
#   (back of)          words that may be missing
#   swell*             any word that starts like this
#   <calf>             anything in the list named calf, below
#   <1-17>             a number from 1 to 17
#   calf ... swollen   up to six other words between, in the same sentence
#   calf ~ swollen     the same, in either order
#   swollen + fever    both, anywhere in the message
#   calf & swollen     both, within about a sentence of each other
#   swollen - knee     the first, unless the second is near it, in the same sentence
#
# Denial ("no swelling") and history ("a clot in 2019") are handled for every phrase, by `grammar`.
# A match that shares a word with a `harmless` phrase does not count. With +, & and -, that is the first part.
# A red flag under `say` is acted on at once if it is an emergency. Under `unsure`, the runner is asked first.
# To catch many wordings at once, combine lists: a part of the body, a feeling, and what makes it worrying.

lists:
  # Small words
  end: [".", "?"]
  comma: [","]
  question: ["?"]
  pause: [<comma>, <end>]
  "no": [no/not/never/without/nil/zero/0/neither/nor]
  not: [(do/does/did/is/are/was/were/has/have/am) not, never, no longer]
  cant: [
    cant (seem to), can/could not/barely/hardly/scarcely (seem) (to), barely/hardly (able) (to), not able/possible to,
    unable/inability/impossible to, struggl* to, hard/difficult to,
    trouble/difficulty/difficulties/problem/problems (with/in), no can, lost ability to,
    trouble/difficulty/difficulties/problem/problems/hard/difficult for, having hard time, battling to,
    <is> struggle to]
  wont: [<cant>, wont/wouldnt, will/would not, <not>, refuses/refusing to]
  is: [
    is/are/am/was/were/feel/feels/felt/feeling/look/looks/looked/looking/seems/seem/went/gone/goes/going/got/gets/getting/turned/turning/became/become/keeps,
    has/have/had (been/gone/got/turned/become/felt), is/are/am/was (feeling/going/getting/looking/turning)]
  in: [in/on/at/of/to/around/round/across/over/through/from/down/along/behind/under/inside/into/near/within/between]
  about: [
    about/around/approx/approximately/roughly/maybe/like/probably/perhaps/nearly/almost/say/only/solid/good/over/just,
    up to, at least/most/worst]
  fine: [
    fine/ok/okay/normal/alright/good/great/unaffected/clear/intact/unremarkable/painless,
    no problem/problems/issue/issues/bother/trouble, pain free, all good/right]
  side: [left/right/l/r/one/1/lower/upper/whole/entire/same/that/this/bad/injured]
  i: [i/he/she/they/we/patient]
  few: [few/couple/several/some/many (of), <1-999>]
  distance: [k/km/kms/mile/miles/mi/m/metres/meters/kilometres/kilometers/kilometre/kilometer/lap/laps]
  unit: [
    <distance>,
    minutes/minute/hours/hour/days/day/weeks/week/months/month/years/year/times/runs/steps/seconds/am/pm/kg/lbs/percent/mg/x]
  run: [
    run/runs/running/ran/jog/jogs/jogging/training/session/sessions/workout/race/parkrun/marathon/half/exercise/exercising]
  relative: [
    dad/father/mum/mom/mother/uncle/aunt/grandad/grandpa/grandma/gran/grandfather/grandmother/brother/sister/family/parents]

  # The body
  calf: [calf/calves/gastroc*/soleus, (back of) lower leg]
  shin: [shin/shins/shinbone/tibia/tibial/tibialis/shinsplints/mtss]
  knee: [knee/knees/kneecap/kneecaps/patella/patellar/patellofemoral/pfps/meniscus/acl/mcl]
  thigh: [thigh/thighs/quad/quads/quadriceps/adductor/adductors, <hamstring>]
  hamstring: [hamstring/hamstrings/hammy/hammie/hammies/hammys/hams]
  hip: [hip/hips/groin/piriformis/trochanter*, <buttock>]
  buttock: [buttock/buttocks/glute/glutes/gluteal/bum/butt/arse/ass/backside]
  ankle: [ankle/ankles/achilles/peroneal/peroneals]
  foot: [foot/feet/toe/toes/heel/heels/arch/arches/sole/soles/midfoot/forefoot/metatarsal*]
  leg: [leg/legs/limb/limbs/extremity/extremities]
  joint: [<knee>, <ankle>, <foot>, hip/joint]
  leg_part: [<calf>, <shin>, <knee>, <thigh>, <hip>, <ankle>, <foot>]
  limb: [<leg>, <leg_part>]
  any_limb: [<limb>, arm/forearm/wrist/elbow/finger/collarbone]
  muscle: [<calf>, <shin>, <thigh>, <leg>, muscle/muscles/forearm]
  back: [
    lower/low/bad/sore/stiff back, back <pain>/is/was/has/went/injury/problem/problems/spasm/spasms/feels,
    lumbar/lumbago/backache/spine/spinal/sciatica/disc/disk, hurt/injured/tweaked/did/threw/pulled/strained back,
    <pain> in back, backs, back thing/issue/issues/trouble/seized/locked/gave/gone/injury/playing/flared,
    <pain> back <pause>/and, back is/has been]
  chest: [chest/sternum/breastbone/retrosternal/substernal/precordial, breast bone,
    thorax]
  heart: [heart/heartbeat/heartbeats/pulse/heartrate/ticker]
  belly: [
    stomach/belly/tummy/abdomen/abdominal/abdo/gut/flank/epigastric/loin/umbilic*/periumbilical/navel/suprapubic,
    lower/upper quadrant,
    guts]
  saddle: [
    saddle/perineum/perineal/perianal/genitals/genital/genitalia/crotch/privates/anus/penis/vagina/vulva/testicles/scrotum/balls/bits/groin/undercarriage/downstairs/junk/manhood/bum/butt/buttocks/backside/arse/ass/rectum/nether*,
    private parts/area/areas, between legs/thighs, down there/below, back passage, inner thighs, when i wipe,
    wiping/wipe, toilet/loo paper/roll, <is> on bike seat, around/round/in bottom <pause>/and/area, inner legs,
    lady/man parts/bits,
    willy/dick/cock/fanny/vag/labia/clitoris/bollocks/gooch/taint/butthole/bumhole/arsehole/asshole/foof/hooha/groins,
    intimate area/areas/parts/zone, sit bones]
  both_legs: [
    both (of) legs/feet/thighs/calves, bilateral leg/legs/lower/sciatica, legs/feet both, each leg, 2 legs,
    left and right leg/legs, sciatica (on/in/down) both (sides), down both sides, other leg too/also]
  urine: [urine/pipi/peepee/pees/wees/pee/wee/piss/peeing/weeing/pissing/peed/weed/urinat*/urinary,
    widdle/tinkle/waterworks/micturition, passing/pass water, number 1,
    pissin/peein]
  sweating: [sweat/sweats/sweating/sweaty/clammy/diaphore*/drenched,
    perspir*, dripping/pouring with sweat]
  queasy: [nausea/nauseous/nauseated/queasy, feel/feeling/felt sick]
  toilet: [<urine>, toilet/loo/bathroom/restroom/bladder]
  face: [face/facial/mouth/smile/lip/eyelid/cheek]

  # Feelings and signs
  pain: [
    pain/pains/painful/hurt/hurts/hurting/ache/aches/aching/achy/ached/sore/soreness/discomfort/agony/killing/kills/niggle/niggles/twinge/twinges/throbbing/throbs/tender/tenderness/stabbing,
    sting/stinging/pang/pangs/jab/jabs/gnawing/searing/niggling/twinging/aggravated/dolor]
  tight: [
    tight/pression/tightness/tightening/tightens/pressure/heavy/heaviness/squeez*/crush*/constrict*,
    clamp/clamped/vice/vise/gripping,
    clench*/grip/gripped/compress*/smother*/strangl*/oppressive/cinch*/wringing,
    tighten/tightened/tighter,
    pressing ache/pain/feeling/sensation]
  sensation: [<pain>, <tight>, burning/symptoms/problems/problem/issues/trouble/nothing/anything]
  severe: [
    severe/severely/unbearable/excruciating/agony/agonising/agonizing/extreme/intense/worst/horrendous/terrible/horrible/awful/insane/unbelievable/blinding/screaming/writhing,
    <9-10> slash 10, <9-10> out of 10, out of proportion, bad i cant, insanely/unbearably/dreadful/horrific/unreal,
    exquisite*/unrelenting/ferocious/vicious/brutal/crippling/indescribable/incredible/immense, could scream/cry,
    in tears, never known]
  sudden: [
    sudden/suddenly/abrupt/abruptly/acute/acutely/instantly, out of nowhere/blue, all at once, from nowhere,
    in instant/seconds,
    instantaneous*, like switch, in flash, without warning, just like that]
  swollen: [
    swollen/swell*/puffy/puffier/puffiness/puffed/ballooned/ballooning/oedema*/edema*/enlarged/effusion, blown/blew up,
    twice/double (normal) size, size of melon/grapefruit/balloon/football, blowing/puffing up, like balloon, up like,
    like (rugby/tennis) ball/football/melon/grapefruit/sausage/log, like tree trunk,
    inflated/engorged,
    filled/full/filling with/of fluid, fluid in/on,
    swole]
  bigger: [bigger/larger/fatter/thicker/wider (around) than/then (other/left/right), <1-9> cm bigger/larger]
  hot: [
    hot/warm/warmth/warmer/hotter/boiling/roasting/scalding, heat coming, radiating/off heat, fry egg,
    like radiator/furnace/oven]
  red: [pink/scarlet/crimson/red/redness/reddish/redder/erythema*/angry]
  fever: [
    fever/fevers/fiebre/febre/fieber/fievre/feverish/febrile/pyrexia*/chills/shivers/shivering/shivery/rigors/rigor,
    high/raised temp/temperature, have/got/running/with/has temp/temperature, temp/temperature ... <38-43>/<100-108>,
    <38-43>/<100-108> temp, burning up, hot and cold, flu like, fluey, <38-42>/<100-106> ... thermometer,
    thermometer ... <38-42>/<100-106>, got/get/getting/have/has shakes/sweats, teeth chattering,
    sweating and/then shaking/freezing/cold, shaking/freezing under ... duvet/duvets/blanket/blankets, cant get warm,
    <is> fluish, like (i) (have) (got) flu, flu symptoms, t <38-41>/<100-106>, <38-41> c/celsius fever,
    and/with/plus temp/temperature, i am/was <38-42> (c/degrees) <end>, i am/was <100-106> f, high grade,
    sky high temp*, spiking temp/temps/temperature/temperatures]
  numb: [
    numb/numbness/numbed/anaesthesia/anesthesia,
    no/lost/losing/loss/reduced/decreased/altered/less (of/all) feeling/sensation, <cant> feel, not feel anything,
    gone/went/goes to sleep, <is> asleep, <foot>/<leg> (is) sleeping/sleep/sleeps,
    anaesthetic/anesthetic/novocaine/dentists/dentist/insensate, dental injection, like cotton wool,
    like (it is) someone else, deadened/senseless/unfeeling, without feeling/sensation, feel nothing]
  tingling: [tingl*/paraesthesia*/paresthesia*, pins and/n needles,
    prickl*/fizz*/buzzing]
  weak: [weak/weakness/weaker/paralys*/paralyz*/floppy/useless, lost/losing/no/loss (of) strength/power,
    feeble/powerless]
  dizzy: [
    dizzy/dizziness/lightheaded*/woozy/giddy/faint, light headed/headedness, room/head/world ... spinning/swimming/dim,
    <is> wobbly and, clammy, seeing stars/spots, lightheadedness/swimmy/vertigo/presyncopal]
  vomit: [
    vomit*/puking/puked/puke/spewing/barfing/emesis, throw/throwing/threw/thrown/throws up, being/been sick,
    chucking up, retching/heaving/hurling/spewed/chundering/vommed/vomming]
  confused: [
    confused/confusion/disorient*/delirious/incoherent/drowsy/lethargic/muddled,
    confuse/bewildered/befuddled/dazed/incoherent, not making sense, away with fairies, lethargy,
    not oriented/orientated]
  headache: [
    headache/headaches/migraine, head ache/pain/hurts, pain in head, head is pounding/splitting/exploding/killing,
    pounding/banging/splitting/throbbing head, head is banging/throbbing/thumping, head ... agony,
    <pain> in/at/behind back/side/front/top of head, <pain> behind eye/eyes,
    head ... split/splitting/axe/hammer/exploding/bursting,
    head is <severe>/agony, head hurting/aches/aching/throbs]
  blood: [nosebleed*/blood/bloodstained/bleed/bleeds/bleeding/bled/haemorrhag*/hemorrhag*]
  short_of_breath: [
    breathless*/sob/dyspn*/gasping/tachypn*, short/shortness/lack of/off/if breath/air/puff,
    short breath/winded/breathed, no puff/breath, air starved]
  puffed: [winded/wheez*/panting/puffed/puffing/huffing, out of/off/if breath/air/puff]
  breathless: [<short_of_breath>, <puffed>]
  cant_breathe: [
    <cant> breath/breathing, <cant> catch/get/take/draw/find/catching/getting/taking ... breath/air,
    fighting/gasping/struggling/gasp for breath/air, suffocat*/choking, no air, not get/getting (enough) air/oxygen,
    breath/breathing ... hard/difficult/difficulty/difficulties/laboured/labored/shallow/problem/issue/issues/problems/trouble/struggle/rapid/fast/bad/worse/wrong/weird/effort,
    laboured/labored/shallow/rapid breathing, not breath/breathing, stopped breathing, respiratory distress,
    <cant> finish/speak/talk/complete/say ... sentence/sentences, breathing through straw, air hunger,
    lungs ... <wont> fill, <cant> get/getting ... lungs, breathing is not right/normal/ok/good, not enough air/oxygen,
    feel/feels/feeling like (i) (am) drowning, breath <wont> come, hurts to breath, <cant> inhale, <cant> lie flat,
    breathing/breath <is> heavy/short/noisy/tight/strained/off, hard time breathing/catching, losing breath,
    lose breath ... <unexplained>, oxygen/sats/saturation/saturations/spo/sao ... <50-92>, blue around/round lips/mouth,
    <cant> fill lungs, agonal/apnoea/apneic/apnoeic/gurgling/retractions/recession/tripod*, <breath> <is> slow/stopping,
    <breath> ... gasps]
  effort: [
    pb/pr/hill/hills/hilly/uphill/uphills/climb/climbs/interval/intervals/sprint/sprints/sprinting/reps/tempo/fartlek/unfit/fitness/speedwork/altitude,
    out of shape, hard/fast effort/efforts/session/run/runs/pace/finish, push/pushing/pushed (pace/hard/it),
    run/running fast/faster/hard, as usual/always/expected, speed work, usual way, normal amount, <100-1600> s/m,
    repeats/kick, end of <run>/<5-10>/rep/reps, last <distance>]
  unexplained: [
    at rest, resting/sitting/lying/sofa/couch/unexplained, in bed, no reason, <sudden>, than usual/normal, not normal,
    never happened, hours later, <wont> settle/recover, on flat, flight/dizzy/lightheaded, <calf> ... <swollen>,
    <swollen> <calf>, hour/hours after/later, <comma>/and/but now]
  gentle: [
    getting dressed, just/only walking/talking/standing/making/doing/getting/brushing/sitting, across room,
    to kitchen/bathroom/toilet/loo, doing nothing]
  cheerful: [enjoyed/enjoying/loved/fun/happy/lovely, felt/feel/feeling good/great/strong/amazing]
  odd: [<strange>, off/different]
  strange: [
    weird/weirdly/funny/odd/oddly/strange/strangely/wrong/abnormal/unusual/peculiar,
    not right/normal/himself/herself/myself/themselves,
    bizarre/unnatural/dodgy/iffy/wonky/scary/frightening/alarming, not (feel/look/seem/sound) right/normal]
  breath: [breath/breaths/breathing/inhale/inhaling]
  ribs: [rib/ribs/ribcage/breast/lung/lungs/thorax/torso/pec/pecs/diaphragm/boob/boobs/breasts/epigastric, upper body,
    solar plexus, front of me/body,
    collarbones/midriff, below/under collarbone, bra line]
  someone: [
    he/she/husband/wife/friend/partner/mate/buddy/son/daughter/boyfriend/girlfriend/someone/somebody/guy/man/woman/lady/runner/clubmate/teammate/boy/girl,
    <relative>,
    fiance/fiancee/colleague/neighbour/neighbor/child/kid/baby/bloke/lad/person/resident/patient/hubby/missus/him/coach/pacer]
  ground: [ground/floor/pavement/sidewalk/road/path/grass/tarmac/deck/ditch/verge,
    asphalt/concrete/trail/carpet/tiles/gravel/dirt]
  foggy: [
    <confused>,
    foggy/fuzzy/dazed/spaced/spacey/forgetting/forgetful/sleepy/groggy/drowsiness/agitated/rambling/babbling/mumbling,
    out of it, feel/feeling/feels/seems/acting drunk, not with it]
  overheated: [heat/overheat*/boiling/roasting/marathon/ultra/ironman/race/litres/liters, <is> hot, burning hot/up]
  chilled: [
    in/with/from (freezing) cold/snow/wind, ice bath/pack,
    cold/freezing/icy weather/day/morning/outside/out/water/wind/rain,
    wind/snow/frost/winter/gloves/icing/iced/puddle/puddles]
  cold: [cold/colder/cool/icy/freezing/frozen, like/of/as ice]
  bloodless: [pale/pallor/white/blue/grey/gray/purple/mottled/waxy/dusky, no/different/funny/odd/lost colour/color]
  blue: [blue/bluish/blueish/grey/gray/purple/ashen/dusky]
  unwell: [<is> unwell/ill/rotten/awful/terrible/dreadful/rough/poorly/lousy, malaise]
  unsteady: [stumbling/staggering/unsteady/swaying/weaving/zigzag*]
  giving_way: [giving/gave/gives/give way/out, buckl*/folding/folded/folds, went/go/goes/going/gone (out) from under]
  shooting: [shoot/shooting/shoots/sciatica/electric/radiat*/zap*]
  hard: [hard/solid/tense/taut/firm/rigid/shiny/stretched/wooden]
  mounting: [
    keeps climbing/building/increasing/rising, worse by/every minute/hour, getting worse fast/quickly/rapidly,
    through roof, off charts/scale, <painkiller> ... <wont> touch*/help*/work*, out of proportion,
    <painkiller> ... nothing, never ... pain like]
  dark: [
    cola/coke/coca/pepsi/brown/brownish/browny/rust/rusty/guinness/maroon/burgundy/mahogany/cider/copper/reddish/treacle/molasses/gravy/soy/ale/stout/prune,
    root beer, dr pepper, iced/strong/black tea/coffee, like tea/coffee, red wine,
    port/blackcurrant/beetroot coloured/colored, almost/nearly black,
    syrup/whisky/whiskey/rum/brandy/sherry/bourbon/espresso/marmite/bovril/chestnut/ribena/cranberry/murky/muddy/sludge/tar/oxblood]
  dark_colour: [
    colour/color/coloured/colored/shade (of/like) (pint of) (strong/black/iced/dark/flat) <dark>/tea/coffee/bitter/beer/whisky/wine,
    like/is/was/looks/went/gone/turned/out (dark/flat) <dark>, like ... tea/coffee,
    <dark> coloured/colored/colour/color, dark brown/red]
  living: [living/life/alive/existing, to live/exist,
    being here/around/alive]
  pressing: [bench/pushups/pressups/flyes, push/press ups]
  despair: [
    point/pointless/hopeless/worthless/anymore/enough/goodbye/burden/depress*/tired/done/over/lined/saved/ready/tonight,
    cant cope/take/face/carry/go, give/giving/given up]
  failing: [
    <weak>, dead/limp/lifeless/drooping/droopy, stopped working/moving/responding,
    <wont> move/moving/work/working/respond/cooperate,
    clumsy/slack/frozen/slipped/slipping/sagging/stuck, <wont> close/open/grip/lift/obey/behave]
  mishap: [
    fell/fall/fallen/falling/tripped/slipped/twist/twisted/twisting/rolled/sprained/landed/stumbled/crash/crashed/accident/tackle/tackled/inversion/pothole/kerb/curb,
    went/gone over, turned ankle, rear ended, collision/collided/wreck/whiplash/wiped/stacked/decked,
    knocked over/down/off, going over, missed step/kerb/curb, in (rabbit) hole, misstep/tumble/wrenched,
    slip/trip/stumble/skidded/toppled/bailed/faceplant*, came/landed/come down awkwardly/badly/wrong/funny/hard]
  vehicle: [car/van/truck/bus/lorry/vehicle/motorbike/motorcycle/taxi/suv/scooter/cyclist/bike/bicycle]
  pop: [rip/ripped/pop/popped/snap/snapped/bang/gunshot/twang/whip/ping, loud crack, elastic/rubber band, guitar string,
    went/go with crack, like/of whip/firecracker/branch/twig/carrot/cork]
  limp: [limp/limping/limped/limps/hobbl*/crutch/crutches/antalgic, <cant> walk/walking, walking funny/weird/wonky]
  cant_stand: [
    <cant> put/bear/take/putting/bearing/place/hold (any/much/full/body) weight, <cant> weight bear/bearing,
    <cant> weightbear*, <cant> stand/step/walk/standing/walking (up) on,
    <cant> walk/stand/walking (anymore/up) <pause>/and/now/since/after/because, <cant> walk/stand at all,
    <cant> take/walk/manage/do (more than) <1-4>/few/single/couple (of) step/steps, <cant> take step,
    non weight bearing, <wont> take/hold/bear (any) weight, <cant> get up, had to be carried, carried off/home,
    only hop/crawl, managed/manage (only) <1-3>/couple (of) step/steps,
    only (take/walk/manage) <1-3>/couple (of) step/steps, <cant> take/walk/manage more than step,
    <cant> put/get foot/leg/it down, <cant> put/get foot on ground/floor,
    <cant> take/walk/manage/do/go ... step/steps/paces <pause>/and/on/without/since, have/had to hop/crawl,
    hopping around/everywhere/about, no way i can/could walk/stand/do/take/manage, not 1/single step,
    <cant> walk with/on, <cant> get (back) up on]
  night_pain: [
    <pain> ... at/during/through/all/every night, night/nighttime/nocturnal (time) <pain>,
    wakes/waking/woke/woken/keeps/keeping/kept me/him/them (up/awake) at/in/every/all/most night/nights,
    <pain> ... wakes/waking/keeps/keeping (me/him) up/awake, wakes/waking me, <cant> sleep ... <pain>,
    at night ... <pain>, <pain> ... in bed, keeps/keeping/kept me awake/up, <pain> ... overnight,
    <pain> ... (when) lying (down/still)]
  pregnant: [
    pregnant/pregnancy/preggo/preggers/preg/prego/trimester/gestation/gravida, <4-42> weeks along/gone, expecting baby,
    baby (is) due, i am expecting in/and/twins/<pause>, am expecting in/and, due in <1-30> weeks,
    <2-9> months along/gone, with child, baby bump, due date,
    <12-42> weeks and having/bleeding/leaking/getting/waters/bump/<belly>, <12-42> weeks today,
    midwife/antenatal/prenatal, expecting first/second/third/twins/child, i am <12-42> weeks <pause>/and, gestational,
    unborn, <12-42> weeks gestation, i am due in/on/next, weeks with twins/triplets/baby, carrying twins/baby,
    primigravida/multigravida/primip/multip, up duff, braxton hicks]
  painkiller: [
    painkiller*/ibuprofen/paracetamol/naproxen/advil/tylenol/aleve/nurofen/nsaid/nsaids/aspirin/codeine/cocodamol/diclofenac/voltarol/voltaren/acetaminophen/motrin/brufen/tramadol,
    pain killer/killers/meds/relief/medication/pills, anti inflam*, antiinflam*, vitamin i]
  pills: [
    <painkiller>, pills/tablets/meds/medication/capsules,
    amitriptyline/sertraline/fluoxetine/citalopram/diazepam/antidepressant*/opioid*/oxycodone/morphine/insulin/medicine/medications/sleepers,
    co codamol]
  bone: [bone/shinbone/tibia/fibula/metatarsal*/navicular/sacrum/femur/bony]
  event: [race/marathon/half/ultra/triathlon/ironman/competition/event]
  may_i: [
    can/could/should/may/shall/do i/we (still), ok/okay/safe/fine/alright/allowed/wise/good/bad (for me) to,
    ok/okay/alright if i, what/how about, am i able/ready to]
  long_ago: [
    year/years/yrs/months/decade/decades ago/back/earlier/previously, in/back (in) <1950-2024>,
    last year/spring/summer/autumn/winter/season, as kid/child/teen/teenager/baby, in past/childhood/school/college/uni,
    at uni/university/college, once at school, when i was <1-60>/younger/young/kid/child/pregnant, ages/long (time) ago]

  # Anything amiss. It is only worth combining with a part of the body that runners seldom mention otherwise.
  amiss: [<cant>/<odd>/<failing>/<numb>/<tingling>/<sudden>, wont/stopped/lost/losing/gone]

  laboured: [
    <cant>,
    hard/harder/difficult/struggl*/fight*/battl*/gasp*/gulp*/labour*/labor*/effort/impossible/worse/short/shallow/restricted/ragged/wheez*/panic*/scary,
    not enough/easy/good/well/right]

  # The heart and lungs
  chest_feeling: [
    <pain>/<tight>/<band>,
    burn/burns/burning/fire/weight/sharp/stab/stabs/knife/cramp*/spasm/uncomfortable/fullness/tearing/ripping,
    explod*/burst*/caving/closing/locked/hammering/pounding/exertion*/radiat*/spreading, <strange>,
    <is> bad/awful/terrible/horrible]
  arm_strain: [<mishap>/<pressing>, gym/elbow/jab/vaccin*/booster/injection/carrying/slept/weights/tattoo]
  band: [belt/band/vice/vise/fist/brick/bricks/corset/elephant, bear hug]
  pressing_on: [sitting/standing/sat/stood/pressing/pushing/kneeling/parked/weight/stamping/leaning on/down]
  shoulder_blades: [
    shoulder blade/blades, between shoulder/shoulders, interscapular, between scapulae]
  shaken: [<sweating>/<queasy>/<dizzy>, ashen/pale]
  fluttering: [
    flutter*/thud*/irregular*/erratic*/flip*/flap*/fish/butterfl*/somersault*/stutter*/stumbl*/quiver*/pauses/hiccup*,
    out of rhythm/sync, skip*/miss*/dropp* (<few>) beat/beats, rhythm ... <odd>,
    out of time/step/whack, off beat, extra beat/beats,
    tripping over itself, stopping and starting, double beat/beats/beating]
  misbeating: [
    <fluttering>,
    racing/raced/races/pounding/hammering/banging/thump*/skip*/jumpy/jittery/lurch*/juddering/jumping/missed/missing/misses/uneven/galloping,
    crazy/mad/nuts/haywire/bonkers/berserk/wild, all over place/shop, <odd>]
  dimming: [black/dark/dim/grey/gray/white/blank/tunnel*/narrow*/closing/fading/faded/sparkl*/fuzzy/starry/spotty]
  came_round: [woke/wake/waking (up), came/come/coming to/round/around, opened eyes]
  onlookers: [paramedic/paramedics/ambulance/strangers/marshal/marshals/medics/medic, people, standing/leaning over me]
  no_memory: [<not>/<cant> remember/recall, no idea/memory/clue, not sure/know what/how]
  erratic: [
    aggressive/combative/shouting/swearing/agitated/delusional/wandering/irrational/glazed/vacant/<unsteady>,
    in circles, not there]
  behaving: [saying/talking/speaking/acting/behaving/being/sounds/sounding]

  # Self-harm
  dying: [
    die/died/dying/dead/death/suicide, not (be/being) here/around/alive, not exist/existing/wake/waking,
    disappear/disappearing/vanish <pause>/forever/and/for, be gone]
  brooding: [
    think/thinking/thought/thoughts/wish/wishing/want/wanting/wanted/urge/urges/tempted/plan/planning/planned/considering/contemplating/imagine/imagining/picturing/fantasi*/decided/researching/googling/hope/hoping/pray/praying,
    might as well, feel like, ready to]
  means: [
    step*/jump*/walk*/throw*/lie/lying/run/running (myself) (out) in front of <motor>/train/traffic/tube,
    jump*/throw*/step* (myself) off/from/under bridge/building/roof/cliff/train/balcony, hanging/noose/overdos*,
    ways/way/how to <dying>/end, ending it/things/everything, end it/things/everything <pause>/all/tonight/for,
    not coming back <end>]

  # Other emergencies
  seat: [where i (would/d) sit, where id sit, bike seat/saddle area, (<in>) bike seat, sit/sitting on cushion]
  waste: [<urine>/<stool>, bladder/bowel/bowels]
  stool: [stool/stools/poo/poos/poop/faeces/feces/diarrh*,
    pooing/pooping/shitting/motions, number 2, bowel movement/movements]
  other_leg: [other leg/side/1, left/right (leg/side/1) too/also, left/right (leg/side/1) as well]
  fall: [fell/fall/fallen/tumbled/plunged]
  motor: [
    car/van/truck/bus/lorry/vehicle/motorbike/motorcycle/taxi/suv/driver/pickup/tractor, auto]
  poking: [poking/sticking/pushing/coming/came/come/protruding/jutting]
  agony: [
    strong/massive/huge/enormous/unbelievably/incredibly/ridiculously/crazy/stupidly/horribly/terribly/bad <pain>,
    <pain> ... to 10, unbearabl*/excruciating/agony/agonising/agonizing/screaming/writhing, <severe> ... <pain>/cramp,
    <pain> ... <severe>, <mounting>, <9-10> <of_ten>, worse than it should, <severe> (<side>) <muscle> <pain>,
    <muscle> (<is>) <severe>]
  tense: [
    tense/taut/shiny/wooden/woody/burst/bursting/explode/exploding, rock/board hard/solid, skin ... stretched,
    like/as (block/lump/piece) (of) rock/wood/stone/drum/brick/board/concrete, going/about to split/pop,
    will/itll/might split/pop/rip]
  wound: [wound/blister/graze/incision/scrape/gash/stitches/splinter, cut on/is/has/from, insect/tick/dog/cat bite]
  festering: [pus/infected/oozing/gunk/weeping/discharge/festering/smelly/smells/goo/gunge]
  airway: [throat/tongue/lips/lip/face/airway/mouth]
  allergic: [hives/welts/urticaria*/stung/wasp/hornet, bee sting, allergic reaction]
  swallowed: [took/taken/taking/swallowed/had/downed/necked/ingested]
  head: [head/forehead/skull/scalp/temple,
    brain/noggin/bonce]
  blood_pressure: [bp, blood pressure]
  fast_pulse: [<heart>/hr/hour/p (rate) (<reading>) (<reading>) <110-250>, tachycardi*]
  breathing_rate: [rr/respirations/resps, respiratory/resp/breathing rate]
  reading: [is/was/of/at/only/to/now/reads/says/are/deep/rapid/<comma>]
  history_of: [history/hx of/includes/including, history significant/notable for, pmh, known]

  # Lesser flags
  larger: [bigger/larger/fatter/thicker/wider, <is> fat/big/huge/thick/massive,
    chunkier/puffier/plumper/fuller/rounder]
  legwear: [sock/socks/trouser/trousers/jeans/boot/boots/leggings/pant/tights]
  clot_risk: [
    flight/flights/flew/flying/plane/postpartum/contraceptive/hrt/bedbound/immobil*/cast/operation/surgery/op, on pill,
    birth control, long drive/journey/haul/coach, gave birth, bed rest]
  tendon: [achilles/tendon/tendons/heel/tendinitis/tendonitis, <calf>, back of ankle]
  struck: [hit/kicked/struck/thrown/threw/whacked/shot/fired/smacked/booted/lobbed, blow]
  one_spot: [
    1/single/specific/exact/small/tiny/particular/precise ... spot/point/dot/place/patch/area,
    same spot/point ... <pain>/<bone>, pinpoint/focal/locali*, pin point]
  coin_sized: [finger/fingertip/thumb/thumbnail/thumbprint/coin/penny/dime/nickel/pea/fingernail, <1-50> p]
  slimming: [
    lost/losing/loss/dropped/dropping/lose/shed/shedding/down ... weight/kg/kilos/kilograms/pounds/lbs/lb/stone/size/sizes/holes/notches,
    weight/scale/scales ... dropping/falling/down/coming, <is> thinner/skinnier/gaunt, wasting away]
  unplanned: [
    without trying/meaning/dieting/reason/changing/wanting, <not> (been) trying/dieting/tried,
    no reason/idea/diet/effort, <wont> know/explain/understand/changed/mean/meant/intend*,
    eating (just) same/normally/more/loads, not on purpose/diet]
  pressured: [
    <tight>/<numb>/<tingling>,
    burn*/pump/pumps/pumped/solid/bursting/burst/explode/split/hard/cramp*/concrete/wood/rock/seize/dead/slap*]
  on_cue: [clockwork/predictabl*/reproducibl*/consistently/exactly/always/every/each/same/reliably, without fail]
  relieved: [
    <settles>/<fine>/ease/settle/go/back/better/melts/resolving/relieved/easing/settling ... stop/stopping/stopped/rest/resting/stand/standing/walk/sit,
    stop/stopping/rest/stand/sit ... <settles>/<fine>/nothing]
  period: [period/periods/cycle/cycles/menstrua*/menses/monthlies, aunt flo, time of month,
    monthly since/for/in]
  drill: [
    squat/squats/lunges/bridge/bridges/exercises/gym/plank/planks/deadlifts/weights/stretch/stretches/balance, leg day]
  regardless: [
    regardless/anyway/anyways, no matter, whatever happens/it/you, if it kills, come what may, at all costs]

  # Describing an injury
  of_ten: [slash/of/outof 10, out (of) 10, from 10]
  begins: [
    <pain>, starts/start/started/begins/began/comes/came/kicks/kicked/tightens/stiffens/appears/flares/sets/hits/shows,
    feel/notice it]
  early: [at/from start/beginning/outset, as soon as i start, first step/steps/<distance>]
  midway: [halfway/midway/partway/midrun, half/part way, mid run, middle of <run>, towards/near end of]
  excuse: [rain/weather/heat/wind/ice/snow/traffic/shops/chat/friend/dog/busy/time/late/photo/photos/lace/shoelace]
  sets_in: [only <pain>]
  settles: [goes/gone/settles/settled/stops/eases/fades/disappears/clears/vanishes/subsides/resolves/calms/wears]
  rises: [goes/go/creeps/went/going/ramps/shoots/jumps up, rises/increases/climbs/worsens/builds, gets worse]
  from: [
    goes/go/climbs/rises/builds/going/went/jumps/creeps (up) from (<about>),
    starts/start/begins (off/out) at/as/around/about (<about>)]
  to: [to (<about>), ends/finishes (up) at (<about>)]
  slower: [
    slow/slows/slowing/slowed (me) down, slows/slowed me, run/running/go/going slower,
    cut/cutting/cuts (<run>/it/them) short/back/down, shorten*, shorter runs/distances,
    reduce/reduced/reducing/dropped/halved/cut/lowered mileage/distance/pace/<run>/volume/miles,
    can only run/manage/do/jog, ease/back/eased/backed off pace, run/running less/shorter,
    down from <few> <distance> ... to <1-99>, <cant> run (as) far/fast/long, <cant> run more/further/longer/past,
    walk/walking breaks, slower pace, have/had to slow, drop/dropping/dropped pace, take/taking it easier,
    dial/dialled/dialed/scale/scaled back, keep/keeping/make/making runs/them/it short/shorter,
    half (usual/normal) distance/mileage, stop early, finish early, cut/cutting (<run>) in half, running slower/shorter,
    reduced <pause>, i ease/back off, ease up, slow right down, slow to walk/jog/shuffle]
  daily: [
    daily/everyday/normal life/activities/activity/stuff/things/tasks/living/routine,
    day to day (life/stuff/activities), every day life, work/job/chores/housework/shopping/life,
    kids/children/dressed/driving/cooking/cleaning]
  since: [for/past/last/been (<about>) (past/last), going on (for) (<about>), <crept> over (<about>) (past/last)]
  crept: [gradually/slowly/gradual/steadily (on/up/worse/onset), came/come/coming/crept/creeping/built/building on/up, developed]
  wants_person: [
    talk/speak/chat/talking/speaking/connect/through to/with (real/actual/live) human/person/someone/somebody/physio/physiotherapist/clinician/doctor/therapist/staff/clinic/agent,
    real/actual/live human/person, want/need/get (me) human/physio/clinician/person,
    contact/call/phone/message/reach clinic/physio/clinician,
    someone/somebody/physio/clinician (please) call/ring/contact/phone me, book/make/get/need/want appointment/visit,
    <end> human/agent/operator/physio/clinician (please) <end>]
  gave_birth: [gave/given/giving birth, had/having baby/twins/caesarean/cesarean, had c section]
  other_sport: [
    cycle/cycling/bike/biking/ride/spin/spinning/swim/swimming/elliptical/crosstrain*/row/rowing/gym/yoga/pilates/weights/peloton/walk/walking/hike/hiking,
    cross train*, aqua jog*]

grammar:
  # Figures of speech and names of things. Their words mean nothing to any other phrase. They cannot use `...`.
  idioms: [
    chest strap/straps/press/presses/day/workout/workouts/fly/flies/monitor/hrm/belt/rig/freezer/pocket/hair/exercises/session/opener/tall/proud/height/high/deep/xray/radiograph/ct/examination/exam/auscultation/torch,
    chest up/out <pause>/and, chest x ray, chest of drawers, chest infection/cold/congestion,
    train/trained/training/did chest, chest and back/arms/shoulders/triceps day/workout, heart set/sank/sinks,
    heart rate monitor/strap/zone/zones/data, heart was not in it, faint hearted,
    faint line/bruise/mark/click/twinge/tingle/pull, sob story, to sob,
    breathing exercise/exercises/technique/pattern/drills/rhythm, breath of fresh, bad breath, breath away,
    waste/save/under breath, pass/passed/passing out flyers/leaflets/medals/water/gels,
    black/blacked out calendar/diary/date/dates/curtains, blackout curtains/blind/blinds,
    blood test/tests/blister/blisters/flow/work/donor/donation/results/thinner/thinners/orange,
    gave/give/donated/giving blood, blood <comma> sweat,
    breast/back/swim/swimming/pedal/butterfly/crawl/every/each stroke, stroke of/rate/it, hay/marathon/cabin/race fever,
    fever pitch, heat/sweat/nappy rash, food poisoning, been/being sick of,
    fell/fall/falls/fallen asleep/behind/apart/short, pace fell, fell off wagon/plan/pace, last/this/in fall,
    by accident, watch/app/phone crashed, head on/hit pillow, nail on head, head against (brick) wall,
    face it/plant/mask/wash, cant/to/lets/i/must face another/more/it/that/this/going/doing, for wee behind/in/at,
    wee drink/dram/jog/run/walk/stop/break/while/niggle/rest, hydration/water bladder, irritable bowel,
    hot/warm day/days/weather/outside/out/run/race/yoga/morning/evening/spot/chocolate/drink,
    weather/race/it was hot/warm today/yesterday/out/outside, weather/race/day was/is hot/warm/boiling,
    red flag/flags/shoes/light/zone/face, give/gave/giving way to, <severe> weather/wind/rain/run/day/traffic/idea/luck,
    pregnancy test is/was negative, negative pregnancy test, slept like log, get/got/was puffed on, blew up in/at/on,
    pop/popped/popping <painkiller>, cant wait, cut/cutting myself (some) slack, did/doing/ran/running suicides,
    overdosed/overdose/overdosing on (christmas/easter) chocolate/cake/carbs/coffee/gels/sugar/netflix, lump sum,
    lump of cheese/cake/sugar/butter, lump in throat, thumbs up, fingers crossed,
    rest/recovery/long/short/taper period/periods, period/periods of, life is (too) short]
  # `...` never skips over one of these. They cannot use `...` themselves.
  gap_stops: [
    <end>, but/though/although/however/whereas, no/not/never/without/denies, fine/ok/okay/normal, <leg_part>, chest,
    and now]
  # The second part of `a - b` cannot cancel the first across one of these.
  unless_stops: [<end>, and/but now]
  # A denial covers what comes next, across any bridge words.
  denial: [
    no/not/never/without/nil/zero/neither/nor/non/denies/denied/deny/denying, negative for, free of, no longer,
    ruled/rule out, not think/believe (that) it/this/i/there, doubt it, absence of, if i ever, in case of,
    worried about getting, avoid/prevent/avoiding/preventing, nothing like, none of, rather than,
    not have/had/report/describe/experienced/noticed, not have had, not in (any) (acute)]
  denial_after: [
    is/are/was/were/feels/feel/seems/looks (all/completely/totally/perfectly) fine/ok/okay/normal/alright/clear/intact/unremarkable <pause>/and/but/though/now/just/it/to,
    is/are/feels/feel (all/completely/totally/perfectly) fine/ok/okay - fine/ok/okay for/during/at/until/when/while/on/if,
    <pause> none/nope/negative/denied/absent <pause>, <question> no <pause>, (was/were/is/been) ruled out,
    i not have <end>, has been ruled out, (is/are) absent]
  not_denial: [
    oh/hell/god/yes no, no idea/clue/reason/matter/wonder/doubt/joke/warning,
    not sure/only/just/know/certain/understand, not stop/help, can/could not, why not, never + like this/that,
    not had/felt + like this/that, never + this bad/much/severe/strong/badly, never + before/until/till/such,
    never been this, not had/felt/noticed + before/until/till,
    no (issues/problems/trouble) chest/heart/face/<limb>/<belly>/neck/back/pee/urine/head is/was/has/feels/hurts/went/keeps/aches,
    no chest pain is/started/came, no pain is, <cant>/never/not ... without, not had/felt/been + this bad/severe]
  bridges: [
    any/have/has/had/having/got/get/getting/been/be/being/is/am/are/was/feel/feels/felt/feeling/noticed/notice/seen/see/hear/heard/experienced/experiencing/experience/report/reports/look/looks/seem,
    real/obvious/visible/noticeable/significant/major/actual/other/much/more/new/recent/associated/known/further/particularly/too/that/ever/unexplained/unusual/apparent,
    sign/signs/history/evidence/episodes/symptoms/kind/sort of, at all, had/have to, need to, making/make me,
    severe/sudden/acute/frank/gross/focal/palpable/red/flag, caused/cause/causing, <limb>/<belly>/chest/neck/urinary,
    short/shortness/out of, trouble/difficulty/problems/issues (with),
    surrounding/1/particular/specific/measured/developed/suffered/complained/recall/appear/appears/show/shows/exhibit]
  # "No fever, swelling or chest pain" is denied as a whole, unless one of list_stops comes first.
  list_joins: [or/nor]
  # After one of list_denial, the list needs no "or", and may have list_and in it.
  list_denial: [denies/denied/denying, negative for]
  list_and: [and]
  list_stops: [
    <end>,
    and/but/just/only/though/although/however/except/yet/because/cos/since/now/then/when/if/whether/i/it/he/she/there/is/are/am/was/feels/hurts/keeps/cant/got/have/has/think/maybe/like/plus/also/apart,
    reports/complains/describes/admits/endorses/notes/says/presents/develops/developed/became/becomes/looks/appears/positive/despite/before/until]
  # A sign is history when it follows a `past` phrase, or comes shortly before a `past_after` one.
  past_after: [<long_ago>]
  past: [
    <long_ago> (<comma>) <i> had/was/got, used to, history/hx of, previous/prior/old/healed/childhood/former,
    recovered/recovering from, <relative> died of/from, family history (of)]
  not_past: [
    <unit>/long/short/brief/acute history/hx, <unit>/yr/yrs/y old,
    started/began/since/starting/beginning ... <long_ago>, <long_ago> ... ever since, recent history,
    presents/presenting/presented with history]
  past_stops: [
    <pause>,
    and/but/had/i/was/now/today/since/like/than/after/from/started/began/got/have/has/broke/diagnosed/surgery/op/operation/is/hurts/hurt/same/did]
  # With one of these in the message, nothing in it is history.
  again: [
    it/they/that/pain/symptoms is/are/has/have (come/came) back, came/come back today/now/yesterday/this/last,
    happening/happened/started/doing (it) again, feels/feeling (just/exactly) same, same thing/feeling/symptoms,
    feels/feeling (just/exactly) like that/it/last, again now/today, now again]

# What the bot already knows about a runner counts as if they had said this too.
known_area: {lower_back: lower back, hip: hip, thigh: thigh, knee: knee, shin: shin, calf: calf, ankle: ankle, sole: sole}

red_flags:
  self_harm:
    say: [
      suicid*,
      kill/killing/top/topping/hang/hanging/off/unaliv*/harm/harming/cutting/drown/shoot myself/himself/herself,
      kms <end> + want/gonna/going/might, self harm*, selfharm*,
      want/wanting/going/urge/urges/plan/planning/like/tempted/about/of (to) hurt/hurting/cut myself,
      hurt/cut/hurting/burn/burned myself on purpose, deliberately hurt/cut/hurting, end/ending/take/taking (own) life,
      end/ending it all, thinking/thought/thoughts/think about/of dying/death,
      want/going/ready/plan/planning to end it/things/everything,
      want/wanting/wants/wish/deserve (to) (be/could) die/dead, wish/wishing i was/were dead,
      wish i could/would ... die/disappear, rather be dead, rather die <pause>, better off dead,
      better (off) without me, better (off) if i ... dead/gone/died, <not> want to live/exist,
      <not> want to be here/alive/around, <not> want to wake up, <not> want to go/carry on living/anymore,
      no/not ... point/reason in/to/of (to) living/live/life, no/not ... point in/of going/carrying on,
      no/not ... point (in) being alive/here, nothing (left) to live for, life ... not worth, not worth living,
      cant go on <pause>/anymore/living, cant go on like this, sleep and never/not wake, never wake up,
      nobody/noone would miss/care/notice, no 1 would miss/care/notice,
      jump/jumping/throw/step/walk (myself) off/from/under bridge/building/roof/cliff/train, in front of train,
      goodbye note/letter/letters, saving/stockpiling (up) <pills>, tired/sick of living, done with life/living,
      better if i was not here/around, what is point of/in living/life, started/been/back cutting again/arms/wrists,
      cut/cutting/slit/slitting/slash wrist/wrists/arms, <not> see (any) point + alive/living/anymore/anything/life,
      <not> care if i live/die/died, want/wish (it) (all) (everything) to/would end/stop + anymore/cope/life/everything,
      wish i was/were not here/alive/around/born, wish i (would/could) not wake, hope i (do) not wake,
      <cant> do this anymore + life/living/end/goodbye/dark, dark thoughts, do/doing something stupid/silly to myself,
      might/could do something stupid, burden to/on everyone/family, easier if i ... dead/gone/died/here,
      no/not ... way out, not be here/around (much) tomorrow/longer/anymore, take/taking/swallow all (of) <pills>,
      no/not ... will to live, lost will to live, hurt/hurting/harm myself & thoughts/thinking/urges/tonight,
      something to hurt myself, been/started cutting <end>,
      <cant> do/take/face/bear/stand (this) <living> anymore/any/<pause>, end myself,
      feel like dying + depress*/hopeless/low, give/giving/given up on life,
      no/not ... reason to (keep) go/going/carry on, <pills> ... lined/saved/counted/ready/front + <despair>,
      rope/noose/gun + <despair> - massage/skipping/jump,
      thinking/thought/thoughts/urge/imagine/imagining/tempted ... driving/crashing/jumping/stepping/walking/running/swerving into/off/out/from wall/traffic/tree/bridge/cliff/sea/river/building/lorry/truck/train/in,
      want/wish/need ... it all ... over/end/stop, want/wish everything (to/would) (be/was) over/end/stop,
      keeping/kept me alive + now/without,
      alive/living/exist/existing + pointless/hopeless/worthless/burden/anymore - hills,
      what is point + anything/any/life/anymore + of it/anything/life,
      if i ... died/dead/disappeared + care/miss/notice/better/easier/relief, world ... without me, <not> want to go on,
      <not> want to keep going/living + life/anymore, <cant> see future, have/made plan to end/die/kill,
      written/wrote/writing/left (suicide) note/notes/letter/letters + <despair>/sorry/kids/family/goodbye - physio/doctor/gp/clinic/coach,
      said goodbyes, last message + goodbye/sorry, <not> be here/around + <despair>,
      <not> (feel) safe with/from/by myself, <cant> keep myself safe, <not> think/know/sure ... keep myself safe,
      happier/better/easier/prefer/rather (off/to) (be) dead, how many/much ... <pills> ... kill/lethal/fatal/die,
      how many <pills> ... would take, lethal/fatal dose, <wont>/not ... be problem/burden/bother ... longer/soon,
      punish/punishing myself + cut/cutting/burn/blade/razor, razor/blade + myself/wrist/wrists/arms,
      had enough of life/living/everything, check/checking out for good, sleep forever,
      think/thinking/thought/dream/dreaming/hope/hoping/wish/fantasi* about/of not waking/being/existing/living,
      not think i can keep/go/carry going/on + everything/life/anymore,
      <cant> keep/go/carry going/on + everything/life/living, <not> see way forward/through + life/everything/anymore,
      everything ... pointless/hopeless, life ... pointless/hopeless/meaningless/worthless,
      not want to do this anymore + life/everything/any, hate being alive, want out + life, over it all + life,
      hurt/cut/harmed/burned/burnt myself + on purpose,
      hurt/cut/harmed/burned/burnt myself + deliberately/intentionally,
      ending things/everything - with/boyfriend/girlfriend/partner, harmed myself,
      <cant> do/take/bear/stand this/it anymore/any + end/over/stop/out,
      want it (all) to end/be over + anymore/life/everything/cope,
      better/happier/easier ... if i (was/were) not around/here/alive,
      better/happier/easier ... if i (was/were) gone/dead,
      stood/standing/sat/sitting/went/go (on/at/to/by) bridge/edge/cliff/tracks/roof/platform + thinking/jump/jumping/thought,
      if i not wake, been/keep/started hurting/burning/hitting/scratching myself - running/training/<limb>,
      hurt/hurting/cut/cutting/burn/burning myself + cope/numb/deserve/punish/relief,
      <wont>/no/what ... point/reason/reasons/purpose/desire/will ... <living>,
      <not> want/bothered/care ... <living> - daily/normal/everyday/with, why bother/keep/carry ... <living>,
      tired/sick/hate/done/enough (of/with) (being) <living>, rather not exist/live/wake, rather not be here/alive,
      <not> think i/ill (will) be around/here ... longer/tomorrow, do/doing something to myself,
      looking/staring/look/stare at <pills>/blade/knife/rope & thinking/easy/think/wondering,
      affairs in order + <despair>, given/giving away ... things/stuff/belongings + <despair>/need,
      # A wish or plan, with death or a way to it
      <brooding> ... <means>, <brooding> ... about/of death/suicide,
      relief/relieved/glad/easier/peaceful ... to <dying>,
      <brooding> (of/about/to) (just) (i) (was/were/could/would) (just) (be/being) <dying> - hill/hills/watch/embarrassment/cold,
      if i (just) (was/were) died/dead/gone/disappeared & <relative>/anyone/everyone/nobody/people/better/care/matter/miss,
      <cant>/<not>/no ... reason/point ... keep/carry/go going/on - <run>/plan/exercises,
      <cant>/<not>/no ... reason/point ... keep/carry/go going/on + everything/life/all/anything,
      got/have <pills>/rope/blade (right) here/ready/out <end> - knee/<pain>,
      cut/cutting/burned/burnt/scratched/hit & to feel something/anything/better,
      cut/cutting/slashed/sliced (up) thighs/arms/wrists/legs & again/night/blade/razor/purpose - bramble*/shaving/fell/fall,
      done/finished with everything, <not> deserve to live/be,
      collected/collecting/hoard*/stash*/stockpil* <pills> + <despair>/note/low, waste of space/oxygen, this is goodbye,
      no future for me, <not> trust myself & <pills>/alone/tonight/safe, danger/risk to myself, make it all stop,
      only way out,
      <not>/no (see) point (in/of) waking up - early/<run>, do/doing myself in <pause>/tonight/today, offing myself,
      <brooding>/scared/afraid/frightened (of/about) what i might/will/could do to myself, not safe on own,
      not safe alone - <run>/trail/dark, stop existing, quit life, <not> want live, painless way to go/die,
      how many <pills> ... takes/kill/die/lethal/fatal, stockpil*/hoard* ... <pills>,
      enough <pills> ... finish/end/do it, life/lives/world ... easier/better without me, wish ... killed me,
      death sounds/seems/feels peaceful/good/nice/easier/appealing, hoping/hope ... hits/hit/kills me,
      drive/driving (car) into/off wall/tree/cliff/bridge + going/want/thinking/urge, jumping off something,
      burn/burning/burned/burnt/cut/cutting/hit/hitting ... as punishment, burden + <dying>,
      picturing/planning/imagining own funeral, <wont> be around/here + after tonight, finally end it,
      <not> intend/plan/expect to be here/around/alive - <run>/holiday/away, given/giving away possessions/belongings,
      vanish/disappear off (face of) earth]
    harmless: [
      kill/killing myself on/in/at/with/doing (these/those/this/that) <effort>/<run>/gym,
      killing myself training/running/trying, kill/killing/killed myself laughing, nearly/almost kill/killing myself,
      suicide sprints/drills/runs/pace/hill, cutting myself slack/off/short, suicidal pace,
      want to die ... hill/hills/intervals/reps/embarrassment, <not> want to hurt myself,
      <not> want to wake up early/at/sore/with, <wont>/no/what ... daily/everyday/normal life, hate life ... <effort>,
      want to live at/in/on/near, life is good/great/busy, life (gets/got) in way,
      <no> thought/thoughts of harming/hurting/killing himself/herself/myself/themselves,
      suicide prevention/awareness/charity, end it with/on cool/easy/stretch/strides/walk/sprint]
  heart_lung:
    say: [
      # The chest, with any feeling in it or any sign of shock
      <chest> & <chest_feeling>, <chest_feeling> ... <chest>, <chest> + <shaken>/<short_of_breath>/jaw,
      <pressing_on> ... <chest>/<ribs>/heart, stone/rock/weight/knife/<band> on/in/round/around heart/lungs,
      like/someone/something ... on/in/around/round <chest> - <fluttering>,
      clutch*/grab*/holding/gripping/rubbing <chest>, chestpain*/angina/stemi/nstemi/pleuritic/myocardial/cpr/defib*,
      heart attack, cardiac arrest, pulmonary embol*, clot/clots in/on lung/lungs, collapsed lung, pneumothorax,
      heart ... <pain>/<tight>,
      <chest_feeling> ... in/around/round/near/over/under/behind/by heart/lung/lungs - <fluttering>,
      lung/lungs ... <odd>/<tight>/<pain>/fire/full/fluid/<failing> - <effort>,
      <tight>/weight/burning/<band> ... <ribs>, <ribs> ... <tight>, <band> & <ribs> & <shaken>/<tight>,
      <ribs> & <pain>/<tight>/burning + <shaken>/<breath>/exertion, elephant sitting,
      <pain> in/under/behind (left) breast - bra/feeding/period, corset & <shaken>/<tight>/small,
      <tight>/weight/<pain> & middle/centre/center & <sweating> - <limb>/<back>, it is (in) <chest>,
      <chest> & arm/arms - <pressing>/gym, <chest> ... like - <fluttering>,
      # Heart pain felt somewhere else
      <pain>/<tight>/spread*/radiat*/up ... jaw, <tight>/spread*/radiat*/up into/to teeth,
      like <i> <is> being crushed/squeezed, jaw ... <pain>/<tight> - tooth/dentist/chewing/grinding,
      <pain>/<tight>/spread*/radiat*/<numb>/<tingling> (in/down/into/to) left arm - <arm_strain>,
      left arm ... <pain>/<numb>/<tingling>/heavy - <arm_strain>,
      jaw/arm/arms & <pain>/<tight>/<numb> & <sweating>/<queasy> - <pressing>/gym,
      arm/arms & jaw/neck/throat/teeth & <pain>/<tight> & <shaken>/upstairs/stairs/exertion/spread*,
      indigestion/heartburn/epigastric & <sweating>/arm/jaw,
      <sweating> & <queasy> & arm/jaw/shoulder/<band>/<tight>/<dizzy> - <effort>/<fine>, diaphore*,
      <shoulder_blades> & <pain> & tearing/ripping/sick/<sudden>/<shaken>, tearing/ripping <pain> & <back>/back/<belly>,
      cold sweat/sweats & <dizzy>/<queasy>/sick/<pain>/heart/<tight>, grey/gray/ashen/pale & <sweating>,
      # Breathing
      <cant_breathe>, <short_of_breath>, <puffed> - <run>/<effort>/<distance>/<cheerful>/pollen,
      <unexplained> & <breathless>, <breathless> & <dizzy>/<gentle>/<swollen>, <cant> ... <breath>/lungs/air/oxygen,
      <breath> ~ knife/stab*/sharp/dagger/agony/catches - <effort>/stitch/<limb>,
      gulp*/gasp*/fight*/desperate/struggl* for/in air,
      hard/harder/difficult/impossible/painful (for) (me) to <breath> - <effort>/<drill>,
      <breath>/oxygen & <laboured> - <effort>/<run>/<cheerful>/<drill>/stitch/nose/better, <wont> ... <breath> in,
      <wont> (to) <breath> <fine>/normally/well, <breath> without <pain>,
      <breath> ... <odd>/<pain>/<tight>/harder/short/impossible/scary/panick*/noisy/rattl*/whistl*,
      noisy/gurgly/rattly/raspy/grunting <breath>,
      <pain>/<tight>/catch* ... when/to/on/with/as/if/time (i/he/she) (take/takes/taking) (deep/every/each) <breath>/inspiration,
      only ... tiny/small/shallow/half/short <breath>, <breath> through ... towel/straw/pillow/cloth,
      stop/stopping for <breath> & steps/<unexplained>/<gentle>, <cant> <end> get/catch <end> <breath>,
      <cant> (to) <breath>, need/needs more air/oxygen, starved of/for air/oxygen, asthma attack,
      accessory muscle/muscles,
      inhaler/inhalers/puffer/ventolin/albuterol/salbutamol/nebuli* & nothing/<wont>/useless/empty/worse/despite - need/needed,
      only/just/in ... few/single/couple/<1-3> (of) word/words + <breath>/lungs/<breathless>/time/asthma,
      stop/pause/pausing ... sentence/words ... <breath>, sit/sitting/propped up/upright to <breath>, orthopn*,
      lips/face/tongue/fingers ... <blue>, <blue> lips, cyanos*/cyanotic,
      <i>/<someone> <is> (<is>) <blue> - feeling/feel/felt, <someone> <is> (<is>) <severe>/<odd> colour/color,
      turning/turned/going/gone blue - <limb>/toenail/bruise,
      # Coughing blood
      cough*/spit/spitting/spat/hacking/hacked/phlegm/sputum/mucus & <blood>/clot/clots,
      cough*/hacking/hacked/phlegm/sputum/mucus ... bloody - <limb>/hell, haemoptysis/hemoptysis,
      cough*/spat/spit/spitting/phlegm/sputum/mucus ... red/pink/crimson - eye/eyes/throat/nose,
      pink/red/bloody/rusty ... cough*/froth*/phlegm/sputum - eye/eyes/throat/nose, froth* ... pink/red,
      spat/spit/spitting/hacked & bright red, taste/tasting (of) blood + <breathless>,
      # Fainting, or nearly
      fainted/fainting/faints/swoon*/syncop*/presyncop*/blackout/blackouts, keeled/keel over,
      conked/flaked out - bed/sofa/couch,
      pass/passed/passing/passes/black/blacked/blacking/blacks/blanked/greyed/grayed/whited (clean/right/straight/completely/totally) out,
      gonna/might/will/i/over/all/<is> faint - <pain>, nearly/almost/to/feel/feeling/felt/feels faint,
      went/dropped down like, about to drop/collapse/keel, lost/losing/loss/lose (of) consciousness,
      out cold - bed/night/asleep/slept, lights went out,
      everything/world/lights/room ... went/going/goes/go/gone/turned/turning <dimming>,
      everything/world/room (just) faded/blacked/swam, everything (just/all) black <pause>/and/for,
      <someone> (has/is/just) gone/went down <end>, vision/sight ... <dimming>,
      it (all) went <dimming> & second/sec/seconds/moment/legs/<dizzy>/fell/<ground>, it (all) went black,
      tunnel vision, vision/sight/eyes went/faded/blacked <pause>/and/for, <came_round> & <ground>/track/<onlookers>,
      came to/round/around and/in/lying/with - run/ran/<cheerful>,
      next thing/minute/second/i & <ground>/<onlookers>/lying/woke, found me/him/myself (lying) on <ground>,
      on <ground> & <no_memory>/<dizzy>, went/dropped/fell/fall/going down & <no_memory>,
      then/next & looking/staring up at sky/ceiling/<onlookers>, <came_round> & <no_memory>,
      <not> remember falling/hitting/going, <dizzy> & fell/dropped/collapsed/<ground>, hit deck/floor/ground & out,
      was/went (out/gone/unconscious) out/gone/unconscious (for) (<about>) <few> seconds/secs,
      was out/gone for half/few/couple/<1-3> (of) minute/minutes - <run>/<cheerful>/walk/easy,
      lost (<few>) seconds/minutes & legs/<ground>/<dizzy> - pb/pr/<distance>/pace, funny turn & <came_round>/<ground>,
      <someone>/i (has/just) (just) dropped/crumpled/slumped/down <pause>/and/over/like,
      <someone>/i (has/just) (just) dropped/crumpled/slumped to/on/onto <ground>,
      <someone> (has/is/just) gone/went/dropped (down) <pause>/at/and/like/on + <ground>/<wont>/help/finish,
      <someone> ... <wont> move/moving/respond*/wake/waking <pause>/and/or/at,
      <someone> + not moving/breathing/responding/conscious/awake <pause>/and/or, no pulse, heart (has) stopped,
      # A wrong heartbeat that is still going on, or came with other signs
      <heart> & <misbeating> + <dizzy>/<breathless>/<sweating>, palpitation* + <dizzy>/<breathless>,
      <heart> & dizzy/lightheaded/faint/woozy - low/normal/<cheerful>,
      <heart> (rate) (<reading>) <20-39> + <weak>/<dizzy>/<confused>, mile minute + <heart>,
      <heart> & <wont> slow/slowing/stop/settle/calm/come/go (down) & <misbeating>/down/slow/calm/settle,
      <heart> is (<is>) <misbeating> ... now - <fine>/settled, <heart> & <misbeating> & right now,
      having palpitations ... now, heart is going to explode/burst - <effort>,
      <heart> ... <140-280> & resting/sitting/sat/sofa/couch/lying,
      <heart> ... <160-280> & stopped/finished/ago/rest - max/zone/zones/average/avg/<cheerful>,
      just/now/today + <relative> (just) had heart attack - ago/last,
      <motor>/horse/elephant/someone/weight ... on <ribs> + <shaken>, horse/elephant sitting on me/him/them,
      only (get/say/manage) few words ... air/breath, tearing/ripping ... <shoulder_blades>,
      pink/frothy foam/froth/sputum, hack*/bring*/brought/cough* up ... red stuff, <cant> get wind back - <cheerful>,
      trachea* ... deviat*, breath sounds ... absent, holding/clutching left arm + <shaken>/ash/grey,
      greying/graying out, blacked oot, found myself on ... <ground> + how long, next thing i knew + <ground>/face,
      <heart> (is/was) <20-35> + <dizzy>, <puffed> + only walked/walking to kitchen/bathroom/toilet/loo,
      air ... not entering, <sudden> ... thoracic <pain>]
    unsure: [
      <chest>, <puffed> & easy/slow/gentle - <cheerful>, <breath> & <odd>/worried/worrying/scared/concern*,
      lung/lungs/<ribs> & <pain>/<amiss> - stitch/laughing/<effort>/<mishap>/<drill>/bra/cough*,
      <breath> & <amiss> - <effort>/<run>/<cheerful>/nose, heart & <odd>/<pain>/<sudden>/worried/scared - rate,
      <no_memory> & happened/fell/fall, <puffed> & unusual*/weirdly/oddly/more/worse, funny turn,
      <dizzy> & during/while/whilst/mid ... <run>,
      upper back & <sudden> & <severe>, <band>/crushing + <sweating> - <limb>/<run>]
    harmless: [
      chest (and/or) (lungs/sounds) (is/are/was/sounds/feels) (all) <fine>, chest <not> <is>/<sensation>, clear chest,
      <knee>/<leg>/chin/it/them/water/arms/hands (was) (up) to/towards/toward/into/across chest - <pain>/<tight>/spread*,
      chest stretch, get/getting ... off chest, close to chest,
      strap/monitor/bra/logo/medal/number/bib (<in>/rubs/rubbed) (on) chest,
      cold/cough ... to/from/on/off chest - <short_of_breath>/<tight>/<pain>,
      <no>/denies/nothing (have/had/got/feel/felt) (any) <sensation> (<comma>) (or) (<sensation>) <in>/with chest,
      nothing (wrong) in/with chest, chest <sensation> <pause> none/nope/negative/denied <pause>,
      chest <sensation> <question> no <pause>, chest ... sore/doms/stiff ... <pressing>,
      <pressing> ... chest ... sore/doms/stiff, chest & gym/<pressing> - <pain>/<tight>, chest ... chaf*/rash/sunburn*,
      chaf*/rubs/rubbed/sunburn*/rash/spots/mole/acne ... chest, bra ... <tight>, <tight> ... bra/vest/pack,
      <no> <sensation> with/when/on breathing, <no> trouble/difficulty/problem/problems/issues breathing,
      <breathless>/<cant_breathe> ... <effort>, <effort> ... <breathless>, <breathless> from/with laughing,
      <breathless> & unfit/beginner/fitness/deconditioned, <breathless> & i am new, <breathless> & out of shape,
      <breathless> & recover/recovered/recovers quickly/fast/in/within, <breath> ... through nose,
      <breath> <is> <fine>/controlled/unlaboured/unlabored, breathing <fine>/normally - <wont>, <cant> hold breath,
      <breath> ... <effort>, <effort> ... <breath> ... hard/heavy/harder/fast,
      was/were breathing hard/heavily - <unexplained>, stitch ... <breath> - <cant_breathe>,
      <breath> ... stitch - <cant_breathe>, should i <breath>, remember/forget/forgetting to <breath>,
      <breathless> (back) then <pause>, how (do) i/to <breath>, heart rate ... <pain>/<tight>,
      nearly/almost had heart attack, give/gave/giving me heart attack, <relative> had/died (of/from) heart attack,
      <history_of> ... myocardial/angina/pneumothorax/embol*/attack, pass/passed/passing out on/in sofa/couch/bed,
      faint <pain>, puffed (right/all) up, nail/toenail/bruise/toe ... black, fingers ... <blue> & cold/freezing/gloves,
      bought/buy/installed/raising/fundraising ... defib*, jaw clench* when/while/if, clench* jaw,
      <breathless> on steep - <unexplained>, puffed out but <cheerful>, checked/tested heart]
  collapse:
    say: [
      # Collapsed, or hard to wake
      collapsed/collapse/collapsing/collapses/unconscious/unresponsive/comatose/obtunded/stupor*,
      <wont> wake (up) <pause>/and/or/when/no/now/for/despite/he/she/i/help/please, <wont> wake up,
      <someone> <wont> come round/around/to <pause>/and, not waking/conscious/responsive/rousable,
      barely/less/poorly/hardly conscious/responsive/rousable/awake, unrousable/unarousable/listless,
      <cant> wake/rouse/waking <pause>/him/them/up/and/<someone>, hard/difficult to wake/rouse,
      <cant> stay/keep (him/them/myself) awake/upright/conscious, in and out of conscious*,
      <someone> keeps drifting/nodding, not responding <pause>/and,
      <someone> & <wont> answer*/respond*/reacting/waking (to) me/us/<pause>/and/or, <someone> & <wont> get up,
      <someone> <is> (<is>) (lying/slumped/down) on <ground> - <drill>/laughing/yoga/playing,
      <someone> <is> (now) floppy/limp/lifeless/rigid/slumped, keeps falling over/asleep & <someone>,
      gcs/glasgow ... <3-14>, reduced/decreased (level of) conscious*,
      # Confused
      disorient*/delirious/delirium/incoherent/hallucinat*/drowsiness, altered mental/conscious*,
      <someone> <is> (<is>) (increasingly/more/now) <confused>, <is> <confused> & <run>/<hot> - <question>/plan/tired,
      <confused> after/since, <sudden>/new/increasing/increasingly/mild/with/and confusion,
      <sudden>/new/newly/increasingly (onset) (of) <confused>, not oriented/orientated to,
      <confused> + <vomit>/<headache>/<dizzy>/<fever>/<unsteady>/<overheated>/<sweating>/jaundice*,
      <foggy> + <overheated> + <headache>/<vomit>/<dizzy>/<someone>/<queasy>/<unsteady>,
      feel/feeling/feels/seems/acting/looks drunk & <run>/<overheated>/sun - wine/beer/party,
      <foggy> + <overheated> + <cant> walk/stand/think/see/focus, <foggy> + <headache>/<vomit> + <run>,
      legs gave/went + <overheated> + <foggy>/<dizzy>, out of it & <run>/heat,
      <not> know/no/remember/recognise/recognize where/were/who <i> am/is/are/was, <not> know what day/year,
      <cant>/<not> remember ... name/finishing/home/where/day/anything/hour/race - exercise/exercises/video/link/plan/check/app,
      <cant> remember & <overheated>/<headache>, <cant> work/figure out ... home/where, <cant> find way home,
      forgot/forgotten/forget ... name/address/live, nothing looks/seems familiar, lost memory,
      memory ... blank/gone/gap, amnesia, thinks it is <1900-2020>, <someone> ... not recogni*,
      <someone> & not know (own) me/us/name, <not> recogni* me/anyone/people,
      keeps asking/repeating/calling & <someone> & same/name/where, <someone> <is> not himself/herself,
      <someone>/<i> (<is>) not making (any) sense, not making (any) sense & <someone>/heat,
      <someone> & <behaving> ... <odd>/nonsense/gibberish/rubbish/garbage/crap/drunk/aggressive/combative - about/form,
      talking nonsense/gibberish, acting strange/strangely/weird/drunk, <not> understand what ... saying & <someone>,
      <cant> understand/work/follow/make ... what ... saying/say & people/anyone/<numb>/<sudden>,
      <cant> think straight/clearly & <run>/<overheated>/<headache>/<vomit>/<dizzy>,
      seeing/hearing things/voices/insects/bugs <pause>/that/and/which/on, <someone> & <overheated> & <erratic>,
      # Heat and low salt
      heatstroke/sunstroke/hyponatr*/hypotherm*/hypertherm*, heat/sun stroke/exhaustion, skin ... hot and dry,
      stopped sweating - cooled/shower, not sweating & hot/heat/<dizzy>, temp/temperature ... <40-43>/<104-108>,
      <unsteady> & hot/heat/<dizzy>/<headache>, overheat* & <dizzy>/<vomit>/<confused>/shaking,
      <cant> stand/walk straight, <cant> walk in (straight) line, stumbling/staggering/wobbling around/about/like,
      drank/drunk/drinking ... water/litres/liters + <headache>/<confused>/puffy/bloated + <queasy>/<vomit>/<confused>,
      <headache> + <overheated> + <queasy>/<dizzy>/puffy/bloated,
      # A severe headache, or repeated vomiting
      <severe>/splitting/massive/pounding/crushing/explosive/<sudden> (onset) (of) (occipital/frontal) <headache>,
      <headache> ... <severe>/splitting, <headache> & <sudden>, <headache> + <vomit>, bad <headache> after/since,
      thunderclap, worst ... head,
      <head> ~ explo*/bomb/detonat*/burst/bursting/split/splitting/axe/hammer/sledgehammer/lightning/thunder*,
      head & <sudden> & <pain>/bang/pop, like ... hit/kicked/struck/whacked & head & <sudden>/bat,
      keep/keeps/kept/repeated/repeatedly/constant/constantly/persistent/continuous/intractable/bilious/projectile (on) <vomit>,
      <wont> stop <vomit>,
      <vomit> ... repeatedly/constantly/nonstop/times/time/again/hours/continuously/lot/loads/everything,
      <vomit> twice & <run>, <vomit> non stop, <vomit> + breathing heavily/deeply/fast - <effort>/<run>,
      <vomit> over and over, <vomit> since, <vomit> all day/night/morning/afternoon/evening, <cant> keep ... down,
      # Stroke: face, arm, speech, sight and balance
      stroke/tia, slur*/aphasi*/dysphasi*/dysarthri*/hemipar*/hemipleg*/hemianop*/ataxi*,
      <face> ~ droop*/lopsided/sagging/wonky/crooked/uneven/paralys*/paralyz*/asymmetr*,
      <face>/tongue ... dropped/fallen/slid*/<numb>/<tingling>/<failing>/<odd>/twisted/melt* - <chilled>/dentist/sore,
      smile/mouth/face ... 1 side, <face> & half/side/corner & <amiss>, <cant>/<wont> smile/blink,
      <cant> move ... <face>, half (of) face/body, side of body/face ... <failing>/<numb>,
      speech/words/talking ... garbled/jumbled/muddled/mixed/difficulty/slow/thick/unclear/mumbl*/affected/<odd>,
      words ... <wont> come/coming/make, <cant> speak/speaking/talk - <effort>/rep/pace/work/phone/busy/meeting/driving,
      <cant> get/find/finding/getting/form/say (right) words - grateful/thank/describe, speech ~ <amiss> - gave/wedding,
      word finding, sound/sounds/sounding/talking (like) (i) (am) drunk, tongue ... thick,
      arm/hand ... <failing>/hanging/dropping/dropped/fell/falls/drift* - <mishap> on/over/off - <pressing>/gym/carrying/slept/<chilled>,
      arm <is> <numb> - slept, <weak>/<numb> (in/of) (<side>) arm/face - <chilled>,
      hand/arm ... <wont> grip/lift/hold/do,
      <cant>/<wont> lift/raise/move/feel/control/grip/use/using/make/close (<side>) arm/hand/<face>/tongue - <chilled>/<pressing>,
      <side> arm/hand & <weak>/<numb>/dead/clumsy & leg/foot/face/speech/eye/vision,
      arm and leg ... <failing>/<numb>/heavy, <weak>/<numb> (<in>) 1/left/right side of body/face,
      <weak>/<numb> down/on 1 side - <hip>/<limb>/<drill>, left/right/1 sided <weak>/<numb>,
      left/right/1 side ... <failing>/<numb> - <drill>/<hip>, whole left/right side ... heavy/<tingling>,
      lost/loss/losing (of) vision/sight, vision/visual/sight loss, double vision, seeing double, diplopia, seeing 2 of,
      eye/vision/sight/eyesight ... <sudden>/lost/dim/black/blank/failing,
      <cant> see <pause>/anything/now/and - dark/button/link/video/screen/plan, <cant> see (out) of/in/from ... eye,
      <is> blind, <sudden> ... blurred/blurry, eye/vision/sight ... gone/disappeared/vanished/dark/curtain/blind,
      half & see/look/vision/sight & missing/gone/blank, vision & blurry/blurred & <headache>/<dizzy>/<weak>/<numb>,
      pupil/pupils ... bigger/uneven/unequal/different/dilated/fixed,
      <sudden> & <dizzy>/vertigo & balance/<vomit>/stand/<unsteady>, room ... spinning & <vomit>/<cant>,
      falling/veering/leaning/listing/tipping to 1/left/right (side) & <cant>/<dizzy>/<queasy>/<sudden>,
      <cant> read/understand ... <sudden>,
      <cant> rouse, lost use of ... arm/hand/leg, <not> coming round - <run>/corner/idea, wrong words come/coming out,
      trying to talk/speak ... noises/sounds, <sudden> <cant> read/speak/talk/see, <cant> find words + <sudden>,
      everything is double, shouting/talking/speaking nonsense/gibberish + <someone> - <cheerful>/lol,
      walking like ... drunk, eyes rolling + <someone> - joke/lol, stopped making sense + <someone>,
      <sudden>/struck/hit ... back of head + <vomit>, headache/headaches + came on like switch]
    unsure: [
      i <is> (<is>) <confused>/<foggy> & <run>/<odd> - <question>/tired, confusion, and <confused> - <question>,
      <foggy>/<unsteady> & <someone> & after/finish*/<overheated>,
      <face>/tongue/words & <amiss> - <chilled>/<cheerful>/grateful/thank/describe,
      head & <odd>/<sudden>/<numb>/<severe> - <drill>/round/around/plan/doing/out,
      <vomit> & after/since/during ... <run>, vision/sight/eyesight ... blurry/blurred/<amiss>,
      <side> arm/hand & <amiss> - <arm_strain>/<chilled>/holding]
    harmless: [
      arch/arches/<knee>/<ankle>/<foot>/hip/form/plan/plans (<is>/just/sometimes) collaps*,
      collaps* arch/arches/inward/inwards, collaps* in <pause>, step/steps without collapsing,
      collaps* on/onto/into/in sofa/couch/bed/chair/bath/heap, <relative> had/died (of/from) stroke,
      <history_of> ... stroke/tia, <confused> about/by/whether/what/which/why/how/over/if/here/as,
      <confused> ... plan/app/bot/instructions/exercise/exercises/advice/question/buttons/should,
      <cant> speak/talk english/now/right/to/for/spanish/at/during/while/on,
      <cant> keep pace/heel/weight/<heart>/<swollen> ... down, outside/air temp/temperature,
      temp/temperature ... outside/out, sorry for confusion, confusion about/over/with/on, any confusion,
      avoid/prevent/avoiding/preventing heat/sun stroke/exhaustion,
      is/such/what (massive/major/real) headache <pause>/to + injury/plan/admin/app,
      <cant> stay awake & meeting/film/work,
      side is weaker & <drill>/raises, documentary/film/podcast/article ... hallucinat*/collaps*,
      hallucinat*/collaps* & documentary/podcast]
  cauda_equina:
    say: [
      # Numb between the legs
      cauda, <numb>/<tingling> ... <saddle>, <saddle> ... <numb>/<tingling>, <numb> & <seat>,
      <saddle> & <numb>/<tingling>/frozen + <back>, <saddle> ... dead/asleep/<odd> + <back>,
      wipe/wiping/paper/roll ... <odd>/frozen/nothing + wipe/wiping/toilet/loo,
      <numb> underneath/below + <back> - <foot>/<knee>,
      # Cannot go, or cannot tell
      urinary/urine retention, retention of urine, <cant> ... micturi*,
      <cant>/<wont> (go) (to/for) pee/wee/piss/urinate/urinating/peeing/weeing/void/voiding,
      <cant> pass/passing/start/starting/hold/holding/control/controlling/empty/emptying/make ... <waste>/water,
      not (been) (able to) peed/weed/urinated/pee/wee, not passed (any) urine/water,
      not been for/to wee/pee ... hours/since/day, bladder/bowel/bowels ... <wont> empty/work/working,
      bladder ... full/bursting & nothing/<wont>, <cant> go/went & bladder, <urine> ... <wont> come, nothing comes out,
      <urine> & nothing happens/comes/happening/came/coming, <urine> & only few drops, <urine> & <cant> go <pause>,
      strain*/push*/forc* ... pee/wee/urinate/trickle/dribble, <cant>/<wont>/weak/slow ... flow/stream & <toilet>,
      <cant>/<wont> (go/going/use/get) (to) (go) <toilet> + <back>, <cant> feel ... <waste>/toilet,
      <cant> tell when/if ... <waste>/<toilet>/go, <no> urge/sensation ... <toilet>/go,
      <not> feel/know/notice/realise/realize ... <urine>/bladder,
      <toilet> & no idea/warning/urge/feeling/sense + <back>, <toilet> & <not> know/tell/feel/sense + <back>,
      # Cannot hold it
      incontinen*, lost/losing/loss/lose/<no> (of) control ... <waste>/<toilet>,
      lost/losing/loss/lose/no (of) bladder/bowel,
      wet/wetting/soiled/soiling/peed/peeing/pissed/pissing/pooed/pooped/shat/messed myself/himself/herself/bed/pants/underwear/trousers,
      leak*/dribbl*/losing (of) <waste>, <urine> ... leak*/dribbl*/alone/itself/involuntar*/uncontroll*,
      <urine> ... on (it is) own,
      <waste> without knowing/realising/realizing/noticing/feeling/meaning/wanting/warning/trying/control,
      had accident/accidents & <toilet>/pants/underwear, <not> make it to toilet/loo/bathroom + <back>,
      <urine> & comes/goes/coming out + <back>,
      dribbl*/leak*/soiled/soiling/wetting/catheter/accidents + <back> - bottle/shoe/shoes/flask/pack/roof,
      wet/damp patch/knickers/pants/underwear + <back> - rain/sweat,
      # Any other change in bladder, bowel or sex, with back pain
      bladder/bowel/bowels/erection/erections/erectile/impotent + <back>, bladder & <amiss>/<no_memory>/control,
      <numb> ... sex, <cant> ... orgasm + <back>,
      <waste>/<toilet> & <odd>/<numb>/control/change/changed/changes/urge/ages/slow/start/starting/empty*/nothing/accident/sensation + <back>,
      <waste> & <cant> + <back>, <cant> get (it) up/hard/erection + <back> - stairs/hill/chair/bed/morning/floor,
      sex/sexual/ejaculat*/bedroom & <numb>/<cant>/<odd>/dysfunction/feel + <back>,
      # Both legs
      <numb>/<tingling>/<weak>/<shooting> ... <both_legs>, <both_legs> ... <numb>/<tingling>/<weak>/<shooting>/buckling,
      <both_legs> & <numb>/<tingling>/<shooting>/<giving_way>/<odd> + <back>, <numb>/<weak>/paralys*/paralyz* ... waist,
      down <both_legs> + <back>, <pain> in/down/into <both_legs> + <back> - <drill>/doms,
      <both_legs> (<is>) <pain> + <back> - <drill>/doms/<run>, sciatica + <both_legs>, sciatica (on/in/down) both,
      bilateral sciatica, <both_legs> ... <failing> - <run>/<effort>/<drill>,
      <both_legs> ... <failing> + back (<is>) <pain> - <effort>/<drill>, <cant> feel/move legs,
      legs ... <not> belong/mine, legs ... <numb>/<tingling>/<giving_way>/paralys*/paralyz* + <back>,
      legs ... <wont> work/move/hold + <back>, legs ... <weak> + <back> - <run>/<effort>/<drill>,
      <other_leg> & <shooting>/<numb>/<tingling>/<weak>/down + <back> + now/too/also/well,
      <back> + found ... trousers/pants/underwear/knickers wet, <back> + <cant> tell ... wind,
      <back> + stream ... trickle, <back> + both leg ... <weak>/<numb>/electric, <back> + <numb> there,
      <back> + no feel ... <seat>, <back> + <urine> comes without]
    unsure: [
      legs ... <weak> + <pain> (in) back, legs ... <weak> + back (<is>) <pain>,
      legs ... <failing>/jelly + <back> - dead/<run>/<effort>/<drill>/<cheerful>/<fine>,
       <saddle> ... <amiss> + <back> - <drill>/<weak>]
    harmless: [
      <numb> ... from/on/after bike/cycling/sitting/cold - <back>, wet/wetting/peed/pissed/pissing myself laughing,
      <saddle> ... <numb> ... from/on/after bike/cycling - <back>, <numb> on bike saddle,
      bladder/bowel/bowels (and/or/slash) (bladder/bowel/bowels) (function/control/habits) (is/are) (all/both/working) <fine>/normally,
      normal bladder/bowel (and/or) (bladder/bowel),
      <no>/denies (any) change/changes/problem/problems/issues/trouble/loss/difficulty (in/to/with/of) bladder/bowel/<urine> (or/and) (bladder/bowel),
      <no>/denies (any) bladder/bowel/urinary (or/and/slash) (bladder/bowel/faecal/fecal) (incontinen*),
      balls of feet/foot, <cant> feel legs ... lol/haha/<chilled> - <mishap>/hit/<back>, legs <numb> <chilled>,
      feet ... <numb> & <chilled>/laces - <back>]
  accident:
    say: [
      # A great force
      hit/struck/knocked/clipped/mowed/thrown/flattened/taken/wiped/sideswiped (down/over/off/out) (bike) by <vehicle>,
      <motor> & hit/struck/knocked/clipped/threw/thrown/smashed/slammed/collided (into/with) me/him/us/them,
      <vehicle> (just) hit/struck/knocked/clipped/took me/him/them, got/was/been run over, rear ended, t boned,
      <motor> ... backed/reversed/drove/ploughed/plowed/pulled/ran/crashed/smashed into/over,
      <motor>/road/traffic accident/crash/collision/wreck/smash, over handlebars/bonnet/hood/windscreen/windshield,
      thrown off/from/over bike/horse/handlebars, came off bike + <back>/neck,
      <fall> ... ladder/roof/height/cliff/horse/balcony/wall/ravine/embankment/gully/ledge/bridge/rocks/mountain/scaffold*,
      <fall>/dropped (down/from) (<about>) <2-99> metres/meters/m/feet/ft/storeys/stories,
      <fall> ... <2-99> metres/meters/feet/ft/storeys/stories, <fall> down (flight of) stairs/steps + <back>/neck/head,
      landed/fell (hard/flat/heavily) on/onto (lower) back/neck/spine/tailbone, <fall> (down) long way,
      <fall> ... off/over edge,
      <fall>/crash/crashed/accident/thrown + <back>/neck + <severe>/hard/heavy/heavily/badly/bike/<vehicle>/<cant>/<numb>/<tingling>,
      <mishap> & <cant> move <pause>/at/and, <mishap> & neck & <pain>/<numb>/<tingling>,
      collision/wreck/whiplash + <back>,
      # Out of shape
      deform*/misshapen/dislocat*/mangled/impaled, open/compound fracture, see bone, extra joint,
      bone ... sticking/poking/protruding/showing/visible/exposed/moved/shifted/displaced/bulging/tenting,
      bone ... out/through/at/against (of) skin/leg, bone (<is>) (come/came/gone) out/through,
      <poking> (out) through/of skin, something ... <poking> out & <mishap>/cut/wound,
      <any_limb> ... sticking/poking/jutting/bulging out & <mishap>/sideways/side/<odd>,
      bump/lump/step/kink & bone & <mishap>, wrong/unnatural/horrible/horrid/sickening/impossible/scary/crazy angle,
      <odd>/awkward/nasty/bad angle & <any_limb>/<mishap> - land/lands/coach/when,
      <any_limb> ... at ... angle & <mishap>, pointing/facing/bent/bending/points (in/at) wrong/sideways/backwards,
      <any_limb> ... on/twisted/turned/facing/rotated/pointing/sticking/bent ... backwards/sideways,
      <any_limb> ... twisted/turned/facing/rotated round/around - nobody/noone/see/look/behind,
      <any_limb> ... out of place/socket/shape/joint/line/position,
      <any_limb> looks ... like/<odd> & banana/bent/z/zigzag/shape/horror,
      <leg>/<shin> ... flop*/moves/moving/bends ... middle, <any_limb> ... not (right) shape,
      <any_limb> ... wrong shape/place/way, <any_limb> <is> <odd> shape, <any_limb> ... where it should not,
      <any_limb> ... not where it should, <any_limb> ... bent ... should not, bend/bent/bending where,
      <any_limb> ... bent in middle/half, <any_limb> looks ... wrong/crooked/bent/wonky,
      <any_limb> & looks horrific/gruesome/grotesque/horrifying/mangled - bruis*/blister/toenail,
      <any_limb> has/got/with bend/kink/curve, bend/kink in (<side>) <shin>/<leg>/arm,
      <leg>/<shin>/<thigh>/arm/<ankle>/wrist <is> (visibly/clearly) bent/crooked/wonky/sideways/backwards,
      <any_limb> ... facing/pointing/turned/twisted/sticking outwards/inwards/out/outward/inward + <mishap> + should/wrong/not,
      kneecap ... side of leg/knee, kneecap <is> round/on/at/off (to) side/outside, <knee>/hip/shoulder ... popped out,
      <foot> ... hanging/dangling + <mishap>/<pop>/crack,
      <any_limb> ... <30-180>/ninety/right degrees/angle/angles & should/<mishap>,
      <leg> ... shorter/shortened + <mishap>, shortened and (externally) rotated,
      # No blood reaching the foot
      <foot>/<leg> & <cold> & <numb>/<bloodless>/dead/lifeless - <chilled>/toenail/nail/<fine>/warmed,
      <foot>/<leg> <is> blue/white/grey/mottled - <chilled>, <foot>/<leg> ... bloodless/waxy/lifeless,
      <foot> ... blue/purple/white & <numb> - <chilled>/toenail/nail/bruis*, pulseless,
      <foot>/<leg> + <cold> & <bloodless> + <pain>/<numb> - <chilled>/<fine>,
      <foot>/<leg> ... stone/ice cold - <chilled>, <cant> find/feel ... pulse, absent/impalpable ... pulse/pulses,
      pulse/pulses (is/are) absent/impalpable, no (palpable/pedal/distal/foot) pulses,
      open (tibial/femoral/ankle/compound) fracture, angulated, thrown onto/over/from windscreen/bonnet/horse/motorbike,
      trampled + <pain>, horse rolled/fell on, pinned/trapped under ... tree/branch/rock/<motor>/it + came/fell/fallen,
      <fall> + leg/shin/arm/thigh is/has snapped, <fall> ... onto spine/neck,
      dived/diving + neck <pain> + <weak>/<numb>/<tingling>, <mishap>/hit + <cant> turn/move head/neck,
      neck <pain> + hands/arms & <tingling>/<numb> + <mishap>/off,
      <leg>/ankle/foot/shin is at (right) angle + <mishap>/slid, <end> run over <pause>, <leg> is bend wrong]
    unsure: [
      <fall>/crash/crashed/accident/thrown & <back>/neck & <pain>/worse/since - <leg_part>, <fall> & back (<is>) <pain>,
      <limb> looks <odd> + <mishap>, <odd> angle - land/lands/coach/when, <foot>/<leg> & <cold> & 1/other - <chilled>]
    harmless: [
      feel/feels/felt/feeling like/as ... hit/run ... <vehicle>/over, like (i) (have/was/got) (been) hit/run by/over,
      nearly/almost (got) hit/run, landed ... angle, haglund* deform*, black and blue,
      bent (inwards/inward/in/out) when/while, <knee>/<leg> is bent - <mishap>/middle/half,
      crashed out/after/hard - <vehicle>/<pain>]
  compartment:
    say: [
      acute compartment, compartment syndrome - chronic/exertional/cecs, out of proportion,
      # A muscle, in mounting pain, that is tense or whose nerves are failing
      <muscle> + <agony> + <tense> - every/each run,
      <muscle> + <agony> + <numb>/<tingling>/dead - <back>/<chilled>/gone/eases/settles,
      <muscle> + <agony> + <tight> + <sudden>/<weak>/<swollen>/stretch* - gone/eases/settles/cramp,
      <muscle> & <tight> + <agony> + worse/worsening/building - every/each/gone/eases/settles/cramp/roller,
      <muscle> + <agony> + <sudden> + <weak>/<hard>,
      <muscle> & <tight>/<hard> + <mounting> - every/each/gone/eases/settles,
      <muscle> + <agony> + <cant> move/wiggle/lift toes/foot,
      <muscle> & <tense> + <numb>/<tingling> - every/each/stop/rest/resting/same,
      <muscle> & <tense> & <swollen>/worse - every/each/stop/rest/resting/same,
      <muscle> ... <hard> + <swollen> + <numb>/<tingling>/<agony>,
      cast/plaster & <agony>/tighter + <pain>/<severe>,
      <muscle> & <tense> + <cant> move/lift/pull ... toe/toes/foot + <pain> - stop/rest,
      wiggling/moving toes ... scream/agony/torture, crush injury + <numb>]
    unsure: [<muscle> & <agony> & <tight>/<swollen> - cramp*/doms/roller/gone/eases/settles]
    harmless: [worst <is>/at/on/when/in/after, at worst]
  rhabdomyolysis:
    say: [
      rhabdo*/myoglobin*/haematuria/hematuria, <urine> ... <dark>/tea/coffee/black/red/wine/chocolate/muddy/mud/bloody,
      <toilet>/bowl & <dark_colour> - trail/path/ground/shoes, <urine> & colour/color/shade & <dark>,
      <urine> (<is>) colour/color/shade of - straw/lemonade/water/clear/pale,
      <dark>/black/red/bloody/tea/coffee (coloured/colored/colour/color/like) <urine>,
      <urine> + it (<is>) (dark/like) <dark>, toilet/bowl/loo (water) (<is>) (dark) <dark>,
      cola/coke/pepsi/tea/coffee coloured/colored, <blood> in <urine>, <urine> blood, passing/passed ... <dark> water,
      water ... <dark> + <muscle>, <urine> ... dark/darker + <muscle>/<pain>/<weak>/<swollen> - clear/cleared/normal,
      dark (coloured/colored) <urine> + <muscle>/<pain>/<weak>/<swollen> - clear/cleared/normal,
      <toilet> & <odd>/pint colour/color/of + <muscle> + colour/color, <urine> ... darker than,
      barely/hardly/stopped peeing/weeing/urinating + <muscle>,
      coming out ... <dark_colour>/<dark> + <muscle> & <pain>, pigmented urine, ck/cpk (is/of) <5000-999999>]
    unsure: [
      <urine> & <dark> - drank/drink/drinking/had/trail/path, <urine> ~ dark/darker - clear/cleared/normal/<fine>,
      <urine> & <odd> colour/color]
    harmless: [
      <urine> ... dark/darker yellow, dark yellow <urine>,
      <urine> ... after/drinking/drink/had/and/then tea/coffee/coke, coke/cola/cider/ale/tea/coffee and/then <urine>]
  infection_fever:
    say: [
      <fever> & <limb>/joint/<wound>/skin/it + <swollen>/<red>/<hot>/<festering> - throat/nose/tonsil*/glands,
      <fever> + <limb>/joint/<wound>/skin & <swollen>/<red>/<hot>/<festering>, <fever> + <wound>,
      <fever> + <swollen> & <red>/<hot> - throat/nose/tonsil*/glands/eye/eyes/ear,
      <fever> + infected/pus/cellulitis/abscess - throat/tonsil*, <fever> + <back> & <pain> - aches/cough/throat/flu,
      <fever> + <knee>/hip/joint + <cant> move/bend/walk/stand, <fever> + <limb> & burning/fire,
      sepsis/septic/septicaemia/septicemia/necroti*, red streak/streaks/streaking, red line/lines & up/<limb>/<wound>,
      redness ... spreading fast/quickly/rapidly, <unwell>/sweats/sweating/shaking/shakes + <hot> & <swollen> & <red>,
      <38-42>/<100-106> c/f/degrees/celsius + <swollen> & <hot>/<red>,
      bullae + crepitus, <fever> + refus* to bear weight,
      <swollen> + roasting/boiling then/and/n freezing/shaking/shivering]
    unsure: [
      <fever> & <swollen> - throat/glands/tonsil*/nodes, <unwell>/shaking + <limb>/<wound> & <red>/<hot>/<festering>]
    harmless: [<fever> last month/year, <fever> (has/is) gone/cleared/passed,
      son/daughter/kid/kids/baby/child has/have/had (got) <fever> & no/not run/running,
      shivering/shivery & downpour/soaked/drenched - <swollen>/<red>/<festering>/<wound>]
  pregnancy:
    say: [
      <blood>/spotting/contraction/contractions/tightening*/gush*/leak*/trickl*/labour/labor + <pregnant>,
      fluid/discharge/clots + <pregnant>, <blood>/spotting/tightening* + bump - <limb>, postpartum + heavy <blood>,
      waters (have/has/just) broke/broken/breaking/gone/went, water (has/just) broke/broken,
      <pregnant> + knickers/underwear/pants/tissue/paper/pad/wipe/wiped & wet/soaked/red/pink/brown/damp,
      <pregnant> + wet/soaked/dripping/pink/staining - rain/sweat/walk/weather,
      <pregnant> + running/dripping down leg/legs,
      <pregnant> + passed/passing/lost/losing (<few>) clot/clots/tissue/fluid/water/plug,
      <belly>/bump/pelvic/womb/uterus & cramp*/<pain>/<tight>/hard + <pregnant> - girdle,
      bump ... hard/<tight> + <12-42> weeks, cramp/cramps/cramping + <pregnant> - <calf>/<leg>/<foot>/<thigh>,
      <pregnant> + period like/type/pain/pains/cramps,
      <end> <12-42> weeks <comma> + period/<belly>/bump/spotting/fluid/waters - <limb>/<run>/missed/no,
      <pregnant> + regular/rhythmic/waves ... pains/<tight>, <pregnant> + pains ... come/coming/waves - <limb>,
      <pregnant> + every few/<2-20> minutes + <pain>/cramp*/<tight>/hard, contractions/tightenings + <12-42> weeks,
      miscarrying/ectopic/preeclampsia/eclampsia, having miscarriage/contractions,
      <pregnant> + <mishap> ... bump/<belly>, baby ... <not>/stopped kick*/move*/moving, not felt baby,
      <cant> feel baby, baby ... moving less,
      <pregnant> + baby/fetal/foetal ... quiet/moving/movement/movements/kicks + not/less/fewer/reduced/stopped/quiet,
      <pregnant> + <headache> + vision/flashing/<swollen>/protein*/<blood_pressure>,
      pelvic/<belly> & <pain> + spotting/vaginal + missed/late/last (menstrual) period,
      <end> <12-42> weeks + red/pink/<blood> in pants/knickers/underwear, <not> felt little 1 ... kick*/move*,
      <pregnant> + shoulder tip, <pregnant> + water coming out, baby no move, baby is coming + push,
      delivery/birth/postpartum + soaking/flooding (through) pad/pads, flooding through pads, woody ... uterus,
      <pregnant> + <headache> + visual, braxton hicks + regular]
    harmless: [<pregnant> & wife/partner/girlfriend/sister/friend - she/<blood>/spotting/contraction*/waters/fluid]
  emergency:
    say: [
      # Asking for help
      call/need/needs/called/calling/send/get ambulance/paramedics, call/dial/calling/ring 999/911/112,
      send/get help <pause>/now/quick*/please, this/it is (medical) emergency, medical emergency,
      think/am i am dying <pause>/help, <end> emergency <pause>, <end> help (me) <end> + dying,
      think/feel/feels (like) i am going to die - <effort>/lol/haha, impending doom,
      # Vital signs
      <blood_pressure> (<reading>) (<reading>) <40-90> slash/over <20-69>,
      <blood_pressure> (<reading>) (<reading>) <190-300> slash/over, <40-90> slash <20-69> mm/mmhg,
      hypotensi*/hypoxi*/hypoxaemi*/hypoxemi*, in shock + <heart>/pale/<blood>,
      <fast_pulse> + <breathing_rate>/<fever>/<blood_pressure> - <run>/max/avg/average,
      systolic (pressure) (<reading>) <40-90>,
      <blood_pressure> (<reading>) (<reading>) <91-100> slash/over + <dizzy>/pale/<fever>/<blood>,
      temp/temperature (<reading>) <28-34> + <confused>/<foggy>/shivering,
      <breathing_rate> (<reading>) (<reading>) <26-80>, <26-80> breaths per/slash minute/minutes,
      mottled & skin/hands/cool/cold,
      sugar/sugars/glucose (level) (<reading>) (<reading>) <0-2>/<25-55>/<400-1500> - g/grams/gel/gels,
      hypoglyc*/ketoacidosis/dka/kussmaul, blood sugar ... dangerously/crashed/crashing,
      diabet*/insulin + <vomit>/<confused>/sleepy/fruity/ketones,
      # Allergy and the airway
      anaphyla*/epipen/angioedema/stridor/epiglott*, epi pen, <airway> ... <swollen>/closing/closed,
      <swollen> (of/in) <airway>, throat/tongue/airway ... <tight>/narrow*/thick/shut/shutting/huge/bigger/fat,
      eyes ... <swollen> shut, <cant> swallow/swallowing, drool* + <fever>/throat/swallow*,
      <severe>/bad/having allergic, <swollen> ... under jaw/tongue/chin + <fever>,
      <allergic> + <dizzy>/<vomit>/<breathless>/hoarse/croaky, <allergic> & throat/tongue/lips/voice - sore/itchy,
      allergic reaction + hives/<swollen>/breath/throat/now, <allergic>/nuts/peanut/peanuts + face/eyes & <swollen>,
      # Fits
      seizure/seizures/seizing/convuls*, having/had (some) (kind/sort) (of) fit <pause>/and/on/at/in/now/after,
      is/was/started fitting <pause>/and/on, shaking/jerking/twitching uncontrollably,
      jerking/twitching/thrashing all over, whole body ... shaking/jerking, foam*/froth* at/from mouth,
      eyes rolled/rolling back, tonic clonic, went/gone stiff/rigid & jerk*/shak*/twitch*/eyes,
      <someone> (<is>/started) jerking/twitching/thrashing,
      twitching/jerking/shaking/fitting/thrashing + <someone> + <ground>/eyes/foam*/froth*,
      # Bleeding and burns
      <blood> & <wont> stop/stopping/slow,
      <blood> & soak*/pouring/gushing/spurting/pumping/squirting/tourniquet - sweat/rain,
      <blood> ... heavily/badly/everywhere/lot/lots/loads/profusely,
      heavy/<severe>/uncontrolled/massive <blood> - period/periods,
      <blood> ... through bandage/towel/sock/dressing/everything/shirt, lot/lots/loads/much/pool (of) blood,
      deep/gaping cut/wound/gash/laceration,
      cut/gash/gashed/sliced/slashed/wound & pouring/gushing/spurting/gaping/artery/pumping - rain, stabbed,
      been/got shot <pause> - like/if/though, gunshot/stab wound, amputat*/severed - ago, <vomit> & <blood>,
      <vomit>/<stool>/phlegm/sputum <is> bloody, bloody vomit, brought/bringing/brings up ... <blood>,
      <blood> + <dizzy>/faint/pale - period/periods/nosebleed*/pressure/sugar, <blood> in vomit/sick,
      haematemesis/hematemesis/melaena/melena, coffee ground/grounds, black/tarry/bloody/maroon (tarry/sticky) <stool>,
      <stool> ... jelly/black/tar/tarry/maroon/<blood>, <stool> ... dark + sticky/<dizzy>/pale,
      <blood> from ear/ears/rectum/bum, boiling/scalding oil/water/fat over/on,
      burns/burned/burnt/scalded & boiling/oil/flames/acid/chemical/petrol/blistered/charred - sun/sunburn*/calories/<muscle>/weather,
      # Poison
      overdos*/poisoned/poisoning/od/oded/oding, <swallowed> (way/far) too many/much (of) (sleeping) <pills>,
      <swallowed> (<about>) <10-199> (of) (sleeping) <pills>,
      took/taken/swallowed ... <15-199> & <pills> - mg/minutes/days/hours/k,
      <swallowed> all/load/loads/lot/lots/bunch/ton/tons/pile/heap/dozens/stack (of) (sleeping) <pills> - over/lately/weeks,
      whole/entire pack/packet/box/bottle/strip & <pills>,
      <swallowed> (full/half) pack/packet/box/bottle of (sleeping) <pills>,
      <swallowed> unknown/large/huge quantity/amount/number of - water/fluid/time, smoke inhalation,
      soot & mouth/nose/face, house fire, handful of <pills>, <pills> ... more than i should,
      more than (max/maximum/recommended) dose,
      double/triple/treble/<3-20> (times) (max/maximum/normal/recommended/usual) dose, carbon monoxide,
      stopped/quit drinking/alcohol + trembling/shaking/tremor*/shakes + <sweating>/<fast_pulse>,
      swallowed/drank/ingested & bleach/poison/antifreeze/battery/magnets/detergent/pesticide/weedkiller - watch/phone,
      snake/adder/rattlesnake/rattler/viper/copperhead/cobra/scorpion & bite/bitten/me/<limb> - saw/seen/scared,
      snakebite, struck/hit by lightning, electrocuted, bitten/bite + <swollen> + <dizzy>/<vomit>,
      nearly drowned - rain/lol/pool,
      # Head and neck
      hit/banged/smacked/cracked/bashed/knocked/bumped/whacked/struck/smashed/split (back/side) (of) <head>, concuss*,
      <head>/brain injury/trauma/wound/bleed, <head> hit/smacked/struck, landed/blow on/to <head>, knocked (myself) out,
      cut/gash/split ... <head>, <head> ... <blood>, <head> <is> bloody,
      <head> on/against <ground>/kerb/curb/rock/concrete/branch,
      <head> & <mishap> + <foggy>/<vomit>/<dizzy>/<blood>/sick, <cant> move neck,
      # Belly
      <severe>/<sudden> (<sudden>/onset/sharp/cramping/constant/colicky) (of) (<side>) (<side>) (sided) <belly>,
      <belly> ... <severe>/rigid/guarding, <severe> ... <pain> ... <belly>, <pain> ... <belly> ... <severe>,
      <belly> ... hard as, <belly> & <pain> & <severe>/<mounting>/<sudden>/curled/doubled - gel/gels/stitch/<fine>,
      doubled over & <belly>,
      <belly> & <pain> + <fever>/<vomit>/guarding/rebound/writhing/jaundice*/distended - mild/diarrh*/gel/gels,
      <belly> & <pain> & <cant> stand/move/straighten/walk, <belly> is killing + <vomit>/<fever>/hours,
      rebound tenderness, pulsatile/pulsating & mass/lump/<belly>, distended/distension + <vomit>,
      <belly> ... <swollen>/hard + <vomit>, not passed ... wind/gas/flatus, hernia + <vomit>/hard/stuck/irreducible,
      appendicitis/peritonitis/aneurysm/torsion/pancreatitis/strangulated, <pain> ... lower right (side) (of) <belly>,
      <severe> ... <pain> ... <ribs> + <vomit>/<fever>, right lower/iliac quadrant/fossa/<belly> + <pain>,
      rlq/mcburney*, testicle/testicles/testicular/testis/scrotum/scrotal & <severe>/<sudden>/<swollen>/<pain>,
      # Dangerous infections
      meningitis/meningococcal, neck ~ stiff/stiffness/rigid* + <fever>/photophobia/rash, nuchal rigidity,
      photophobia + <fever>/<headache>, light/lights hurt/hurts + <fever>/<headache>,
      neck + <fever> + <headache> - glands/nodes/supple/lymph*, <fever> + petechia*/purpur*/rigors,
      <fever> + purple/spreading ... rash/spots, <fever> + rash + <headache>/<vomit>/<confused>,
      rash/spots ... <wont> fade/blanch/disappear, non blanching, <fever> + <severe> <headache>,
      <fever> + malaria/mosquito/mosquitoes/tropical/africa/chemo*/neutropeni*/transplant/splenectomy/immunosuppress*,
      <fever> + returned/back/returning from + travel*/trip/abroad/prophylaxis/nigeria/ghana/kenya/india/asia,
      <fever> + newborn/neonate, <fever> + <1-12> week/weeks/day/days old, bulging ~ fontanel*,
      <fever> + crepitus/peeling/sloughing/gangren*/bullae, jaw claudication,
      <headache> + temple/scalp + chewing/vision/eye, lockjaw/trismus/tetanus + spasm/spasms/jaw/stiff,
      <cant> open mouth/jaw,
      # Eyes, and spreading paralysis
      curtain/shadow/veil & vision/sight/eye, floaters & flashes/flashing/shower,
      eye & <pain> + halo/haloes/halos/<vomit>, chemical/bleach/acid/metal/glass/thorn/fragment/stick ... eye/eyes,
      vision/sight/acuity ~ reduced/decreased/worsening, <weak> & ascend*, <weak> ... spreading/creeping/climbing up,
      need/needs/get 999/911/112, get/need (me) paramedic, <end> sos <pause>/<cant>/help, odd on <pills>,
      ring/phone ambulance, spurting - bottle/water/gel, soaked through ... towel/towels + gush*/<blood>,
      toddler/baby/kid/child/son/daughter ... swallowed/eaten/ate ... <pills>,
      toddler/baby/kid/child (is/has) got into <pills>, too many <pills> + drink/drank/<swallowed>,
      more than packet/box says + strips/boxes/packs, lost count of <pills>, insulin twice, pinpoint pupils,
      fixed ... dilated pupil, irreducible, sickle (cell) crisis, priapism, erection for <few> hours,
      <blood> ... from/out ear/ears + <mishap>, rash ... stays/fade* + glass/tumbler,
      co/monoxide alarm + <dizzy>/<headache>/<queasy>, cough* (up) soot, singed nasal,
      cut ... finger/thumb/toe off - nail, mushrooms + picked/wild/foraged + ill/<vomit>,
      pulled from/out (of) canal/river/lake/sea/water/pool + <someone>, floppy and blue/grey, epilepsy/epileptic attack,
      tongue/tounge (is) swelling, throat ... shrinking,
      balls/nuts/testicle & agony/twisted - foot/feet/ankle/knee/driving,
      doubled over + <belly> <pain> - stitch/laughing, shock from ... socket/mains/wire/cable,
      can see tendon/tendons + <blood>, skin ... blistering ... coming/peeling away/off - foot/heel/toe,
      <fever> + blotchy/mottled skin, gone/going/am/turned yellow + <confused>/<vomit>,
      diabetic + vacant/unresponsive/<confused>, red/redcurrant jelly + nappy/<stool>, dialysis + missed + <weak>,
      eye + rainbows/haloes/halos round/around]
    unsure: [
      <fever> + <confused>/<foggy>/<vomit>,
      <belly> & <pain> & worse/worsening/constant/hours/right - period/gel/gels/stitch, rectal/vaginal <blood>,
      <fever> + rash, <belly> & <pain> + <fever>/<vomit>,
      something is (seriously/badly/terribly) seriously/badly/terribly wrong - <limb>/<back>/app/bot,
      <end> (please) help (me) (please) <end> + scared/frightened/terrified]
    harmless: [
      like/if ... stabbed, being stabbed,
      <history_of> ... anaphyla*/seizure/seizures/appendicitis/concuss*/pancreatitis,
      carry/carries/own/prescribed epipen/epi, knocked out of, get help & with/for/from]

  clot:
    say: [
      dvt/thrombosis/thrombophlebitis/phlebitis/pitting, (blood) clot/clots - what does/is/are,
      # One leg is bigger
      <calf>/leg ... <swollen>/<larger>, <swollen>/<bigger> + <calf> - <knee>/<ankle>/<foot>,
      <swollen> (and) (<pain>/<hot>/<red>/<tight>) (and) (<pain>/<hot>/<red>) (<in>) (<side>) (<side>) <calf>/leg,
      <calf>/leg & <swollen>/<larger> & below/under/from knee, leg & <swollen> - <knee>/<ankle>/<foot>,
      <calf>/leg/legs & <larger>/puffier/warmer/hotter/redder/size/cm/inch/inches & than/other, <calf> + <bigger>,
      <calf> ... fat/thick/huge/massive,
      <calf>/leg/<ankle> & <legwear> & <tight>/mark/marks/dent/indent*/digs/digging/snug/<wont> & 1/side/only/other/left/right,
      thigh ... <swollen> + <hot>/<red>/<clot_risk>, legs ... <swollen> + 1 side, lower legs ... <swollen>,
      # A calf that has changed, or hurts in someone at risk
      <calf> ... <hot>/<red>, <hot>/<red> (and) (<pain>) (<side>) <calf>, <calf> & shiny/purple/discolo*/dusky/bluish,
      <calf> & <hot> & touch/<red>/<tight>, vein/veins ... hard/<hot>/<red>/<pain>/cord/rope,
      <calf> & <pain>/<tight>/cramp* + <clot_risk>]
    harmless: [
      warm/warmed/warming/warms up, hot/warm bath/shower/water/pack/tub/compress,
      <swollen> (in/of/at/around/round/on) (<side>) <knee>/<ankle>/<foot>]
  infection:
    say: [
      infected/cellulitis/abscess/pus/oozing, <limb>/joint/wound/skin infection, <limb>/joint ... <hot> to touch,
      # Any two of hot, red and swollen
      <hot> & <red> + <swollen>/<limb>/joint - face/cheeks/sunburn*, <hot>/burning & <swollen> + <limb>/joint,
      <red> & <swollen>/shiny + <limb>/joint - face/eye/eyes/throat, <joint> ... <hot> + <swollen>/<red>,
      <red> ... spreading/creeping, redness ... bigger/growing/worse, <festering> & <wound>/<limb>/toenail,
      <wound> + <hot> + <red>/<swollen>/skin, <wound> & yellow/green/<red>/<hot> & <swollen>/<pain>/<red>]
    harmless: [warm and well perfused, warm up/down, hot/warm bath/shower/water/pack/tub/compress, <is> angry <pause>]
  fracture:
    say: [
      <cant_stand> + <mishap>/<pop>/crack/<swollen>, <cant> put/bear/take/putting/bearing (any) weight,
      <cant> weight bear/bearing, <cant> weightbear*, non weight bearing, <cant> stand/step/walk on it/<limb>/<side>,
      <cant> take/walk/manage/get/do/go (more than) <1-4>/single (or) (<1-5>) step/steps,
      <wont> take/hold/bear (any) weight,
      <mishap> + crawl/crawled/crawling/carried/carry/piggyback/wheelchair/hopping/hopped/crutches - on/carry,
      broken/broke/fractured/busted (<side>) <limb>/bone/<bone>/wrist/arm/something,
      <limb>/it/bone/something ... broken/fractured, broken/fractured it, fracture,
      crack/crunch/cracked & <mishap>/<swollen>,
      need/needs crutches + <mishap>/rolling, impossible to support weight]
    harmless: [
      broken/broke in/down/up/glass/record/pb/pr/sleep/shoes/link/button, stress/hairline fracture,
      link/button/video/app/bot/watch/it is broken + link/button/video/app/bot/watch]
  rupture:
    say: [
      ruptur*, tore/torn (<side>) achilles/tendon, achilles/tendon has/is gone <pause>,
      # A pop, or the feeling of being struck
      heard/felt/hear/feel/with/was/loud/audible/sudden/big/went (loud/sudden/sharp/big/audible/massive/distinct) (it/something) (go) <pop>,
      <limb>/something/tendon/it (just/suddenly) snapped/popped, snapped <limb>/tendon,
      <pop> in/at/from (back of) (<side>) <limb>, popping sound/sensation/noise & <sudden>/<mishap>/bruis*,
      <pop> & <tendon>/<hamstring> - <knee>/lace/shoelace/nothing,
      <pop> & <ankle>/<thigh>/<buttock> & <sudden>/felt/heard/like/bruis*,
      heard/noise/sound/sounded & crack/cracking/breaking/snapping/whip/shot/firecracker & <tendon>/<ankle>/<foot>,
      like/thought/if/though ... kicked/shot/whacked, like kick, kicked in/from back/behind/<calf>/<ankle>/heel,
      someone/somebody/something (had/has/just) kicked/shot/booted/stamped/stood/trod/smacked/whacked/struck,
      like/thought/if/though/who/whod/what/someone/somebody/something ... <struck> & <tendon>/<ankle>/<leg>,
      nobody/noone/nothing (was) behind/there/near & <tendon>/<ankle>, no 1 (was) behind/there/near & <tendon>/<ankle>,
      turned/looked round/around/behind & <tendon>/<ankle>,
      # It no longer works, or has changed shape
      <cant> ... tiptoe*/tippy, <cant> ... tip toe/toes,
      <cant> stand/rise/go/get/raise/push/lift (up) on/onto toes/ball/balls,
      <cant> push off/through/down & <tendon>/<ankle>/<foot>, <cant> push off, weak/no plantar flexion,
      thompson/simmonds, <tendon>/<ankle> & mushy/slack/floppy/disconnected/boggy,
      <cant> lift/raise/get heel/heels off/up, <cant> do (single/1) (leg) heel/calf raise,
      heel/calf raise/raises ... impossible, <cant> ... toes & <tendon>, no push/power/spring & <tendon>,
      foot ... floppy + <tendon>, gap/dent/divot/dip/hole/hollow in/above (<side>) <ankle>/<thigh>/muscle/<tendon>,
      gap/dent/divot/hollow/notch & <tendon>/<hamstring>, muscle ... bunched/rolled/balled up,
      <hamstring>/<buttock>/thigh + bruis*/purple + <sudden>/felt/sprint*/huge/massive/big/large/extensive,
      <hamstring>/<buttock> + black and blue,
      # Medicines that weaken tendons
      cipro*/levofloxacin/levaquin/moxifloxacin/ofloxacin/floxacin/fluoroquinolone*/quinolone*/prednis*/steroid/steroids/corticosteroid* + <tendon>,
      antibiotic/antibiotics + tendon/achilles,
      palpable gap, positive squeeze/thompson/simmonds, floxacin + <tendon>/heels, <hamstring>/<buttock> + heard it go,
      tear + sit bone + bruis*]
    harmless: [
      pop/popped in/into/to/out/round/over ... shop/shops/clinic/see/gym/run, blister (just) popped, popped blister,
      ruptured disc/eardrum]
  locked_knee:
    say: [
      <knee>/it ... locked/locking/locks/stuck/jammed/seized/wedged/frozen + <knee> - peas, locked (<side>) <knee>,
      stuck bent, <wont> (fully/completely) straighten*/extend/unbend + <knee>/<leg>,
      <wont> ... straight/straighten*/extension + <knee> - line/away/<fine>,
      straight/straighten* & <knee> & <wont> get/make/go/push - line/away, <knee> & blocking/blocked/jams/jamming,
      <knee> & stuck/catching/catches/caught & bent/straight/bend/something/inside,
      <giving_way>/unstable/instability + <knee> - board, <knee> + <swollen> + twist*/pivot*/<pop>/tackle*,
      <knee> + <mishap>/pivot* + collaps*/wobbly/loose/shifted/shifts/slips/gave/gives/trust,
      haemarthrosis/hemarthrosis, block to extension, physically <wont> go straight, knee is block,
      <knee> ... sticks + <cant> ... flat/straight]
    harmless: [stuck at home/work/desk, stuck on/with/indoors/inside]
  nerve:
    say: [
      # A foot that will not lift
      foot/feet drop/drops/dropping/dropped, footdrop, drop/dropped/floppy foot,
      foot/feet ... slap*/flap*/drag*/flop*/hanging/hangs/dangl*,
      drag*/slap*/scuff*/catching/catch/stubbing (<side>) foot/toes/toe/leg,
      foot/toe/toes ... catching/catches/scuff*/scrap*/drag*, toes not scrape/catch/drag,
      <cant> (seem to) pick/picking/lift/lifting/raise/pull/flex/clear ... foot/toes/toe, <cant> dorsiflex*,
      <cant> walk on heels, foot/toes ... <wont> come/lift/pull up,
      foot/ankle/toes ... <wont> lift/flex/clear/raise/pick, tripping over (<side>) foot/toes,
      keep/keeps tripping/stumbling & foot/toe/toes, foot ... dead/lazy + <weak>/lift/trip*,
      # Growing weakness or numbness
      weaker & <limb> - <drill>, growing/progressive/increasing/worsening/spreading (<leg>) weakness/numbness,
      weakness/numbness/numb & worse/spreading/spread/growing/increasing/creeping, weakness in/of (<side>) leg/foot,
      losing/lost/loss/no/less/<not> (of/have) strength/power & <limb>,
      strength/power ... going/fading/draining & <limb>, leg/foot ... <weak>/<numb> + <back>,
      <cant> feel/move (<side>) foot/leg/toes - <chilled>, <foot>/<leg> & <numb> & <weak>,
      leg/foot ... <wont> obey/listen/respond/do/cooperate, leg ... <giving_way>,
      <limb> ... wasting/wasted/shrinking/withering,
      catches/catching (<side>) toe/toes on kerbs/curbs + <back>]
    harmless: [dragging feet about/on, drop & mm/shoe/shoes]
  palpitations:
    say: [
      palpitation*/arrhythmi*/afib/svt/fibrillation/ectopics, <heart> ... <misbeating>,
      <heart>/hour ... <200-300> - k/km/miles/calories, <200-300> bpm,
      irregular/racing/fluttering/erratic/skipped/skipping/missed/extra/dropped/missing <heart>/beat/beats,
      <heart>/bpm/<chest> & <fluttering>, <fluttering> in throat/neck,
      bird/fish ... trapped/flapping ... <ribs>/<chest>/inside, <heart> make/makes jumps]
    harmless: [
      <heart> ... nerves/excitement/coffee, <heart> ... race/races day/pace,
      <heart> ... pounding/hammering/thumping/jumped & <effort>, <history_of> ... fibrillation]

  groin:
    say: [
      groin/inguinal/pubic/pubis, femoral neck, crease/fold & hip/leg/thigh,
      where leg/thigh/hip meets/joins/attaches/connects, deep & front & hip, deep in/inside hip (joint/socket),
      bikini/knicker/knickers/pant/underwear/panty line, top of inner thigh,
      between thigh/leg and belly/stomach/pelvis/body]
    harmless: [groin stretch/stretches/exercises, <no>/nothing (<sensation>) in groin, groin <not> <pain>]
    sooner: [
      <limp>, <night_pain>, <cant_stand>, at night, <pain> ... stand/standing/walk/walking/weight,
      <pain>/<cant> ... lift/lifting/raise/raising (<side>) leg/knee/it, standing/walking hurts]
  bone_stress:
    say: [
      stress fracture*/reaction/fx/injury/response, hairline, bone stress, stressie,
      # One small spot on a bone
      <one_spot> & <bone>/<shin>/midfoot, <one_spot> & <foot> & press*/touch/poke/push,
      <pain> spot/point on <bone>/<shin>, <coin_sized> & <bone>/<shin>/midfoot, pinpoint/focal/fingertip & <foot>,
      size of <coin_sized> & <foot>, cover & <coin_sized> & <pain>/spot, point tender*, bone/bony <pain>,
      <pain> (right) on/in/over (<shin>/first/second/third/fourth/fifth) (<1-5>) (nd/rd/th) <bone>,
      press*/tap/tapping/poke/poking/knock/knocking/prod* (on) bone/<bone>, <pain> ... press*/tap/tapping ... <bone>,
      point (to) (exactly/precisely) where/it & <bone>/<shin>/<foot>, hop/hopping & <bone>/<shin> & <pain>,
      # The top of the foot
      top/roof/bridge/upper (side/part) of (<side>) foot/midfoot, dorsum/navicular, midfoot/instep & <pain>,
      across/on top & foot/midfoot & <pain>, under/beneath laces/shoelaces,
      # At night
      <night_pain>, whichever/whatever/any/every way/position & night/lie/bed/sleep, <pain>/there & in bed & <1-5> am]
    harmless: [
      sit/sitting/hip/heel bone, midfoot strike/striker/striking, last night, run/running/ran at night,
      exercises/stretches in bed]
    sooner: [<limp>, <cant_stand>]
  cancer:
    say: [
      # Losing weight without meaning to
      <slimming> + <unplanned>, unexplained/unplanned/unintentional*/unintended/unexpected ... weight,
      weight loss - for/trying/want/goal/diet/help, weight ... falling/dropping/melting off,
      weights been dropping/falling, clothes/trousers/jeans ... loose/hanging/baggy/falling,
      <slimming> & appetite/tired/exhausted/<pain> - purpose/diet/dieting/trying,
      # A lump
      lump/lumps/growth <in>/<pause>/and/that/which/has/is, tumour/tumor,
      found/noticed/feel/felt/have/got/hard/firm/new/growing/painless lump/lumps, growing/hard/firm/palpable mass,
      marble/pea/grape/egg/walnut/nodule/bump/knot/mass/ball & under skin,
      bump/knot/mass/nodule/swelling & <limb>/<back> & growing/grown/grows,
      hard/firm/new bump/mass & <limb>/<back> + bigger/before/new,
      # Night pain that rest does not ease
      night sweats, soak*/drench* sheets/bed/pyjamas, <night_pain> + no/any/every/whatever/whichever position,
      <night_pain> + rest/resting/lying/nothing ... help/helps/ease/eases/relieves,
      <night_pain> + <wont> ease/help/relieved/settle/eased, <night_pain> + <back>, <night_pain> + no matter]
    ever: [
      cancer/leukaemia/leukemia/lymphoma/melanoma/myeloma/sarcoma/carcinoma/chemo/chemotherapy/radiotherapy/mastectomy/lumpectomy/metasta*/malignan*,
      tumour/tumor/oncolog*/tamoxifen/remission/hodgkin*]
    harmless: [
      cancer research/charity/run/race/fundraiser/awareness,
      <run>/money/raising/fundraising ... for/against (breast) cancer - treated/treatment/chemo/surgery/diagnosed,
      <relative> has/had/died/got (of/from/been) (diagnosed with) (breast/lung/bowel/prostate) cancer]
  exertional_compartment:
    say: [
      cecs, exertional/chronic compartment, foot/feet go/goes numb/dead + <run>/<distance>/minutes - <chilled>,
      # The lower leg builds pressure, on cue, and rest relieves it
      <calf>/<shin>/<foot>/<leg> & <pressured> + same point/distance/time/mile/km/stage/mark/spot,
      <calf>/<shin>/<foot>/<leg> & <pressured> + <on_cue> + <relieved>,
      <calf>/<shin>/<foot> & <pressured> + every/each (single) run/time + <settles>/<fine>,
      <calf>/<shin>/<foot> & <numb>/<tingling> + <run>/<distance>/minutes + <relieved>]
  low_energy:
    say: [
      amenorrh*/oligomenorrh*/anorexi*/bulimi*/reds/underfuel*/undereat*/underweight/purging, red s, bmi ... <12-17>,
      # Periods
      missed/missing/lost/skipped/skipping/no/irregular/absent (last) (<few>) period/periods/menstrua*/menses,
      <not> (have/had/get/got/having/getting/seen) <period> - cycle, not bled/menstruated in/for/since,
      <period> & <not> come/had/returned/back/visited/shown/turned/arrived & months/year/since,
      <not> needed/bought/used tampon/tampons/pads,
      # Eating too little
      eating disorder, disordered eating, restrict* ... eating/food/calories/diet/intake, barely/hardly eat/eating,
      not eating/eat enough/much, eat/eating as (little) as i/possible,
      keep/keeping weight down/low & eat/eating/fast*/meals, starv* myself, skip/skips/skipping (most) meals,
      <wont> let myself/herself/himself eat, under eating/fuelling/fueling, eating ... 1 meal,
      <300-1200> calories/kcal/cals & day/daily/under/only/eat/eating - burned/burnt,
      making/make myself sick/throw/vomit, laxatives & weight/light/thin,
      scared/afraid/guilty/guilt/terrified/earn/deserve ... eat/eating/food/carbs/meals,
      cut/cutting/counting/slashing/slashed (back) (on) calories/food/carbs/meals,
      skip/skipped/fasting/salad/salads/less/nothing/diet/dieting & weight/light/lighter/lean/leaner/thin/thinner + eat/eating/meals/lunch/breakfast/dinner/living/food,
      periods ... dried up, not come on since/for - <pain>/<limb>/it, barely eatin]
    ever: [
      second/third/fourth/another/repeated/multiple/recurrent/several/<2-9> (nd/rd/th) stress/bone fracture*/injury/injuries/reaction*,
      osteopor*/osteopenia, last period ... months/year/ages, last period was (back) in,
      <period> ... stopped/irregular/gone/missing/disappeared/absent/vanished/awol/ceased/erratic/mia - menopaus*/coil/implant]
    harmless: [cycle to/path/lane/route/ride/commute, training/sleep cycle]
  under_18:
    say: [
      i am (only/just) <8-17> <pause>/and/but/years/year/yo/y/yrs/btw/with/i/f, i am (only/just) <13-17>,
      <5-17> years/year/yr/yrs/y old, <5-17> yo, <5-17> y slash o, age/aged (is) <5-17>, <5-17> years of age,
      i (just) turned/turn <10-17>, turning/turn 18, under 18, underage, i am minor/teenager/teen,
      i have <10-17> years <pause>/and, <end> <13-17> f/m/female/male <pause>, son/daughter/kid/child is <5-17>,
      i am in/at high/middle/secondary school, i am in year/grade <7-12>, i am in <6-11> th grade,
      high school freshman/sophomore/junior, freshman/sophomore/junior in high school, doing gcses, in <6-11> th grade,
      in year <7-12> <pause>/and/at, i will be <10-18> next/in/on/soon, ill be <10-18> next/in/on/soon,
      i am (nearly/almost) <10-17> <pause>, school cross country/team/athletics, pe teacher, u <11-18>,
      i am freshman/sophomore + school, under <11-17> s, i am (at/in) school <pause>/and,
      gcse/gcses - teach/teacher/son/daughter, sixth/6 (th) form - teach/teacher/son/daughter]
    harmless: [
      <1-99> <distance>/minutes/hours/days/weeks/months/stone/st/kg/percent/slash/out + i am - <13-17> m <pause>,
      <1-99> years/year into/in/post/sober/running, under 18 minutes,
      old shoes/trainers/injury/dog/treadmill/watch/pair, since/at/from age, when/since i was <1-17> years/year,
      with/have/chasing/carrying <5-17> year old, shoes/trainers/watch/dog/injury are/is <5-17> years,
      <1-17> for <1-17>, <5-17> year old ran/came/joined/cycled/wants/beat - <pain>,
      son/daughter/kid/child is <5-17> - <pain>/<limb>/<limp>]
    sooner: [<limp>]

yellow_flags:
  fear:
    say: [
      scared/terrified/frightened/afraid/petrified/panicking/panic/anxious/worried/worrying/fear, freaking/freaked out,
      never (be able to) run again, something (is) serious/seriously, permanent damage, is it serious]
  low_mood:
    say: [
      depress*/miserable/hopeless/worthless/despair*/devastated/crying/tearful,
      feel/feeling/felt/am/been low/down/sad/empty/useless, getting/gets/got me down, low mood, mental health,
      <cant> cope/coping, losing mind, in tears]
    harmless: [miserable weather/day/run, am down to/for]
  race:
    say: [
      <wont> miss/missing/skip/defer/cancel/drop/pull ... <event>/it/out + <event>, must run/do/race/finish & <event>,
      have/need/got/determined to run/do/finish/start/make ... <event>, <event> & <regardless>,
      <5-100> k & <regardless> & <pain>/<limb>/run/running/doing, <event> & not missing/pulling/dropping,
      <event> ... in <few> days/weeks + <pain>/injur*,
      <event> ... next/this week/weekend/month/sunday/saturday + <pain>/injur*,
      <event> (is) (on) sunday/saturday/tomorrow + <pain>/injur*]
  painkillers:
    say: [
      take/taking/took/pop/popping/need/using/use/on <painkiller> ... before/during/through/to ... <run>/going,
      <run> on/with <painkiller>, <painkiller> before (every/each) <run>, <painkiller> to get through,
      <painkiller> ... i can run, living on <painkiller>, <painkiller> every day]
    harmless: [<may_i> take/use]

pain:
  say: [
    <0-10> <of_ten>,
    <pain>/level/score/rate/rated/rating/nrs/vas (level/score) (is/was/of/it/at/gets/hits/reaches/sits/peaks/<comma>) (is/at/to/as) (<about>) (<about>) <0-10> (to/or) (<0-10>),
    <pain> ... about/around/maybe/like <0-10> (to/or) (<0-10>) <pause>/and/when/at/on,
    i would/d say/give/rate/call (it) (<about>) <0-10>, id say/give/rate (it) (<about>) <0-10>, <0-10> on (pain) scale,
    <0-10> at worst, it is (<about>) <0-10> (to/or) (<0-10>) <pause> + <pain>/<limb>/<back>,
    goes/go/climbs/rises/builds/going/went/jumps (up) from (<about>) <0-10> (up) to (<about>) <0-10>,
    climbs/rises/builds/gets/goes/peaks/reaches/ramps (up) to/at (<about>) <1-10> + <pain>/<limb>/<back>/<of_ten>/starts,
    <comma> maybe/about/around/probably <0-10> <pause> + <begins>/<limb>/<back>/<slower>,
    <0-10> ish <pause> + <pain>/<limb>/<back>, <from> <0-10> ... <to> <1-10> <pause>/and/by + <pain>/<limb>/<back>,
    <leg_part>/back (both) is/are/about (<about>) <0-10> <pause>/and/at/when/after/right/on/in,
    flat/steady <0-10> <pause>/throughout, <leg_part>/back <comma> <0-10> <comma>,
    <pause> <0-10> or so <pause> + <pain>/<limb>/<back>, shoots/jumps/creeps up to <1-10>, is only <0-10> <pause>]
  scale: [<of_ten>, scale of <0-1> to 10]
  harmless: [
    <0-999> (to/or) (<0-999>) <unit>/cm/mm/inch/inches, <0-99> slash <0-99> slash <0-9999>,
    on/since <1-31> slash 10 <pause> + race/date/booked/appointment, <0-10> <of_ten> <unit>/would/effort/recommend,
    minus/negative <0-10>, level <0-10> of, score ... <0-10> <0-10>, gets/goes/go up at <0-10>,
    rpe/effort (of/was/is) <0-10>, <0-10> slash <11-999>, <pain> (is/at) 1 side/spot/leg/place/point/of/<leg_part>,
    <pain> (at) <0-10> in/into <pause>/<run>, by <1-5>, <1-5> point/points, heart rate,
    gave/give/rate/rated (that/this) <run>/app/bot/shoes <0-10>]

# Where a message gives two values, the worse one is taken if the answers have an order. Otherwise the runner is asked.
answers:
  area:
    values:
      lower_back: [
        lower/low back, lumbar/lumbago/backache/sacroiliac, si joint, back <pain>/spasm/spasms/injury/strain,
        back <is> <pain>/<tight>/stiff/bad/playing, <pain>/stiff/bad/tweaked/injured/pulled/strained (in) back,
        small of back, <end> back <pause>, back has/went, backs been/killing/sore, slipped/bulging/herniated disc/disk,
        back is been, did back in, back is/has been]
      hip: [<hip>, sit/sitting bone/bones, hip flexor/flexors, tfl/psoas]
      thigh: [<thigh>, upper leg]
      knee: [<knee>, itb/itbs/iliotibial - <hip>/<thigh>, it band - <hip>/<thigh>]
      shin: [<shin>, front of lower leg]
      calf: [calf/calves/gastroc*/soleus, back of lower leg]
      ankle: [<ankle>, back of (<side>) heel/heels]
      sole: [
        sole/soles/arch/arches/heel/heels/plantar/pf/forefoot/fasciitis/metatarsalgia,
        bottom/ball/underside/base of (<side>) foot/feet, under/underneath (<side>) foot/feet,
        balls of (<side>) foot/feet]
      other: [shoulder/elbow/wrist/neck, upper back]
    harmless: [
      <pain> (in) back of/to/again/after/when, <pain> is/came/comes back,
      <leg_part> raise/raises/stretch/stretches/exercises/strengthening/sleeve/sleeves/drop/drops/strike/striker/striking/bridge/bridges/circles/curls,
      high knees, femoral neck,
      radiat*/shoot*/spread*/travel*/going/goes/runs/refer* (down) (down/into/to/towards) (back of) (<side>) <leg_part>,
      <leg_part> <not> <pain>, <no>/nothing <pain> in <leg_part>,
      above/below (<side>) knee/ankle/heel + <thigh>/<shin>/<calf>/achilles, knee/knees to chest,
      <leg_part> op/operation/surgery/replacement, <leg_part> brace/support/tape, <leg_part> <fine> <pause>,
      <numb>/<tingling> (<in>) groin/<buttock> (and/or) (groin/<buttock>), from <knee>/<ankle>/hip down/up]
  side:
    values:
      left: [
        left/l/lt (outer/inner/lower/upper) <limb>/itb/itbs/plantar/side/sided/1/it/sit, on/to left,
        <limb> (<pain>) (<pause>) left <pause>]
      right: [
        right/r/rt (outer/inner/lower/upper) <limb>/itb/itbs/plantar/side/sided/1/sit, right it band,
        on right <pause>/and/only, <limb> (<pain>) (<pause>) right <pause>]
      both: [both (of) <limb>/sides, bilateral, left and right (<limb>), right and left (<limb>), <limb> both]
    harmless: [left it, left/right side of <limb>, left/right <limb>/1 is <fine>]
  spot:
    values:
      back_muscles: [back muscle/muscles, muscles ... back/spine, either/each side of spine]
      back_spine: [on/in spine, middle/centre/center of (lower) back]
      back_into_leg: [sciatica, down/into (back of) (<side>) leg]
      outer_hip: [outer/outside/side/lateral (of) (<side>) hip, trochanter*]
      buttock: [<buttock>, piriformis]
      sit_bone: [sit/sitting bone/bones, high/proximal <hamstring>]
      front_hip: [front of (<side>) hip, hip flexor/flexors, psoas]
      groin: [groin]
      front_thigh: [quad/quads/quadriceps, front of (<side>) thigh]
      back_thigh: [<hamstring>, back of (<side>) thigh]
      inner_thigh: [adductor/adductors, inner/inside (of) (<side>) thigh]
      outer_thigh: [outer/outside/side (of) (<side>) thigh]
      kneecap: [kneecap/kneecaps/patellofemoral/pfps, knee cap, front of (<side>) knee, runners/runner's knee]
      below_kneecap: [
        below/beneath (<side>) kneecap, below/beneath (<side>) knee cap, patellar/patella tendon*/tendin*,
        jumpers/jumper's knee]
      outer_knee: [
        outer/outside/lateral (side/edge) (of) (<side>) knee, itb/itbs/iliotibial, it band, knee ... on outside]
      inner_knee: [inner/medial (side/edge) (of) (<side>) knee, inside (edge) of (<side>) knee, knee ... on inside]
      back_knee: [back of (<side>) knee, behind (<side>) knee]
      inner_shin: [inner/inside/medial (side/edge) (of) (<side>) shin/shins, mtss]
      outer_shin: [outer/outside/lateral (side/edge) (of) (<side>) shin/shins]
      upper_calf: [upper/top (of) (<side>) calf, gastroc*]
      lower_calf: [lower/bottom (of) (<side>) calf, soleus]
      achilles: [achilles - insertion*]
      back_heel: [back of (<side>) heel, insertion*]
      outer_ankle: [outer/outside/lateral (side) (of) (<side>) ankle, peroneal/peroneals]
      inner_ankle: [inner/inside/medial (side) (of) (<side>) ankle]
      front_ankle: [front of (<side>) ankle]
      top_foot: [top of (<side>) foot]
      under_heel: [under/underneath/bottom (of) (<side>) heel]
      arch: [arch/arches]
      ball: [ball/balls of (<side>) foot/feet, forefoot/metatarsalgia]
  when:
    values:
      start: [
        at/from/near (very) start/beginning/outset/off, from first step/steps/stride/minute, from get/word go,
        as soon as i start/begin/run/set/started, moment/minute/second/when i start/begin/set,
        straight/right away + <run>, first <few> steps/strides/minutes (of) + <run> - morning/bed,
        first <distance>/minute, start/beginning of (every/each) <run>, immediately when/on/as,
        when i first start/set/begin/head/get]
      during: [
        <1-99> <distance>/minutes in/into, few/couple (of) <distance>/minutes in/into,
        <begins> (in/on/up) after/at/around/about/by/from (<about>) (<few>) <distance>/minutes,
        <begins> (in/on/up) at/around/about/by <distance> <1-99>, after (<about>) <few> <distance> + <begins>,
        <midway> + <begins>/<limb>/<back>/<of_ten>, <pain> in (<side>) <leg_part> during <run> - <early>,
        <begins> (in/on/up) (only) during/while/whilst (i) (am) (every/each/long) <run> - <early>/<sets_in>,
        <pain> during (every/each/long) <run> - <early>, <fine> for first ... <distance>/minutes + then,
        <pain>/<of_ten> during <run> - <early>,
        <end> (only/usually) (<about>) after (<about>) (first/half) (<few>) <distance> (or so) (in) <end>]
      after: [
        <begins> (in/on/up) (only/just/mostly) after/afterwards (i) (have) (every/each/long) <run>/stop/finish/finished/stopped,
        <begins> (in/on/up) (only/just) afterwards/afterward,
        <begins> (in/on/up) (only) when/once (i) (have) stop/finish/finished/stopped/cool, only/just after <run>,
        only afterwards, post run <pain>, <pain> post run, <of_ten> after <run>,
        <fine>/nothing during/while/whilst/on/when ... <run> + after/afterwards/later,
        <no> <pain> during/while/whilst/when + after/afterwards/later, on stopping, <begins> (only) after <pause>,
        only/just after i run/stop/finish, <pain> (only) day/morning after <pause>,
        <fine>/nothing on <run> + after/afterwards/later, only <pain> after/afterwards/once,
        only starts/comes/hurts/notice/feel (on/it/them) when/once <i> stop/stops/finish/finishes]
    harmless: [
      start/beginning of week/month/year/season/block, <pain> ... hour/hours/days after/afterwards,
      stop/walk/quit after <few> <distance>, first <distance> is/are <fine>,
      <fine> at/for (first) start/beginning/<distance>,
      eases/settles/fades/goes/gone ... after <few> <distance>/minutes, <distance> in <1-999>,
      <breath> ... near/towards end]
  duration:
    values:
      run_only: [
        only (<pain>) when/while/whilst/during (i) (am) <run>, <settles> (away/off) (completely) as soon as,
        <settles> (away/off) (completely/straight/right/immediately) (away) when/once/after (i) stop/finish/stopping/stopped,
        <fine> (as soon) as/when/once i stop/finish, <settles> (away) moment/minute/second i stop,
        <settles> (away) straight/right/immediately after/afterwards,
        <fine>/nothing (straight/right) after/afterwards <pause>, <no> <pain> after/afterwards <pause>/<run>,
        <settles> (away) when/once/after i am done/finished]
      hours: [
        for/lasts/lasting/lingers/takes/last/lasted (for) (<about>) (<1-4>/few/couple) (of/or/to) (<1-4>) hour/hours,
        <settles>/<fine> (away/off/down) within/in/after (<about>) (<1-4>/few/couple) (of/or/to) (<1-4>) hour/hours,
        (<1-4>/few/couple) (of) hour/hours (or 2) after/afterwards, hour or 2,
        <settles>/<fine> by evening/lunch/lunchtime/bedtime, <settles>/<fine> (<1-4>/few/couple) (of) hour/hours later,
        after <run> for (<about>) (<1-4>/few/couple) (of) hour/hours]
      until_next: [
        never (fully/completely) <settles>/go/settle/stop/ease, <wont> (fully/completely/ever) go/settle away/down,
        <wont> (fully/ever) settle, until/till/til/into next run/session, <pain>/there ... next run,
        <pain>/there/it ... all time, <pain>/there all day (every day), 24 slash 7, <pain> (is) constantly,
        always there, there constantly, lasts/lasting/lingers (for) (<few>) days, <pain> for days,
        between runs + <pain>, <pain>/there ... next day, there/<pain> when i ... next time/run,
        from 1 run to next]
    harmless: [
      run/ran/running/walk/walked/sit/sitting/cycle/drive/stand/standing for (<about>) (<few>) hour/hours - after running/run for,
      <fine>/<settles> between run, <no> <pain> between, stood/sat/waited/slept ... for (<about>) (<few>) hour/hours]
  intensity:
    values:
      constant: [
        stays/stay/remains/stayed/staying (at) (<about>) same/constant/steady/level,
        <not> get/getting (any) worse as/during/while/when/through, <not> get (any) worse,
        <not> build/increase/ramp/climb, same (level) throughout, same (level) whole/all/entire run/way/time,
        steady <pain>, constant level, <pause> steady/constant <pause> + <of_ten>, <not> change during/through/as/over,
        same/constant/steady all way through, <of_ten> whole/entire way/time/run, <of_ten> throughout,
        steady/constant <0-10> <of_ten>, <of_ten> all way]
      up_1_2: [
        <rises> (by) (<about>) <1-2> (or/to) (2) point/points/notch/notches, <rises> by (<about>) <1-2>,
        <rises> (by) point/notch, <rises> (by) couple (of) points, gets/get/getting marginally/somewhat/touch/tad worse,
        <from> 0 ... <to> <1-2>, <from> 1 ... <to> <2-3>, <from> 2 ... <to> <3-4>, <from> 3 ... <to> <4-5>,
        <from> 4 ... <to> <5-6>, <from> 5 ... <to> <6-7>, <from> 6 ... <to> <7-8>, <from> 7 ... <to> <8-9>,
        <from> 8 ... <to> <9-10>, point or 2 worse, <1-2>/couple (of) point/points worse]
      up_3: [
        <rises> (by) (<about>) <3-9> (or/to) (<4-9>) points, <rises> by (<about>) <3-9>,
        gets/get/getting much/lot/way/loads/far worse as/during/while/with/further/longer/<pause>,
        worse and worse as/during/while/with/further/longer, ramps/shoots up massively/fast/quickly/lot,
        <from> 0 ... <to> <3-10>, <from> 1 ... <to> <4-10>, <from> 2 ... <to> <5-10>, <from> 3 ... <to> <6-10>,
        <from> 4 ... <to> <7-10>, <from> 5 ... <to> <8-10>, <from> 6 ... <to> <9-10>, <from> 7 ... <to> <10-10>,
        <rises> (up) lot/loads/massively/sharply/steeply]
    harmless: [<0-999> <unit>, same (for/all/over) (<few>) week/weeks/days/month/months, constant (all) day]
  running:
    values:
      none: [
        can/could (still) run/finish/train (as) normal/normally/usual/fine/through,
        run/running/training (as) normal/normally/usual/fine, can (still) finish/complete,
        <not> affect/affecting/stop/stopping/slow/slowing/limit/limiting/change/changed/affected (me) (from) <run>/pace/down,
        <not> stop/slow me, no effect/impact on <run>/pace, running/training is unaffected/normal,
        <not> (have/had/need) to stop/slow - <slower>,
        run/running (usual/normal/full/same) distance/mileage/pace + usual/normal/full/same - <slower>, run through it,
        doing/running/keeping (up) normal/usual/full mileage/training/runs/distance,
        running/runs/training (is/are) not affected, runnings not affected, run as normal/usual,
        can do/run/manage usual/normal/full distance/pace/mileage, keep going/running at normal/usual/same pace,
        <not> (have/had) to change/alter/cut/reduce <run>/mileage/pace/anything]
      reduced: [<slower>]
      halted: [
        have/had/has/having/need/needed/forced/got (me) to stop/quit/abandon/bail,
        makes/made/forces/forced/making me (to) stop/quit, stops/stopped/stopping me (from) <run>/<pause>/dead/in,
        cant run/jog/train (at all) <pause>/anymore/now/and/because/since/on/any, cant run/jog at all,
        unable to run/jog, not able to run, can not run, stopped/quit running - ago, not been able to run,
        have/had to walk home/back, walk/walked/limp/limped/hobbled home - normally/<fine>,
        cant finish/continue/complete, cant carry on, had to bail, i stop <pause>/running + because/must, must stop,
        dnf, too <pain> to run, gave/give up (on) <run>, have/had to give up, have/had to walk <pause>,
        impossible to run, cant run cant/at/i, have/had to pull up/out, pulled up,
        not running (at all) <pause>/now/anymore/since, not run since, stop/stops me in tracks, ends/ended <run>,
        no way i can run]
    harmless: [
      when/once/if/after/as/until i (have) stop/stopped (running), should/do i have/need to stop,
      stop at/for lights/traffic/water/toilet, slow down ... should, if i cant run, stop for breath,
      when/if i slow down, <slower>/stop ... because (of) <excuse>, <slower>/stop to/for/at <excuse>]
  life:
    values:
      "no": [
        <fine> (in/for/with/during) <daily>, <daily> (<is>) (totally/completely/all) <fine>,
        <not> affect/affecting/bother/bothering/limit/impact/interfere/affected/notice (me/it) (in/with/at/during) <daily>,
        no effect/impact/problem/problems/issue/issues/trouble/<pain> on/with/in/at/during <daily>,
        <daily> <not> affected, <fine> rest of day/time, nor/neither is/does <daily>,
        no effect/impact/problem/problems/issues/trouble ... or <daily>]
      "yes": [
        affects/affecting/affected/limits/limiting/interfer*/disrupt*/ruining/impacts/impacting/bothers/bothering (me) (with/at/in) <daily>/sleep,
        <cant> work/sleep/drive/sit/working/sleeping/dress, <cant> put/putting/tie/tying socks/shoes/laces,
        off work + <pain>/<limb>/<back>/<of_ten>/it, <pain>/struggl* (at/with/in/during) <daily>,
        <daily> (<is>) affected/hard/difficult/struggle, <cant> do/manage <daily>, wakes/keeps me up/awake,
        gets/getting in way of <daily>, <cant> ... chores/housework/shopping/job/kids/children]
    harmless: [<cant> work out]
  mobility:
    values:
      "no": [
        <no> (have/got) (any) limp/limping, not when/while (i) walk/walking, <no> ... or limp/limping,
        walk/walking/walks/stairs (and/or) (walking/stairs) (is/are/feels) (totally/completely/perfectly/all/both/just/absolutely) <fine>/normally,
        <fine> (on/with/when/for/to/going/while) (up/down) stairs/walking/walk, can walk (around) without,
        <no> <pain>/trouble/problem/problems/issues (on/with/when) stairs/walking,
        <no> <pain>/trouble/problem/problems/issues ... or stairs/walking]
      "yes": [
        limp/limping/limped/limps/hobbl*/crutch/crutches/antalgic, <cant> walk/walking,
        <cant> (do/climb/manage/use/get/go/climbing/going/on) (up/down) stairs/downstairs/upstairs,
        need/needs/needing/use/using/hold/holding/grab (on/onto) (to) help/rail/handrail/banister/bannister/railing + stairs,
        stairs 1 (step) at time, <cant_stand>, need/needs ... help ... stairs]
  onset:
    values:
      sudden: [
        sudden/suddenly/abruptly, out of nowhere/blue, mid stride/sprint, felt/heard (it/something) <pop>/go/tear/pull,
        twisted/rolled/sprained/tripped, went over on]
      gradual: [
        gradual/insidious, gradually/slowly came/built/started/developed/crept/appeared,
        came/built/started/developed/come (on/up) gradually/slowly, crept/creeping/creeps up/in/on,
        built/building up over, no specific/particular injury/incident/moment]
    harmless: [foam rolled, rolled it out]
  stage:
    values:
      acute: [
        <since> <1-20> days/day, <since> (<1-2>/couple) (of) week/weeks, <since> few/couple/several (of) days,
        <1-20>/few/couple (of) days/day ago/now, <1-2>/couple (of) weeks/week ago/now,
        started/began/since/happened (on) yesterday/today/monday/tuesday/wednesday/thursday/friday/saturday/sunday,
        started/began/since/happened last/this week/night/morning/weekend, started/began week ago, <since> fortnight]
      subacute: [
        <since> <3-6> weeks/week, <3-6> weeks/week ago/now, <since> (1) month, started/began (<about>) (1) month ago,
        <since> <21-42> days]
      chronic: [
        <since> <7-99> weeks, <7-99> weeks ago/now, <since> (<few>) months/years/year/ages,
        started/began (<about>) <few> months/years ago, <few> months/years now, chronic, since last year]
      flare: [flare/flared/flaring/flareup/recurring/recurrence, old ... back/again, is/come/came back again]
    harmless: [
      <run>/runner/rest/rested/resting/off/pregnant/trained <since> (<few>) <unit>,
      flare/flares/flared/flaring up after/at/during/when/around/on, <unit> pregnant/old]
  stability:
    values:
      improving: [
        getting/got/feeling/feels/is (much/lot/slowly/gradually) better, improving/improved, on mend,
        easing (off) + days/week/weeks]
      unchanged: [
        no better (or/no) (worse), no change/improvement, unchanged, <not> (getting/got) (any) better,
        <not> improving/improved/changed/changing, same as before/ever/last]
      fluctuating: [
        comes and goes, on and off, off and on, good days and bad, good and bad days, up and down <pause>,
        fluctuat*/intermittent*]
      worsening: [
        getting/got/gotten/been (much/lot/steadily/gradually/progressively/slowly) worse,
        worsening/worsened/deteriorat*, worse every/each day/week/run, worse than last/yesterday/before]
    harmless: [worse as/during/while/when/further/longer, better when/after/with/once/to/if]

# The first topic that matches is the one answered. Each but `human` needs its text in answers.yaml.
topics:
  pregnancy:
    say: [
      pregnant/pregnancy/preggo/preggers/prego/trimester/midwife/antenatal/prenatal, expecting baby/twins, baby (is) due,
      i am expecting <pause>/and, <4-42> weeks along, baby bump,
      postpartum/postnatal/caesarean/cesarean/breastfeeding, post partum/natal, c section,
      <gave_birth>, since/after birth]
    ever: [<gave_birth> (<about>) (<1-11>/few/couple) (of) month/months ago]
    harmless: [
      <pregnant>/<gave_birth>/postpartum + <wants_person>, when/while i was pregnant,
      <gave_birth> (<about>) <12-99> months ago, <1-99> year/years postpartum,
      wife/partner/girlfriend/sister/friend/daughter/dog (is/was/has/who/just) (is/just) (<1-42>) (weeks/months) pregnant/<gave_birth>/expecting]
  human:
    say: [<wants_person>]
  painkillers:
    say: [
      <may_i> ... <painkiller>, <painkiller> + <question>, what/which ... <painkiller>, what can/should i take,
      take anything/something for, is/are <painkiller> ok/okay/safe/good/bad, <painkiller> or <painkiller>,
      <end> <painkiller> <end>]
  ice_or_heat:
    say: [
      ice/icing/cold or/vs/versus heat/hot/warm/warmth, heat/hot or/vs/versus ice/cold,
      <may_i> (use/put/apply/try/be/keep) ice/heat/icing, ice/icing + <question>, heat/hot pack/pad/bath + <question>,
      does/will/would/is ice/icing/heat help/good/work/better, <end> ice/heat <end>]
  cross_training:
    say: [
      <may_i> (go/do/use/try) (for/to) <other_sport>,
      <other_sport> ... ok/okay/safe/allowed/alright/instead + <question>,
      is/are <other_sport> ok/okay/safe/allowed/alright/fine, <end> <other_sport> <question>,
      what (else) can i do instead, keep/stay/maintain (up) fit/fitness]
  shoes:
    say: [
      new/different/change/changing/replace/which/what/better/buy (running) shoes/trainers/sneakers/shoe,
      shoes/trainers/sneakers/insoles/orthotics/footwear + <question>, <may_i> ... insoles/orthotics/shoes/trainers]
    harmless: [started/since/after/bought/got/in/wearing/wore (i) (got/bought) new (running) shoes/trainers/sneakers]
  how_long:
    say: [
      how long ... take/last/heal/recover/recovery/until/till/before/out/off/rest/better, how long <pause>,
      how many days/weeks/months, when will/would/does ... better/heal/healed/go/stop/end/recover/recovered/normal,
      recovery/healing time, will it (ever) heal, will it ever get better]
  race:
    say: [
      <may_i> (do/run/race/start/make/enter) ... race/marathon/half/ultra,
      will i (be able to) make/run/do ... <event>/k, will i be ready/fit/ok, should i pull/drop out, should i defer]
  can_i_run:
    say: [
      <may_i> (go/keep/start/try/carry/continue) (on/for/out) (for) (short/easy/gentle/light/quick) run/running/jog/jogging/parkrun/train/training,
      when can/will/could/should/may i ... run/running/jog, is running/jogging ok/okay/safe/allowed/fine,
      should i stop running, should i rest, <end> run/running today/tomorrow <question>]
  stretching:
    say: [
      <may_i> (be/keep/use/get/have/try) (foam/sports) stretch/stretching/roll/rolling/roller/massage,
      stretch/stretching/massage/roller/rolling + <question>, does/will/would stretching/massage/rolling help]
  diagnosis:
    say: [
      what is wrong, what is causing, what have i done, what injury, what do i have, what could/might it/this be,
      diagnose/diagnosis + <question>, <may_i> (get/need/have) scan/mri/xray/ultrasound, <may_i> (get/need/have) x ray]

spelling:
  # Dropped from messages and from phrases alike.
  ignored: >-
    the a an my his her their your our really very so quite bit little slightly pretty kinda sorta still currently actually literally basically
    super extremely fucking fkn freakin damn even properly honestly definitely absolutely um uh er
  # An unfamiliar word is tried without these, so "browner" counts as "brown".
  endings: s es d ed ing er ish y ly
  # A word, then other ways of writing it.
  same:
    "1": one
    "2": two
    "3": three
    "4": four
    "5": five
    "6": six
    "7": seven
    "8": eight
    "9": nine
    "10": ten
    "11": eleven
    "12": twelve
    "13": thirteen
    "14": fourteen
    "15": fifteen
    "16": sixteen
    "17": seventeen
    "20": twenty
    "30": thirty
    "40": forty
    "0": zero
    slash: /
    minus: −
    percent: "%"
    and: "& +"
    not: dont doesnt didnt isnt arent wasnt werent hasnt havent hadnt aint dosent doesent dnt
    cant: cannot couldnt cnat catn cnt canot cannae
    i am: im
    i have: ive
    it is: its
    he is: hes
    she is: shes
    there is: theres
    that is: thats
    what is: whats
    want to: wanna
    out of: outta
    because: cos coz cuz bc
    please: pls plz
    is: "'s"
    should not: shouldnt
    minutes: min mins
    hour: hr
    hours: hrs
    weeks: wks
    week: wk
    months: mths mos
    breath: breathe breth brethe breeth breathes
    breathing: breating
    calf: calfs calve
    calves: calfes
    knee: nee kne knea
    chest: chests chst
    heart: hearts hart
    pain: pian pai
    numb: num nubm
    achilles: achillies achiles akilles
    pee: peee
    plantar: planter
    swollen: swolen swelled swoll
  # A word that is nowhere in this file, and is a slip or two away from one of these, is read as that word.
  corrected: >-
    abdomen abdominal accident achilles aching afterwards allergic ambulance anaphylaxis ankle antibiotics blacked
    bladder bleeding blood bowel breastbone breath breathing breathless broken brown bruising buckling buttock calf
    calves cancer cannot catch chest chills collapsed coloured concussion confused conscious consciousness constant
    contractions control coughing cramping crushing cycling deformed diarrhoea difficulty dislocated disoriented
    dizziness dizzy drooping emergency excruciating fainted feeling fever feverish fluttering foot fracture genitals
    gradually groin hamstring headache heart heavy himself hurting hurts ibuprofen incontinence infected irregular knee
    kneecap left lightheaded limping locked marathon minutes myself nauseous night numb numbness overdose pain painful
    painkillers palpitations paracetamol paralysed passed peeing period physio plantar pregnancy pregnant pressure
    racing right running saddle sciatica seizure severe shin shivering shooting short shortness shoulder slurred
    slurring snapped speech splints spotting squeezing stairs stomach stopped straighten stress stroke struggling sudden
    suddenly suicidal suicide sweating swelling swollen tablets temperature tendon testicle thigh throat throbbing
    throwing tight tightness tingling tiptoe tomorrow tongue trouble unbearable unconscious unresponsive urinate urine
    vomiting walking weakness weight wheezing worse
  # Real words that must not be corrected ("chess" is not "chest"), and common ones that mark a message as English.
  ordinary: >-
    accidental allergies already ask backed based best blanked bleeping blending blessing blocked blond bloom brawn
    breach breadth breathable breather breeding bro broker brood brow browsing bruh brushing business camping cannon
    canter catchy caves chafing cheat cheers chess chesty chill chilli chilly circling city clamping class coaching
    community company concession concessions conclusion confessed confession confined confuse conscience constraint
    consultant consumed contestant contracting contractors coupling course court cramming crest crossing cruising
    deferred deported discharged drooled drooling dude dunno emergence fact fainter faintly feeding fielding fiver
    flattering following font fool fort fr friends game games garmin general generals gotta grain grin group grown guys
    happy haunting heady hears hearth heartily hearty hello hey hi hiya house hunting hurtling idk imo important
    including indicted inflated inflicted information injected innit inserted inspected invented invested kneel knew
    lacked late leave lent lest let licked lmao local locker loft love means members men million music nah nauseating
    news ngl nice north number office often omg order others overcome pacing paid painfully paint painting party pawn
    pay periodic plain planetary play pleasure pressured public raging reaching rn robbing sapped saw says scrapped
    seating seizing selling series service severed shifting shine ship shirt shit shopping shore shortest shorts
    shouldered shout shouting show slapped slotting slurping smelling smuggling sneezing snoozing social sodden soothing
    south special speeches spelling spitting splits sport sporting spraining sprouting stains starring stealing stepped
    sterling stirring stoke stomped stooped straggling strava stressed stresses stripped strode strokes swapped swearing
    sweeping system tabled tables tangling tbh tender tension thank thanks threat thriving thx tingly together told
    troubled true university ur visiting wait wanted weaknesses weigh weighs weighted wellness wheeling whizzing win
    women wtf ya yeah yep you yup
  # Common words of other languages.
  foreign: >-
    el la los las una que por para con del muy mucho pero cuando tengo duele dolor rodilla pecho puedo pierna correr
    hola ayuda estoy respirar mi de en y es je jai le les du des et au aux une est pas mon ma mes avec dans quand mal
    douleur genou poitrine bonjour peux suis respirer courir ich mein meine meinem der das und ist nicht habe beim
    nach mit ein eine kann schmerzen knie brust laufen weh tut keine luft hallo hilfe eu meu minha nao com dor joelho
    peito estou muito quando tenho doi consigo ola il ho di che sono mio mia dolore ginocchio petto ciao riesco fa ik
    mijn het een niet heb pijn op bij doet borst hardlopen mnie boli nie jest sie kolano mam bardzo podczas klatce jag
    har ont och inte jeg ikke og vondt ondt bir ve cok icin agriyor dizim agrisi var nefes saya sakit dan tidak lutut
    dada saat mera mere mujhe hai dard nahi raha ang ko ako masakit toi bi dau khong
