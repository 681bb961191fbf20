# The words that runners use. To teach the bot a new one, add it to a list, or add a phrase under `say`.
# Try it with `restride understand "your message"`, then run `restride content check`.
#
# A phrase is words in order. Case, apostrophes, hyphens and the words under spelling.ignored make no difference.
#
#   sore/tender        either word
#   (back of)          words that may be missing
#   swell*             any word that starts like this
#   <calf>             anything in the list named calf, below
#   <1-17>             a number from 1 to 17
#   calf ... swollen   up to five other words between, in the same sentence
#   calf ~ swollen     the same, in either order
#   swollen + fever    both, anywhere in the message
#   swollen - knee     the first, unless the second is anywhere in the message
#
# Denial ("no swelling") and history ("a clot in 2019") are handled for every phrase, by `grammar`.
# A match that shares a word with a `harmless` phrase does not count. With + and -, that applies to the first part.

lists:
  # Small words
  end: [".", "?"]
  comma: [","]
  question: ["?"]
  pause: [<comma>, <end>]
  "no": [no/not/never/without/nil/zero/0/neither/nor]
  not: [(do/does/did/is/are/was/were/has/have/am) not, never, no longer]
  cant: [
    cant, can/could not/barely/hardly/scarcely, barely/hardly (able) (to), not able/possible to,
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
  muscle: [<calf>, <shin>, <thigh>, <leg>, muscle/muscles/forearm]
  back: [
    lower/low/bad/sore/stiff back, back <pain>/is/was/has/went/injury/problem/problems/spasm/spasms/feels,
    lumbar/lumbago/backache/spine/spinal/sciatica/disc/disk, hurt/injured/tweaked/did/threw/pulled/strained back,
    <pain> in back, backs, <pain> back <pause>/and, back is/has been]
  chest: [chest/sternum/breastbone/retrosternal/substernal/precordial, breast bone]
  heart: [heart/heartbeat/heartbeats/pulse/heartrate/ticker]
  belly: [stomach/belly/tummy/abdomen/abdominal/abdo/gut/flank/epigastric/loin, lower/upper quadrant]
  saddle: [
    saddle/perineum/perineal/perianal/genitals/genital/genitalia/crotch/privates/anus/penis/vagina/vulva/testicles/scrotum/balls/bits/groin/undercarriage/downstairs/junk/manhood/bum/butt/buttocks/backside/arse/ass/rectum/nether*,
    private parts/area/areas, between legs/thighs, down there/below, back passage, inner thighs, when i wipe,
    wiping/wipe, toilet/loo paper/roll, <is> on bike seat, around/round/in bottom <pause>/and/area, inner legs,
    lady/man parts/bits]
  both_legs: [
    both (of) legs/feet/thighs/calves, bilateral leg/legs/lower/sciatica, legs/feet both, each leg, 2 legs,
    left and right leg/legs, sciatica (on/in/down) both (sides), down both sides, other leg too/also]
  urine: [urine/pipi/peepee/pees/wees/pee/wee/piss/peeing/weeing/pissing/peed/weed/urinat*/urinary]
  sweating: [sweat/sweats/sweating/sweaty/clammy/diaphore*/drenched]
  queasy: [nausea/nauseous/nauseated/queasy, feel/feeling/felt sick]
  toilet: [<urine>, toilet/loo/bathroom/restroom/bladder]
  face: [face/facial/mouth/smile/lip/eyelid/cheek]

  # Feelings and signs
  pain: [
    pain/pains/painful/hurt/hurts/hurting/ache/aches/aching/achy/ached/sore/soreness/discomfort/agony/killing/kills/niggle/niggles/twinge/twinges/throbbing/throbs/tender/tenderness/stabbing]
  tight: [
    tight/pression/tightness/tightening/tightens/pressure/heavy/heaviness/squeez*/crush*/constrict*,
    clamp/clamped/vice/vise/gripping]
  sensation: [<pain>, <tight>, burning/symptoms/problems/problem/issues/trouble/nothing/anything]
  severe: [
    severe/severely/unbearable/excruciating/agony/agonising/agonizing/extreme/intense/worst/horrendous/terrible/horrible/awful/insane/unbelievable/blinding/screaming/writhing,
    <9-10> slash 10, <9-10> out of 10, out of proportion, bad i cant, insanely/unbearably/dreadful/horrific/unreal]
  sudden: [
    sudden/suddenly/abrupt/abruptly/acute/acutely/instantly, out of nowhere/blue, all at once, from nowhere,
    in instant/seconds]
  swollen: [
    swollen/swell*/puffy/puffier/puffiness/puffed/ballooned/ballooning/oedema*/edema*/enlarged/effusion, blown/blew up,
    twice/double (normal) size, size of melon/grapefruit/balloon/football, blowing/puffing up, like balloon, up like,
    like (rugby/tennis) ball/football/melon/grapefruit/sausage/log, like tree trunk]
  bigger: [bigger/larger/fatter/thicker/wider (around) than/then (other/left/right), <1-9> cm bigger/larger]
  hot: [hot/warm/warmth/warmer/hotter/boiling, heat coming, radiating heat]
  red: [pink/red/redness/reddish/redder/erythema*/angry]
  fever: [
    fever/fevers/feverish/febrile/pyrexia*/chills/shivers/shivering/shivery/rigors/rigor, high/raised temp/temperature,
    have/got/running/with/has temp/temperature, temp/temperature ... <38-43>/<100-108>, <38-43>/<100-108> temp,
    burning up, hot and cold, flu like, fluey, <38-42>/<100-106> ... thermometer, thermometer ... <38-42>/<100-106>,
    got/get/getting/have/has shakes/sweats, teeth chattering, sweating and shaking/freezing/cold, cant get warm,
    <is> fluish, like (i) (have) (got) flu, flu symptoms, t <38-41>/<100-106>, <38-41> c/celsius fever,
    and/with/plus temp/temperature]
  numb: [
    numb/numbness/numbed/anaesthesia/anesthesia,
    no/lost/losing/loss/reduced/decreased/altered/less (of/all) feeling/sensation, <cant> feel, not feel anything,
    gone/went/goes to sleep, <is> asleep, anaesthetic/anesthetic/novocaine/dentists/dentist/insensate]
  tingling: [tingl*/paraesthesia*/paresthesia*, pins and/n needles]
  weak: [weak/weakness/weaker/paralys*/paralyz*/floppy/useless, lost/losing/no/loss (of) strength/power]
  dizzy: [
    dizzy/dizziness/lightheaded*/woozy/giddy/faint, light headed/headedness, spinning/wobbly/clammy, seeing stars/spots]
  vomit: [vomit*/puking/puked/puke/spewing/barfing/emesis, throw/throwing/threw/thrown/throws up, being/been sick]
  confused: [confused/confusion/disorient*/delirious/incoherent/drowsy/lethargic/muddled]
  headache: [
    headache/headaches/migraine, head ache/pain/hurts, pain in head, head is pounding/splitting/exploding/killing,
    pounding/banging/splitting/throbbing head, head is banging/throbbing/thumping, head ... agony,
    <pain> in/at/behind back/side/front/top of head, <pain> behind eye/eyes,
    head ... split/splitting/axe/hammer/exploding/bursting]
  blood: [nosebleed*/blood/bloody/bleed/bleeds/bleeding/bled/haemorrhag*/hemorrhag*]
  breathless: [
    breathless*/sob/dyspn*/winded/wheez*/gasping/panting/tachypn*/puffed/puffing/huffing,
    short/shortness/out/lack of/off/if breath/air/puff, short breath/winded/breathed, puffed out]
  cant_breathe: [
    <cant> breath/breathing, <cant> catch/get/take/draw/find/catching/getting/taking ... breath/air,
    fighting/gasping/struggling/gasp for breath/air, suffocat*/choking, no air, not get/getting (enough) air/oxygen,
    breath/breathing ... hard/difficult/difficulty/difficulties/laboured/labored/shallow/problem/issue/issues/problems/trouble/struggle/rapid/fast/bad/worse/wrong/weird/effort,
    laboured/labored/shallow/rapid breathing, not breath/breathing, stopped breathing, respiratory distress,
    <cant> finish/speak/talk/complete/say ... sentence/sentences, breathing through straw, air hunger,
    lungs ... <wont> fill, <cant> get/getting ... lungs, breathing is not right/normal/ok/good, not enough air/oxygen,
    feel/feels/feeling like (i) (am) drowning, breath <wont> come, hurts to breath, <cant> inhale, <cant> lie flat,
    breathing/breath <is> heavy/short/noisy/tight/strained/off, hard time breathing/catching, losing breath,
    lose breath ... <unexplained>, oxygen/sats/saturation/spo ... <50-91>, blue around/round lips/mouth]
  effort: [
    hill/hills/hilly/uphill/uphills/climb/climbs/interval/intervals/sprint/sprints/sprinting/reps/tempo/fartlek/unfit/fitness/speedwork/altitude,
    out of shape, hard/fast effort/efforts/session/run/runs/pace/finish, push/pushing/pushed (pace/hard/it),
    run/running fast/faster/hard, as usual/always/expected, speed work, usual way, normal amount, <100-1600> s/m,
    repeats/kick, end of <run>/<5-10>/rep/reps, last <distance>]
  unexplained: [
    at rest, resting/sitting/lying/sofa/couch/unexplained, in bed, no reason, <sudden>, than usual/normal, not normal,
    never happened, hours later, <wont> settle/recover, on flat, flight/dizzy/lightheaded, <calf> ... <swollen>,
    <swollen> <calf>, hour/hours after/later, <comma>/and/but now]
  odd: [
    weird/weirdly/funny/odd/oddly/strange/strangely/wrong/off/different/abnormal/unusual/peculiar,
    not right/normal/himself/herself/myself/themselves]
  breath: [breath/breaths/breathing/inhale/inhaling]
  ribs: [rib/ribs/ribcage/breast/lung/lungs/thorax/torso/pec/pecs/diaphragm/boob/boobs/breasts/epigastric, upper body]
  someone: [
    he/she/husband/wife/friend/partner/mate/buddy/son/daughter/boyfriend/girlfriend/someone/somebody/guy/man/woman/lady/runner/clubmate/teammate/boy/girl,
    <relative>]
  ground: [ground/floor/pavement/sidewalk/road/path/grass/tarmac/deck/ditch/verge]
  foggy: [
    <confused>,
    foggy/fuzzy/dazed/spaced/spacey/forgetting/forgetful/sleepy/groggy/drowsiness/agitated/rambling/babbling/mumbling,
    out of it, feel/feeling/feels/seems/acting drunk, not with it]
  overheated: [heat/overheat*/boiling/roasting/marathon/ultra/ironman/race/litres/liters, <is> hot, burning hot/up]
  hard: [hard/solid/tense/taut/firm/rigid/shiny/stretched/wooden]
  mounting: [
    <severe>, keeps climbing/building/increasing/rising, worse by/every minute/hour, getting worse fast/quickly/rapidly,
    through roof, off charts/scale, <painkiller> ... <wont> touch*/help*/work*, <painkiller> ... nothing,
    never ... pain like]
  dark: [
    cola/coke/coca/pepsi/brown/brownish/browny/rust/rusty/guinness/maroon/burgundy/mahogany/cider/copper/reddish/treacle/molasses/gravy/soy/ale/stout/prune,
    root beer, dr pepper, iced/strong/black tea/coffee, like tea/coffee, red wine,
    port/blackcurrant/beetroot coloured/colored, almost/nearly black]
  living: [living/life/alive/existing, to live/exist]
  pressing: [bench/pushups/pressups/flyes, push/press ups, chest day/press/workout]
  despair: [
    point/pointless/hopeless/worthless/anymore/enough/goodbye/burden/depress*/tired/done/over/lined/saved/ready/tonight,
    cant cope/take/face/carry/go, give/giving/given up]
  failing: [
    <weak>, dead/limp/lifeless/drooping/droopy, stopped working/moving/responding,
    <wont> move/moving/work/working/respond/cooperate]
  mishap: [
    fell/fall/fallen/falling/tripped/slipped/twist/twisted/twisting/rolled/sprained/landed/stumbled/crash/crashed/accident/tackle/tackled/inversion/pothole/kerb/curb,
    went/gone over, turned ankle, rear ended, collision/collided/wreck/whiplash/wiped/stacked/decked,
    knocked over/down/off]
  vehicle: [car/van/truck/bus/lorry/vehicle/motorbike/motorcycle/taxi/suv/scooter/cyclist/bike/bicycle]
  pop: [rip/ripped/pop/popped/snap/snapped/bang/gunshot/twang/whip/ping, loud crack, elastic/rubber band, guitar string]
  limp: [limp/limping/limped/limps/hobbl*/crutch/crutches/antalgic, <cant> walk/walking, walking funny/weird/wonky]
  cant_stand: [
    <cant> put/bear/take/putting/bearing/place/hold (any/much/full/body) weight, <cant> weight bear/bearing,
    <cant> weightbear*, <cant> stand/step/walk/standing/walking on,
    <cant> walk/stand/walking (anymore/up) <pause>/and/now/since/after/because, <cant> walk/stand at all,
    <cant> take/walk/manage/do (more than) <1-4>/few/single/couple (of) step/steps, <cant> take step,
    non weight bearing, <wont> take/hold/bear (any) weight, <cant> get up, had to be carried, carried off/home,
    only hop/crawl, managed/manage (only) <1-3>/couple (of) step/steps,
    only (take/walk/manage) <1-3>/couple (of) step/steps, <cant> take/walk/manage more than step,
    <cant> put/get foot/leg/it down, <cant> put/get foot on ground/floor,
    <cant> take/walk/manage/do/go ... step/steps/paces <pause>/and/on/without/since, have/had to hop/crawl,
    hopping around/everywhere/about]
  night_pain: [
    <pain> ... at/during/through/all/every night, night/nighttime/nocturnal (time) <pain>,
    wakes/waking/woke/woken/keeps/keeping/kept me/him/them (up/awake) at/in/every/all/most night/nights,
    <pain> ... wakes/waking/keeps/keeping (me/him) up/awake, wakes/waking me, <cant> sleep ... <pain>,
    at night ... <pain>, <pain> ... in bed, keeps/keeping/kept me awake/up, <pain> ... overnight,
    <pain> ... (when) lying (down/still)]
  pregnant: [
    pregnant/pregnancy/preggo/preggers/preg/prego/trimester/gestation/gravida, <4-42> weeks along/gone, expecting baby,
    baby is due, i am expecting in/and/twins/<pause>, am expecting in/and, due in <1-30> weeks, <2-9> months along/gone,
    with child, baby bump, due date, <12-42> weeks and having/bleeding/leaking/getting/my, <12-42> weeks today,
    midwife/antenatal/prenatal, expecting first/second/third/twins/child]
  painkiller: [
    painkiller*/ibuprofen/paracetamol/naproxen/advil/tylenol/aleve/nurofen/nsaid/nsaids/aspirin/codeine/cocodamol/diclofenac/voltarol/voltaren/acetaminophen/motrin/brufen/tramadol,
    pain killer/killers/meds/relief/medication/pills, anti inflam*, antiinflam*, vitamin i]
  pills: [<painkiller>, pills/tablets/meds/medication/capsules]
  bone: [bone/shinbone/tibia/fibula/metatarsal*/navicular/sacrum/femur/bony]
  event: [race/marathon/half/ultra/triathlon/ironman/competition/event, <5-100> k]
  may_i: [
    can/could/should/may/shall/do i/we (still), ok/okay/safe/fine/alright/allowed/wise/good/bad (for me) to,
    ok/okay/alright if i, what/how about, am i able/ready to]
  long_ago: [
    year/years/yrs/months/decade/decades ago/back/earlier/previously, in/back (in) <1950-2024>,
    last year/spring/summer/autumn/winter/season, as kid/child/teen/teenager/baby, in past/childhood/school/college/uni,
    when i was <1-60>/younger/young/kid/child/pregnant, ages/long (time) ago]

  # Describing an injury
  of_ten: [slash/of/outof 10, out (of) 10, from 10]
  begins: [
    <pain>, starts/start/started/begins/began/comes/came/kicks/kicked/tightens/stiffens/appears/flares/sets/hits/shows,
    feel/notice it]
  early: [at/from start/beginning/outset, as soon as i start, first step/steps/<distance>]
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
    can only run/manage/do/jog, ease/back/eased/backed off pace, run/running less, <cant> run (as) far/fast/long,
    <cant> run more/further/longer/past, walk/walking breaks, slower pace, have/had to slow, drop/dropping/dropped pace,
    take/taking it easier, dial/dialled/dialed/scale/scaled back, keep/keeping/make/making runs/them/it short/shorter,
    half (usual/normal) distance/mileage, stop early, finish early, cut/cutting (<run>) in half, running slower/shorter,
    reduced <pause>, i ease/back off, ease up, slow right down, slow to walk/jog/shuffle]
  daily: [
    daily/everyday/normal life/activities/activity/stuff/things/tasks/living/routine,
    day to day (life/stuff/activities), every day life, work/job/chores/housework/shopping/life,
    kids/children/dressed/driving/cooking/cleaning]
  since: [for/past/last/been (<about>) (past/last), going on (for) (<about>)]
  other_sport: [
    cycle/cycling/bike/biking/ride/spin/spinning/swim/swimming/elliptical/crosstrain*/row/rowing/gym/yoga/pilates/weights/peloton/walk/walking/hike/hiking,
    cross train*, aqua jog*]

grammar:
  # `...` never skips over one of these. They cannot use `...` themselves.
  gap_stops: [
    <end>, but/though/although/however/whereas, no/not/never/without/denies, fine/ok/okay/normal, <leg_part>, chest]
  # A denial covers what comes next, across any bridge words.
  denial: [
    no/not/never/without/nil/zero/neither/nor/denies/denied/deny/denying, negative for, free of, no longer,
    ruled/rule out, not think/believe (that) it/this/i/there, doubt it, absence of, if i ever, in case of,
    worried about getting, avoid/prevent/avoiding/preventing, nothing like, none of, rather than]
  denial_after: [
    is/are/was/were/feels/feel/seems/looks (all/completely/totally/perfectly) fine/ok/okay/normal/alright/clear/intact/unremarkable <pause>/and/but/though/now/just/it/to,
    is/are/feels/feel (all/completely/totally/perfectly) fine/ok/okay - fine/ok/okay for/during/at/until/when/while/on/if,
    <pause> none/nope/negative/denied/absent <pause>, <question> no <pause>, (was/were/is/been) ruled out,
    has been ruled out, (is/are) absent]
  not_denial: [
    oh/hell/god/yes no, no idea/clue/reason/matter/wonder/doubt/joke/warning,
    not sure/only/just/know/certain/understand, not stop/help, can/could not, why not, never + like this/that,
    not had/felt + like this/that, never + this bad/much/severe/strong/badly, never + before/until/till/such,
    never been this, not had/felt/noticed + before/until/till,
    no chest/heart/face/<limb>/back/pee/urine/head is/was/has/feels/hurts/went/keeps/aches,
    no chest pain is/started/came, no pain is, <cant>/never/not ... without, not had/felt/been + this bad/severe]
  bridges: [
    any/have/has/had/having/got/get/getting/been/be/being/is/am/are/was/feel/feels/felt/feeling/noticed/notice/seen/see/hear/heard/experienced/experiencing/experience/report/reports/look/looks/seem,
    real/obvious/visible/noticeable/significant/major/actual/other/much/more/new/recent/associated/known/further/particularly/too/that/ever/unexplained/unusual/apparent,
    sign/signs/history/evidence/episodes/symptoms/kind/sort of, at all, had/have to, need to, making/make me,
    caused/cause/causing, <limb>, short/shortness/out of, trouble/difficulty/problems/issues (with)]
  # "No fever, swelling or chest pain" is denied as a whole, unless one of list_stops comes first.
  list_joins: [or/nor]
  list_stops: [
    <end>,
    and/but/just/only/though/although/however/except/yet/because/cos/since/now/then/when/if/whether/i/it/he/she/there/is/are/am/was/feels/hurts/keeps/cant/got/have/has/think/maybe/like/plus/also/apart]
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
      kill/killing/top/topping/hang/hanging/off/unalive/harm/harming/cutting/drown/shoot myself/himself/herself,
      kms <end> + want/gonna/going/might, self harm*, selfharm*,
      want/wanting/going/urge/urges/plan/planning/like/tempted/about/of (to) hurt/hurting/cut myself,
      hurt/cut/hurting/burn/burned myself on purpose, deliberately hurt/cut/hurting, end/ending/take/taking (own) life,
      end/ending it all, thinking/thought/thoughts/think about/of ending/dying/death,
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
      want to disappear, wish i was/were not here/alive/around/born, wish i (would/could) not wake,
      hope i (do) not wake, <cant> do this anymore + life/living/end/goodbye/dark, dark thoughts,
      do/doing something stupid/silly to myself, might/could do something stupid, burden to/on everyone/family,
      easier if i ... dead/gone/died/here, no/not ... way out, not be here/around (much) tomorrow/longer/anymore,
      take/taking/swallow all (of) <pills>, no/not ... will to live, lost will to live,
      hurt/hurting/harm myself + thoughts/thinking/urges, end myself, feel like dying + depress*/hopeless/low,
      give/giving/given up on life, no/not ... reason to (keep) go/going/carry on,
      <pills> ... lined/saved/counted/ready/front + <despair>, rope/noose/gun + <despair> - massage/skipping/jump,
      thinking/thought/thoughts/urge/imagine/imagining/tempted ... driving/crashing/jumping/stepping/walking/running/swerving into/off/out/from wall/traffic/tree/bridge/cliff/sea/river/building/lorry/truck/train/in,
      want/wish/need ... it all ... over/end/stop, want/wish everything (to/would) (be/was) over/end/stop,
      keeping/kept me alive + now/without,
      alive/living/exist/existing + pointless/hopeless/worthless/burden/anymore - hills,
      what is point + anything/any/life/anymore + of it/anything/life,
      if i ... died/dead/disappeared + care/miss/notice/better/easier/relief, world ... without me, <not> want to go on,
      <not> want to keep going/living + life/anymore, <cant> see future, have/made plan to end/die/kill,
      written/wrote (suicide) note + <despair>/sorry, said goodbyes, last message + goodbye/sorry,
      <not> be here/around + <despair>, <not> (feel) safe with/from/by myself, <cant> keep myself safe,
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
      if i not wake, been/keep/started hurting/burning/hitting/scratching myself - <run>/<limb>,
      hurt/hurting/cut/cutting/burn/burning myself + cope/numb/deserve/punish/relief,
      <wont>/no/what ... point/reason/reasons/purpose/desire/will ... <living>,
      <not> want/bothered/care ... <living> - daily/normal/everyday/with, why bother/keep/carry ... <living>,
      tired/sick/hate/done/enough (of/with) (being) <living>]
    harmless: [
      kill/killing myself on/in/at/with/doing (these/those/this/that) <effort>/<run>/gym,
      killing myself training/running/trying, kill/killing/killed myself laughing, nearly/almost kill/killing myself,
      suicide sprints/drills/runs/pace/hill, cutting myself slack/off/short, suicidal pace,
      want to die ... hill/hills/intervals/reps/embarrassment, <not> want to hurt myself,
      <not> want to wake up early/at/sore/with, <wont>/no/what ... daily/everyday/normal life, hate life ... <effort>,
      want to live at/in/on/near, life is good/great/busy, life (gets/got) in way]
  heart_lung:
    say: [
      <chest>, <pain>/<tight> ... <chest>, <chest> ... <pain>/<tight>, chestpain*/angina/stemi/pleuritic, heart attack,
      cardiac arrest, myocardial, heart ... <pain>/<tight>, <pain>/<tight> in/around/near/over heart/lung/lungs,
      lung/lungs (is/are) <pain>, pulmonary embol*, clot/clots in/on lung/lungs, collapsed lung, <cant_breathe>,
      <breathless>, <unexplained> + <breathless>,
      <pain> ... when/to/on/with/as/if (i) (take/taking) (deep/every/each) breath/breathing/breaths/inhale/inhaling/inspiration,
      breathing (in) hurts, <pain>/<tight> ... down/into/to/in (left) arm and jaw/neck,
      <pain>/<tight>/spreading/radiat* ... down/into left arm, <pain>/<tight>/spreading/radiat* ... jaw,
      jaw/arm ... <pain>/<tight>/<numb> + sweating/sweaty/clammy/nausea/nauseous/sweat,
      <pain> ... shoulder blades + tearing/ripping/<sudden>/clammy,
      indigestion/heartburn + clammy/sweating/sweaty/sweat/arm/jaw, band/belt/vice/vise ... ribs/ribcage,
      <tight> ... ribs/ribcage, elephant sitting, cough*/spit*/spat/hacking/hacked ... <blood>,
      <blood> ... cough*/phlegm/sputum/spit/mucus, phlegm/sputum/mucus ... <blood>/red/pink, cough* up ... red/pink,
      haemoptysis/hemoptysis, fainted/fainting/faints/syncop*/presyncop*/blackout/blackouts,
      pass/passed/passing/passes/black/blacked/blacking/blacks out, nearly/almost/to/gonna/might/will/i faint,
      keeled over, lost/losing/loss/lose (of) consciousness, everything/vision/it ... black <pause>/and/for,
      woke/came up/round/to on ground/floor/pavement/sidewalk/road/track/grass, lips/face/tongue ... blue/grey/gray,
      blue lips, cyanos*/cyanotic, asthma attack, inhaler ... <wont> help*/work*,
      <heart> ... racing/pounding/irregular/fluttering/skipping/hammering + <dizzy>/<breathless>,
      palpitation* + <dizzy>/<breathless>,
      <heart> ... racing/pounding/irregular/fluttering/hammering/crazy + <wont> slow/stop/settle/calm,
      <heart> ... <wont> slow, <heart> is (still) racing/fluttering/irregular ... now, having palpitations ... now,
      no pulse, heart (has) stopped, sitting/standing/sat/pressing/weight on ribs/ribcage/lungs/heart,
      left arm ... <pain>/<numb>/<tingling>/heavy - fell/fall/gym/elbow,
      <pain>/<numb>/<tingling> (in/down) left arm - fell/fall/gym/elbow, jaw ... <pain>/<tight>,
      cold sweat/sweats + <dizzy>/nausea/nauseous/sick/<pain>, grey/gray/ashen/pale + clammy/sweaty/sweating,
      <pain>/<tight> ... under/behind/beneath (left) breast/boob/ribs/pec + breath/breathing/sweating/arm/<dizzy>,
      everything/vision/world/lights ... dark/grey/gray/white/blank, lights went out, next thing i knew/remember/know,
      went/dropped/fell down + <not> remember, <not> remember falling/hitting/going/how, out cold,
      was out for ... seconds/minutes, came to/round ... people/ground/floor/ambulance,
      woke up ... people/paramedics/strangers, found me/him/myself (lying) on ground/floor/road/path,
      feel/feeling/felt faint, conked/flaked out, <heart> ... <150-260> + resting/sitting/sofa/couch/lying,
      <heart> ... <wont> come/go down,
      <heart> ... crazy/mad/nuts/haywire/weird/funny/jumping/thumping/erratic/skipped/raced + <dizzy>/<breathless>,
      heart is going to explode/burst, cpr/defib*,
      <breath> ... <odd>/<pain>/<tight>/harder/short/impossible/scary/panick*, <pain>/<tight> + <ribs> + <breath>,
      <pain>/<tight> + every/each time i <breath>, <tight>/weight/burning ... <ribs>, <ribs> ... <tight>,
      <pain> ... breast/thorax + arm/sweating/<dizzy>, <cant> ... <breath>, <wont> ... <breath> in,
      need/needs more air/oxygen, starved of/for air/oxygen, pink/red/bloody/rusty ... cough*/froth*/phlegm/sputum,
      <blood> + cough*, taste/tasting/spitting (of) blood + <breathless>,
      <heart> ... <160-280> + stopped/finished/ago/rest - max/zone/zones/average/avg,
      <heart> + <odd>/racing/pounding/flutter*/skip*/thump*/hammering/banging + <dizzy>/<breathless>/sweating/sweaty,
      <heart> ... <odd>/racing/pounding/flutter*/thump* + right now,
      <someone> ... <wont> move/moving/respond*/wake/waking <pause>/and/or/at,
      <someone> + not moving/breathing/responding/conscious/awake <pause>/and/or,
      <someone> (just) dropped/crumpled/slumped <pause>/at/to/and/on/over/like,
      <i> ... on <ground> + <not> remember/know, ended/woke (up) on <ground> + <dizzy>/remember/black,
      about to drop/collapse/keel, vision ... tunnel*/narrow*/closing/fading, tunnel vision,
      <pain>/<tight> + arm + jaw/neck/throat/teeth + sweating/sweaty/clammy/sick/nausea/nauseous/<dizzy>,
      tearing/ripping + <pain> + between shoulder*,
      <pain> ... between shoulder* + sweating/sweaty/sick/nausea/nauseous/<dizzy>,
      belt/band/vice/vise/fist/brick/bricks ... <ribs>,
      belt/band/vice/vise + <ribs> + sweat/sweating/sweaty/<dizzy>/sick/<tight>,
      <ribs> + <pain>/<tight>/burning + sweat/sweating/clammy/<dizzy>/nausea/nauseous,
      <breath> - <effort>/<fine>/stitch/run/running,
      inhaler/puffer/ventolin/albuterol + nothing/<wont>/useless/empty/worse,
      <ribs> + <pain>/<tight>/burning + <sweating>/<queasy>/<dizzy>/exertion, hit deck/floor/ground + <dizzy>/out,
      was/went out (for) (<about>) <few> seconds/minutes/secs - run/ran/running, <dizzy> + fell/dropped/floor/ground,
      <sweating> + <queasy> + arm/jaw/shoulder,
      <i>/<someone> <is> (<is>) blue/grey/gray/purple/ashen - feeling/feel/felt,
      turning/turned/going/gone blue - <limb>/toenail/bruise, <someone> (has/is/just) gone/went down,
      came to/round/around with/and/on/in/lying, not sure/know what happened + came/woke/<ground>,
      cant/not/can + <wont> (to) breath/breathing <fine>/normally/well, <cant> ... lungs/air,
      lungs ... <odd>/<tight>/<pain>/fire/full/fluid - <effort>, <heart> + <dizzy>/faint,
      <heart> + <wont> calm/slow/settle, mile minute + <heart>, vision/sight/eyes went/faded/blacked,
      i (just) dropped/crumpled/slumped <pause>/and/to/like,
      was gone/out/unconscious for half/few/couple/<1-60> (of) minute/minutes/seconds/second - run/ran/running,
      <pain>/<tight> + <pain>/<tight> in/across/on chest, <pain>/<tight> + chest (<is>) <pain>/<tight> - <pressing>,
      <tight> + <tight> chest - strap/belt/monitor,
      pass/passed/passing/black/blacked/blacking clean/right/straight/completely/totally out,
      just/now/today + <relative> (just) had heart attack - ago/last, <breath> without <pain>]
    harmless: [
      chest strap/straps/press/presses/day/workout/workouts/fly/flies/monitor/hrm/belt/rig/freezer/high/height/deep/up/out/pocket/hair/exercises/session/opener/stretch/xray/x/ct/radiograph/examination/exam/auscultation/light/torch,
      chest infection/cold/congestion, chest of drawers, <knee>/<leg>/chin/it/them (up) to/towards/toward/into chest,
      get/getting ... off chest, close to chest, strap/monitor/bra ... chest, train/trained/training chest,
      chest and back/arms/shoulders/triceps day/workout,
      <no>/denies/nothing (have/had/got/feel/felt) (any) <sensation> (<comma>) (or) (<sensation>) <in>/with chest,
      nothing (wrong) in/with chest, chest <not> <is>/<sensation>, <no> <sensation> with/when breathing,
      <no> trouble/difficulty/problem/problems/issues breathing, <breathless>/<cant_breathe> ... <effort>,
      <effort> ... <breathless>, <breathless> from/with laughing, breath ... through nose,
      heart rate ... <pain>/<tight>, heart set/sank/sinks, nearly/almost had heart attack,
      give/gave/giving me heart attack, pass/passed/passing out on/in sofa/couch/bed,
      pass/passed/passing out flyers/leaflets/medals/water/gels, <relative> had heart attack, sob story, to sob,
      nail/toenail/bruise/toe ... black, breathing exercise/exercises/technique/pattern/drills/rhythm,
      <breath> <is> <fine>, breathing <fine>/normally, chest <fine>, hold/holding breath, <cant> hold breath,
      stitch ... <breath> - <cant_breathe>, <breath> ... stitch - <cant_breathe>, <breath> ... <effort>,
      <effort> ... <breath> ... hard/heavy/harder/fast, bra ... <tight>, <tight> ... bra/vest/pack,
      <breath> deep/deeply/in/out + exercise/exercises/stretch - <pain>, should i <breath>, how (do) i/to <breath>,
      waste/save/under breath, breath of fresh, bad breath, breath away,
      faint <pain>/line/bruise/mark/click/twinge/tingle/pull, puffed up, chest ... sore/doms/stiff ... <pressing>,
      <pressing> ... chest ... sore/doms/stiff, <breathless> + unfit/beginner/fitness/deconditioned,
      <breathless> + i am new, <breathless> + out of shape,
      <breathless> + recover/recovered/recovers quickly/fast/in/within,
      black/blacked out calendar/diary/date/dates/curtains, chest ... chaf*/rash/sunburn*,
      chaf*/rubbing/rubs/sunburn* ... chest, faint hearted, chest <sensation> <pause> none/nope/negative/denied <pause>,
      chest <sensation> <question> no <pause>]
  collapse:
    say: [
      collapsed/collapse/collapsing/collapses, unconscious/unresponsive/comatose, <wont> wake (up),
      <cant> wake/rouse him/them/up, not responding <pause>/and, heatstroke/sunstroke/hyponatr*/hypotherm*/hypertherm*,
      heat/sun stroke/exhaustion, stroke/tia, disorient*/delirious/incoherent/hallucinat*,
      <i>/husband/wife/friend/partner/mate/son/daughter <is> (<is>) (increasingly/more) <confused>, <is> <confused> and,
      and <confused>, <confused> after/since, <sudden>/new/increasing/mild/with confusion, altered mental,
      acting strange/strangely/weird/drunk,
      <confused> + <vomit>/<headache>/<dizzy>/<fever>/stumbling/staggering/heat/sweating/marathon/jaundice*,
      <not> know/remember/recognise/recognize where/who <i> am/is/are/was, <not> know what day,
      <cant> remember ... name/finishing/home/where, <i> <is> not making (any) sense,
      talking nonsense/gibberish/rubbish, <cant> think/walk straight + heat/hot/<headache>/<vomit>/<dizzy>,
      stopped sweating, not sweating + hot/heat/<dizzy>, staggering + hot/heat/<dizzy>,
      temp/temperature ... <40-43>/<104-108>,
      <severe>/splitting/thunderclap/massive/pounding/crushing/explosive/<sudden> (onset) (of) <headache>,
      <headache> ... <severe>/splitting, head is splitting/exploding, <headache> + <vomit>, bad <headache> after/since,
      thunderclap, keep/keeps/kept/repeated/repeatedly/constant/constantly/persistent/continuous (on) <vomit>,
      <wont> stop <vomit>, <vomit> ... repeatedly/constantly/nonstop/times/again/twice/hours, <cant> keep ... down,
      <vomit> non stop, <vomit> since, <face> ~ droop*/lopsided/sagging/wonky/crooked/uneven/paralys*/paralyz*,
      <face> ... dropped/fallen/<numb>/<weak>, slur/slurs/slurred/slurring/aphasia/dysarthria/hemipar*/hemipleg*,
      speech/words/talking ... garbled/jumbled/wrong/funny/weird/strange/muddled/mixed/difficulty,
      <cant> speak/speaking/talk, <cant> get/find/finding/getting words, <cant> lift/raise/move/feel (<side>) arm,
      arm ... <weak>/limp/dead, <weak>/<numb> (in/of) (<side>) arm/face, arm <is> <numb>,
      <weak>/<numb> (<in>) 1/left/right side of body/face, <weak>/<numb> down/on 1 side,
      side of body/face ... <weak>/<numb>, left/right/1 sided <weak>, left/right/1 side <is> <weak>/<numb>,
      lost/loss/losing (of) vision/sight, double vision, seeing double, <cant> see (out) of/in/from ... eye, <is> blind,
      <sudden> ... blurred/blurry, not making (any) sense + <run>/heat/husband/wife/friend/partner/he/she,
      not know where/who, <cant> remember where/who/what ... am/live/day, <cant> think straight/clearly + <run>,
      out of it + <run>/heat, <cant> stand/walk straight, stumbling/staggering/wobbling around/about/like,
      words <wont> come, sound/sounds/sounding/talking (like) (i) (am) drunk, smile/mouth/face ... 1 side,
      half (of) face/body, <face> ... <wont> move*, arm <wont> move/work/lift*,
      arm and leg ... <weak>/<numb>/dead/heavy/<wont>, <weak>/<numb> (in) (<side>) arm and leg,
      drank/drunk/drinking ... water/litres/liters + <headache>/<confused>/puffy/bloated + nausea/nauseous/sick/<vomit>/<confused>,
      overheat* + <dizzy>/<vomit>/<confused>/shaking, skin ... hot and dry, head ... explode/exploded/exploding/burst,
      worst ... head, <vomit> all day/night/morning/afternoon/evening, hard/difficult to wake/rouse,
      <wont> respond*/answer* + he/she/husband/wife/friend, <wont> get up + he/she/husband/wife/friend,
      vision ... blurry/blurred/gone + <headache>/<dizzy>/<weak>/<numb>, jaundice* + <confused>,
      confusion/drowsiness/obtunded/stupor*,
      <foggy> + <overheated> + <headache>/<vomit>/<dizzy>/<someone>/nausea/nauseous/stumbling,
      <foggy> + <headache>/<vomit> + <run>, <headache> + <overheated> + nausea/nauseous/<dizzy>/puffy/bloated,
      saying/talking/speaking/acting/behaving/sounds/sounding ... <odd>/nonsense/gibberish/drunk + <someone>,
      <someone> <is> not himself/herself, <someone> ... not recogni*, <not> recogni* me/anyone/people,
      keeps asking/repeating + <someone>, <cant> remember + <overheated>/<headache>, speech/smile/face/mouth ... <odd>,
      words ... <wont> come/coming/make, tongue ... thick/<numb>, hand/arm ... <wont> grip/work/move/lift/hold,
      <cant> grip/use (<side>) hand/arm, <side> arm/hand + <weak>/<numb>/dead/clumsy + leg/face/speech/eye/vision,
      whole left/right side ... <weak>/<numb>/dead/heavy/<tingling>, eye/vision/sight ... gone/dark/curtain/blind,
      <sudden> + <dizzy> + balance/<vomit>/stand, <cant> stay awake/upright, keeps falling over/asleep + <someone>,
      legs gave/went + <overheated> + <foggy>/<dizzy>, nothing looks/seems familiar,
      <cant> work/figure out ... home/where, <cant> find way home, forgot/forgotten/forget ... name/address/live,
      lost memory/time, memory ... blank/gone/gap, amnesia, <headache> + <sudden>, <cant> read/understand ... <sudden>,
      room ... spinning + <vomit>/<cant>, head ... split/splitting/axe/hammer/sledgehammer/exploding/bursting,
      talking/speaking rubbish/garbage/crap + <someone>, <not> no/know were/where i am,
      speech ... slow/thick/off/unclear/mumbl*/affected, arm ... hanging/drooping/dropping/drift*,
      <not> understand what ... saying + <someone>, <foggy> + <overheated> + <cant> walk/stand/think/see/focus,
      <cant> walk in (straight) line, <face>/arm/hand/tongue ... <failing>,
      <cant>/<wont> move/feel/control/close ... <face>/arm/tongue/eye,
      <someone> + not answering/responding/talking/reacting/waking (to) me/us/<pause>,
      <someone> <is> floppy/limp/lifeless/rigid/slumped, left/right side ... <failing>,
      pupil/pupils ... bigger/uneven/different/dilated]
    harmless: [
      arch/arches/<knee>/<ankle>/<foot>/hip/form/plan/plans (<is>) collaps*,
      collaps* arch/arches/inward/inwards/in <pause>, collaps* arch/arches/inward/inwards,
      collaps* on/onto/into sofa/couch/bed, breast/back/swim/swimming/pedal/butterfly/crawl/every/each stroke,
      stroke of luck/genius, stroke rate/it, <relative> had stroke,
      <confused> about/by/whether/what/which/why/how/over/if/here, <confused> as to,
      <confused> ... plan/app/bot/instructions/exercise/exercises/advice/question/buttons/should,
      <cant> speak/talk english/now/right/to/for/spanish/at/during/while/on,
      <cant> keep pace/heel/weight/<heart>/<swollen> ... down, outside/air temp/temperature,
      temp/temperature ... outside/out, arm day, sorry for confusion, confusion about/over/with/on, any confusion,
      <cant>/to/lets/i/must face, face it/plant/mask/wash, arm/arms ... gym/weights/pushups/swimming]
  cauda_equina:
    say: [
      cauda, <numb>/<tingling> ... <saddle>, <saddle> ... <numb>/<tingling>,
      <saddle> ... feels/feel/felt dead/odd/strange/weird/different/funny + <back>,
      <cant> feel ... <urine>/bladder/toilet/poo/bowel/bowels, <cant> tell when/if ... <urine>/bladder/toilet/go/poo,
      incontinen*, urinary/urine retention, retention of urine,
      <cant>/<wont> (go) (to/for) pee/wee/piss/urinate/urinating/peeing/weeing/void/voiding,
      <cant> pass/passing/start/starting/hold/holding/control/controlling/empty/emptying/make ... <urine>/bladder/bowel/bowels/water/poo/poop/stool,
      not (been) (able to) peed/weed/urinated/pee/wee, not passed (any) urine/water,
      lost/losing/loss/lose/no (of) control ... bladder/bowel/bowels/<urine>,
      lost/losing/loss/lose/no (of) bladder/bowel, bladder/bowel/bowels ... <wont> empty/work/working,
      wet/wetting/soiled/soiling/peed/peeing/pissed/pissing/pooed/pooped/shat/messed myself/himself/herself/bed/pants/underwear/trousers,
      leak*/dribbl* (of) <urine>/poo/stool/faeces/feces, <urine> ... leak*/dribbl*, <urine> ... <wont> come,
      nothing comes out, <urine> without knowing/realising/realizing/noticing/feeling,
      bladder/bowel/bowels/erection/erections/erectile/impotent/leaking/accidents + <back>,
      <cant> ... toilet/loo/bathroom/orgasm + <back>, <numb> ... sex,
      <numb>/<tingling>/<weak>/shooting/shoots/sciatica/electric/radiat* ... <both_legs>,
      <both_legs> ... <numb>/<tingling>/<weak>/shooting/buckling, bilateral sciatica, down <both_legs> + <back>,
      <both_legs> + back/lumbar/spine (<is>) <pain>, <both_legs> + <pain> in (lower) back,
      legs ... <numb>/<weak>/<tingling>/buckling/jelly + <back>, <cant> feel/move legs,
      legs ... giving/gave way/out + <back>, <cant>/<wont> ... <toilet> + <back>,
      <cant>/<wont>/weak/slow ... flow/stream + <toilet>, <cant> go/went + bladder,
      bladder ... full/bursting + nothing/<wont>, strain*/push/force to pee/wee/urinate,
      <not> feel/know/notice/realise/realize ... <urine>/bladder, <no> urge/sensation ... <toilet>/go,
      <no> control ... <toilet>/poo/bowels, had accident/accidents + <toilet>/pants/underwear,
      <not> make it to toilet/loo/bathroom + <back>, legs ... <not> belong, legs ... <wont> work/move/hold + <back>,
      sciatica (on/in/down) both, sciatica + <both_legs>, <cant> get (it) up/hard/erection + <back>,
      <saddle> ... dead/asleep/anaesthetic/novocaine + <back>, where i sit ... <numb>, <numb> ... where i sit,
      <numb> ... bike seat, not been for/to wee/pee ... hours/since/day,
      dribbl*/leak*/wet/wetting/soiled/soiling/catheter + <back>,
      <toilet>/poo/poop/bowel/bowels + <back> + <odd>/<cant>/<numb>/control/trouble/change/changed/changes/urge,
      <saddle> + <back> + <numb>/<tingling>/frozen, toilet/loo paper/roll ... <odd>/frozen/nothing,
      wipe/wiping ... <odd>/frozen/nothing,
      left + right ... too/also/well + <back> + leg + shoot*/<numb>/<tingling>/<weak>/down,
      right + left ... too/also/well + <back> + leg + shoot*/<numb>/<tingling>/<weak>/down,
      other leg/side/1 + <back> + now + shoot*/<numb>/<tingling>/<weak>/sciatica,
      sex/sexual/ejaculat* + <back> + <numb>/<cant>/<odd>/dysfunction/feel, <cant> ... micturi*,
      <urine> + nothing happens/comes/happening/came/coming, <urine> + only few drops, <urine> + <cant> go <pause>,
      <saddle> + <back> + <odd>, <urine> ... alone/itself/involuntar*/uncontroll*, <urine> ... on (it is) own,
      <urine> + <back> + comes/goes/coming out, <both_legs> ... <failing>, legs ... <failing> + <back>,
      <toilet> + <back> + no idea/warning/urge/feeling/sense, <toilet> + <back> + <not> know/tell/feel/sense]
    harmless: [
      <numb> ... from/on/after bike/cycling/sitting/cold, wet/wetting/peed/pissed/pissing myself laughing,
      hydration/water bladder,
      bladder/bowel/bowels (and/or/slash) (bladder/bowel/bowels) (function/control/habits) (is/are) (all/both/working) <fine>/normally,
      normal bladder/bowel (and/or) (bladder/bowel),
      <no>/denies (any) change/changes/problem/problems/issues/trouble/loss/difficulty (in/to/with/of) bladder/bowel/<urine> (or/and) (bladder/bowel),
      <no>/denies (any) bladder/bowel/urinary (or/and/slash) (bladder/bowel/faecal/fecal) (incontinen*),
      irritable bowel, balls of feet/foot, <cant> feel legs ... lol/haha]
  accident:
    say: [
      hit/struck/knocked/clipped/mowed (down/over/off) by <vehicle>, <vehicle> hit/struck/knocked/clipped me/him/them,
      <vehicle> ran/crashed into/over, got/was/been run over,
      car/road/traffic/motorbike/motorcycle/vehicle accident/crash/collision,
      fell/fall/fallen ... ladder/roof/height/cliff/horse/ravine/balcony/wall,
      fell/fall/fallen (from) <2-99> metres/meters/m/feet/ft,
      fell/fall/fallen/crash/crashed/accident/thrown + <back>/neck,
      landed/fell (hard/flat/heavily) on/onto back/neck/spine/tailbone, came off bike + <back>/neck,
      deform*/misshapen/dislocat*, bone ... sticking/poking/protruding/showing/through/visible/exposed, see bone,
      open/compound fracture, wrong/funny/weird/odd/strange/unnatural/awkward angle,
      pointing/facing/bent/bending/points (in/at) wrong/sideways/backwards, <limb> ... out of place/socket/shape,
      <limb>/arm/wrist looks/is crooked/bent/wonky + <mishap>,
      <foot>/<leg> ... cold + <foot>/<leg> ... <numb>/pale/white/blue/grey/mottled,
      cold ... <foot>/<leg> + <numb>/pale/blue/mottled, <foot>/<leg> <is> blue/white/grey/mottled, pulseless,
      cant find/feel ... pulse, <vehicle> ... hit/knocked/clipped/struck me, bone ... out of skin/leg,
      <limb> ... facing/pointing ... wrong/sideways/backwards, <limb> ... bent ... should not,
      <limb> ... not (right) shape, <limb> ... wrong shape/place/way, kneecap ... side of leg/knee,
      <knee>/hip/shoulder ... popped out, <foot> ... hanging/dangling,
      <foot>/<leg> ... ice/icy/freezing + <numb>/pale/white/blue, toes ... blue/purple/white + <numb>/cold,
      thrown off/from/over bike/horse/handlebars, over handlebars, over bonnet/hood/windscreen/windshield,
      car/van/truck/bus/lorry/driver/motorbike/taxi/suv + hit/struck/knocked/clipped/threw/thrown/smashed/slammed/collided ... me/him/us,
      car/van/truck/bus/lorry/driver ... backed/reversed/drove/ploughed/plowed/pulled into,
      fell/fall/fallen/dropped ... <2-99> metres/meters/m/feet/ft/storeys/stories,
      <mishap> + <cant> move <pause>/at/and,
      fell/fallen/tumbled (down/off) ... ravine/embankment/gully/ledge/bridge/rocks/mountain,
      <limb> ... <30-180> degrees + should/<mishap>,
      poking/sticking/pushing/coming/came/come/protruding (out) through/of skin,
      something ... poking/sticking out + <mishap>, <limb> ... where it should not, <limb> ... not where it should,
      <limb> ... twisted/turned/facing/rotated round/around/backwards/sideways,
      <limb>/arm looks ... wrong/crooked/bent/mangled, bend/bent/bending where, extra joint, mangled/impaled,
      <foot>/<leg> + cold/icy + <numb> + pale/white/blue/grey/gray/purple/colour/color, <foot> ... cold + <cant> feel,
      knocked/hit/struck/thrown/flattened ... by <vehicle>, rear ended, t boned, car wreck/smash,
      <mishap> + neck + <pain>/<numb>/<tingling>, collision/wreck/whiplash + <back>,
      <leg>/<shin>/<thigh>/arm/<ankle>/wrist <is> (visibly/clearly) bent/crooked/wonky/sideways/backwards,
      <limb> ... bent in middle/half, horrible/horrid/nasty/sickening/bad/impossible/scary/crazy/<odd> angle,
      <limb> ... at ... angle + <mishap>, bone ... moved/shifted/displaced/bulging/tenting,
      bump/lump/step/kink + bone + <mishap>, <foot>/<leg> + no colour/color + cold, <foot>/<leg> ... stone/ice cold,
      <foot>/<leg> ... bloodless/waxy/lifeless,
      <limb> ... facing/pointing/turned/twisted/sticking outwards/inwards/out/outward/inward + <mishap> + should/wrong/not,
      <limb> ... sticking/poking/jutting/bulging out + <mishap>/sideways/side/<odd>, <leg> ... shorter + <mishap>,
      <foot>/<leg> ... purple/blue/white/grey/gray/pale/mottled + cold/icy/freezing - toenail/nail/weather/winter,
      <limb> ... sideways/backwards + sticking/pointing/facing/bent, <limb> has/got/with bend/kink/curve,
      bend/kink in (<side>) <shin>/<leg>/arm]
    harmless: [
      feel/feels/felt/feeling like/as ... hit/run ... <vehicle>/over, like (i) (have/was/got) (been) hit/run by/over,
      nearly/almost (got) hit/run, landed ... angle, cold weather/day/morning/outside/water/pack/compress, in cold,
      haglund* deform*, fell/fall asleep/behind/apart, last/this/in fall, by accident, black and blue, fell off wagon,
      bent (inwards/inward/in/out) when/while, <knee>/<leg> is bent - <mishap>/middle/half,
      freezing out/outside/weather, crashed out/after/hard - <vehicle>/<pain>]
  compartment:
    say: [
      acute compartment, compartment syndrome - chronic/exertional/cecs,
      <muscle> ... rock/wood/stone/drum/brick/board/concrete + <severe>/<numb>/<tingling>/worse - every/each run,
      rock hard + <muscle> + <severe>/<numb>/<tingling>/worse - every/each run,
      <severe> + <muscle> + <tight>/tense/hard/firm/bursting/burst/explode + <numb>/<tingling>/<weak>/shiny/stretch*/<sudden>/<swollen> - gone/eases/settles,
      <severe> + <muscle> + <numb> - <back>, <severe> + <muscle> + <cant> move/wiggle/lift toes/foot,
      tense/shiny + <muscle> + <swollen>/<numb>/<severe>,
      burst/explode/bursting + <muscle> + <numb>/<tingling>/<severe> - stop/rest/resting, out of proportion,
      <painkiller> ... <wont> touch* + <tight>/hard + <muscle>,
      <hard> + <muscle> + <mounting> + <swollen>/<numb>/<tingling>/<tight>,
      <muscle> ... <hard> + <swollen> + <numb>/<tingling>,
      <muscle> + <mounting> + <tingling> + <tight>/<swollen> - <back>,
      <muscle> + <severe> + <sudden> + <tight>/<weak>/<hard>,
      <muscle> + <mounting> + burst/explode/split/bursting/exploding]
    harmless: [worst <is>/at/on/when/in/after, at worst]
  rhabdomyolysis:
    say: [
      rhabdo*/myoglobin*,
      <urine> ... cola/coke/coca/pepsi/tea/coffee/brown/brownish/black/dark/darker/red/rust/rusty/guinness/maroon/burgundy/soy/root/mahogany/bloody/wine,
      cola/coke/pepsi/tea/coffee/rust (coloured/colored/colour/color/like) <urine>,
      brown/brownish/black/dark/red/rusty/bloody (coloured/colored) <urine>, <blood> in <urine>, <urine> blood,
      haematuria/hematuria, colour/color of cola/coke/coca/pepsi/tea/coffee/guinness + <urine>/toilet/loo/bathroom,
      like/is/was (dark) cola/coke/pepsi/guinness/brown + <urine>/toilet/loo/bathroom,
      colour/color/coloured/colored/shade of/like (strong/black/iced/dark/flat) cola/coke/coca/pepsi/tea/coffee/guinness/rust/gravy + <toilet>,
      cola/coke/pepsi/tea/coffee coloured/colored, toilet/bowl/loo ... brown/cola/coke/dark, <urine> ... dr pepper,
      <urine> ... gravy/chocolate/muddy/mud/treacle/molasses, dark/very brown + <urine>,
      barely/hardly/stopped peeing/weeing/urinating + <muscle>, <dark> + <urine>,
      <dark> + toilet/loo/bathroom/bowl - drank/drink/drinking, <urine> ... <odd> colour/color + <muscle>,
      passing/passed ... <dark> water, water ... <dark> + <muscle>, <urine> ... darker than]
    harmless: [
      <urine> ... dark/darker yellow, dark yellow <urine>, <urine> ... after/drinking/drink tea/coffee/coke,
      wee <pain>/niggle/run/jog]
  infection_fever:
    say: [
      <fever> + <swollen>/<red>/pus/infected/oozing, <fever> + <limb>/joint/it ... <hot>,
      <fever> + <hot> (and) (<pain>) (<side>) <limb>/joint, <fever> + <back> + <pain>,
      <fever> + <knee>/hip/joint + <cant> move/bend/walk/stand, sepsis/septic/septicaemia/septicemia/necroti*,
      red streak/streaks/line/lines, redness ... spreading fast/quickly/rapidly,
      <is> unwell/ill + <hot> + <swollen> + <red>, <38-42>/<100-106> c/f/degrees/celsius + <swollen> + <hot>/<red>,
      sweats/sweating/shaking/shakes + <hot> + <swollen> + <red>, <fever> + on fire,
      <fever> + wound/cut/blister/graze/incision]
    harmless: [hay/marathon/cabin/race fever, fever pitch]
  pregnancy:
    say: [
      <blood>/spotting/contraction/contractions/tightenings/gush/gushing/leaking/leak/trickle/trickling/labour/labor + <pregnant>,
      fluid + <pregnant> + losing/lost/loss/coming/running/wet, waters (have/has/just) broke/broken/breaking/gone/went,
      water (has/just) broke/broken, cramp*/<pain> ... <belly>/bump + <pregnant>,
      <belly>/bump/pelvic ... cramp*/<pain>/<tight> + <pregnant>, cramping + <pregnant> - <calf>/<leg>/<foot>,
      baby ... not/stopped moving/moved/kicking, not felt baby, baby ... moving less, miscarrying/ectopic/preeclampsia,
      having miscarriage/contractions, <pregnant> + knickers/underwear/pants ... wet/soaked/red/damp,
      <pregnant> + fluid/discharge/clots, <pregnant> + <mishap> ... bump/<belly>, tightening* + <pregnant>/bump,
      <blood>/spotting + bump, postpartum + heavy <blood>, <pregnant> + <belly>/bump/womb/uterus ... hard/tightening,
      <pregnant> + every few/<2-20> minutes + <pain>/cramp*/<tight>/hard,
      <pregnant> + wet/soaked/dripping/trickl*/gush*/pink/staining - rain/sweat,
      <pregnant> + baby ... quiet/moving/movements/kicks + not/less/fewer/reduced/stopped/quiet,
      <pregnant> + period like, <pregnant> + period pain/pains/cramps, contractions/tightenings + <12-42> weeks,
      cramp/cramps/cramping + <pregnant> - <calf>/<leg>/<foot>/<thigh>, baby ... <not> kick*/move*/moving,
      <cant> feel baby, <pregnant> + passed/passing/lost/losing (<few>) clot/clots/tissue/fluid/water/plug]
    harmless: [blood pressure/test/tests/sugar/work]
  emergency:
    say: [
      anaphyla*/epipen, epi pen, throat/tongue/lips/lip/face/airway/mouth ... <swollen>/closing/closed,
      throat ... <tight>, <swollen> (of/in) throat/tongue/lips/lip/face, <cant> swallow/swallowing,
      <severe>/bad allergic, allergic reaction + <dizzy>/hives/<vomit>, hives/stung + <dizzy>/<vomit>, stridor,
      seizure/seizures/convuls*, having/had fit, is/was/started fitting <pause>/and/on, shaking/jerking uncontrollably,
      foaming at mouth, eyes rolled back, <blood> ... <wont> stop*, <wont> stop ... <blood>,
      <blood> ... heavily/badly/everywhere/lot/lots/loads/profusely/pouring/gushing/spurting/pumping/soaking/soaked,
      heavy/<severe>/uncontrolled/massive <blood>, lot/lots/loads/much/pool (of) blood,
      pouring/gushing/spurting (with) blood, deep/gaping cut/wound/gash/laceration, stabbed, been/got shot <pause>,
      <vomit> ... <blood>, <blood> in vomit/sick, haematemesis/hematemesis/melaena/melena, coffee grounds,
      black/tarry/bloody (tarry/sticky) stool/stools/poo/poop/diarrh*,
      stool/stools/poo/poop/diarrh* ... black/tar/tarry/<blood>, overdos*/poisoned/poisoning,
      took/taken/taking/swallowed/had (way/far) too many/much (of) (sleeping) <pills>,
      took/taken/swallowed <10-199> (of) (sleeping) <pills>,
      took/taken/swallowed (whole/entire/full/half) pack/packet/box/bottle of (sleeping) <pills>,
      took/taken/swallowed all (of) (sleeping) <pills>, swallowed/drank bleach/poison/antifreeze,
      snake/adder/rattlesnake/viper + bite/bitten/<limb>, snakebite, struck/hit by lightning, electrocuted,
      hit/banged/smacked/cracked/bashed/knocked/bumped/whacked/struck/smashed/split head,
      head/brain injury/trauma/wound/bleed, head hit/smacked/struck, landed/blow on/to head, concuss*,
      knocked (myself) out, <cant> move neck,
      <severe>/<sudden> (<sudden>/onset/sharp/cramping) (of) (<side>) (<side>) (sided) <belly>, <belly> ... <severe>,
      <severe> ... <pain> ... <belly>, <belly> ... rigid/guarding,
      <belly> ... <pain> + <fever>/<vomit>/guarding/rebound/writhing,
      <pain> ... <belly> + <fever>/<vomit>/guarding/rebound/writhing, doubled over + <belly>,
      appendicitis/peritonitis/aneurysm/torsion/ketoacidosis, <pain> ... lower right (side) (of) <belly>,
      testicle/testicles/testicular/scrotum/scrotal + <severe>/<sudden>/<swollen>, meningitis/meningococcal,
      stiff neck + <fever>/photophobia/rash, neck ... stiff/stiffness/rigid* + <fever>/photophobia/rash,
      photophobia + <fever>/<headache>, light/lights hurt/hurts + <fever>/<headache>, <fever> + rash/petechia*/purpur*,
      rash/spots ... <wont> fade/blanch/disappear, non blanching, <fever> + <severe> <headache>,
      <fever> + malaria/mosquito/mosquitoes/tropical/africa/chemo*, lockjaw/trismus/tetanus + spasm/spasms/jaw/stiff,
      <cant> open mouth/jaw, blood sugar ... dangerously/crashed/crashing, hypoglyc*,
      call/need/called/calling/send/get ambulance, call/dial/calling/ring 999/911/112, this/it is (medical) emergency,
      medical emergency, think/am i am dying <pause>/help, <end> emergency <pause>,
      cut/gash/split ... head/scalp/forehead, head ... <blood>,
      head on/against ground/kerb/curb/rock/pavement/concrete/road/branch,
      <blood> ... through bandage/towel/sock/dressing, hives/welts ... all over + <dizzy>/throat/<swollen>/breath,
      whole body ... shaking/jerking, <pills> ... more than i should, handful of <pills>,
      whole/entire pack/packet/box/bottle/strip + <pills>, <belly> ... hard as,
      <belly> ... <pain> + <cant> stand/move/straighten, <belly> is killing + <vomit>/<fever>/hours,
      bitten/bite + <swollen> + <dizzy>/<vomit>, <blood> from ear/ears/rectum/bum, <end> help (me) <end> + dying,
      throat/tongue/airway ... narrow*/thick/blocked/shut/shutting/huge/bigger/fat,
      hives/welts/stung/sting/allergic/allergy + throat/tongue/lips/wheez*/faint,
      twitching/jerking/shaking/fitting/thrashing + <someone> + <ground>/eyes/foam*/froth*,
      <blood> + soak*/pouring/gushing/spurting/pumping/squirting/tourniquet,
      <blood> + <wont> stop/stopping/slow + cut/gash/wound/pressure,
      head + <mishap> + <foggy>/<vomit>/<dizzy>/<blood>/sick,
      took/taken/swallowed ... <15-199> + <pills> - mg/minutes/days/hours/k, <belly> + <pain> + <mounting>/<sudden>,
      fever/febrile + neck + <headache>,
      sting/stung/bee/wasp/hornet/nuts/peanut/peanuts + face/eyes/<dizzy> + <swollen>, <fever> + rigors,
      <fever> + returned/back/returning from + travel*/trip/abroad/prophylaxis/nigeria/ghana/kenya/india/asia,
      took/taken/swallowed/had/downed/necked (<about>) <10-199> (of) <pills>,
      double/triple/treble/<3-20> (times) (max/maximum/normal/recommended/usual) dose,
      more than (max/maximum/recommended) dose, od/oded/oding, <pain> ... <belly> + <cant> move/stand/straighten/walk,
      <pain> ... <belly> ... <severe>, having allergic reaction, allergic reaction + <swollen>/breath/throat/now,
      eyes ... <swollen> shut,
      took/taken/swallowed/had/downed/necked load/loads/lot/lots/bunch/ton/tons/pile/heap/dozens/stack of (sleeping) <pills> - over/lately/weeks,
      bleeding/bleed/bleeds + <wont> stop/stopping]
    harmless: [
      food poisoning, shoe/shoes/good/bad/bike fit, hit head on pillow, head hit pillow, nail on head, knocked out of,
      blood blister/blisters/test/tests/pressure/flow/work, like/if ... stabbed, being stabbed, heat/sweat/nappy rash,
      hay fever]

  clot:
    say: [
      dvt/thrombosis/thrombophlebitis/phlebitis, (blood) clot/clots, <calf>/leg ... <swollen>/<bigger>,
      <swollen> (and) (<pain>/<hot>/<red>/<tight>) (and) (<pain>/<hot>/<red>) (<in>) (<side>) (<side>) <calf>/leg,
      <swollen>/<bigger> + <calf> - <knee>/<ankle>/<foot>, <calf> ... bigger/larger/fatter/thicker,
      <calf> ... <hot>/<red>, <hot>/<red> (and) (<pain>) (<side>) <calf>,
      <calf> + <pain>/<tight>/cramp* + flight/flew/flying/plane/postpartum/contraceptive/hrt/bedbound/immobil*,
      <calf> + <pain> + after/since/recent ... surgery/operation, thigh ... <swollen> + <hot>/<red>/flight,
      vein ... hard/<hot>/<red>/<pain>, pitting, legs ... <swollen> + 1 side, lower legs ... <swollen>,
      <calf> + shiny/purple/discolo*/dusky,
      <calf>/leg + than (other/left/right) + bigger/larger/fatter/thicker/warmer/wider/hotter/redder/size,
      sock/socks/trousers/jeans/boot + <tight>/mark/dent/digs + <calf>/leg + 1/side/only, <calf> + <pain> + on pill,
      <calf> + <pain> + long drive/journey/haul/coach, <calf> + <hot> + touch/<red>]
    harmless: [
      warm/warmed/warming up, warms up, hot/warm bath/shower/water/day/weather/pack/outside/tub/compress,
      <swollen> (in/of/at/around/round/on) (<side>) <knee>/<ankle>/<foot>]
  infection:
    say: [
      infected/cellulitis/abscess/pus/oozing, <limb>/joint/wound/skin infection, <hot> + <red> + <swollen>/<limb>/joint,
      <hot> + <swollen> + <limb>/joint, <red> + <swollen> + <limb>/joint, <limb>/joint ... <hot> to touch,
      <red> ... spreading, gunk/weeping/discharge/festering/smelly + blister/cut/wound/graze/scrape,
      blister/cut/wound/graze/scrape + <hot> + <red>/<swollen>/skin, redness ... bigger/growing/worse,
      blister/cut/wound/graze/scrape/bite + yellow/green/<red>/<hot> + <swollen>/<pain>/<red>/throbbing,
      <joint> ... <hot> + <swollen>/<red>]
    harmless: [
      warm up/down,
      hot/warm bath/shower/water/day/days/weather/pack/outside/out/tub/compress/run/race/yoga/morning/evening/spot,
      red flag/flags/shoes/light/zone/face, <is> angry <pause>, was hot/warm today/yesterday]
  fracture:
    say: [
      <cant_stand> + <mishap>/<pop>/crack/<swollen>, <cant> put/bear/take/putting/bearing (any) weight,
      <cant> weight bear/bearing, <cant> weightbear*, non weight bearing,
      <cant> take/walk/manage (more than) <1-4>/single step/steps, <wont> take/hold/bear (any) weight,
      broken/broke/fractured (<side>) <limb>/bone/<bone>/wrist/arm/something,
      <limb>/it/bone/something ... broken/fractured, broken/fractured it, fracture - stress/hairline,
      heard/felt (loud) crack/crunch + <mishap>/<swollen>]
    harmless: [
      broken/broke in/down/up/record/pb/pr/sleep/shoes/link/button,
      link/button/video/app/bot/watch/it is broken + link/button/video/app/bot/watch]
  rupture:
    say: [
      ruptur*,
      heard/felt/hear/feel/with/was/loud/audible/sudden/big/went (loud/sudden/sharp/big/audible/massive/distinct) (it/something) (go) <pop>,
      <limb>/something/tendon/it (just/suddenly) snapped/popped, snapped <limb>/tendon,
      <pop> in/at/from (back of) (<side>) <limb>, popping sound/sensation/noise + <sudden>/<mishap>/bruis*,
      like/thought/if/though ... kicked/shot/whacked, someone/somebody (had) kicked/hit/shot,
      kicked in/from back/behind/<calf>/<ankle>/heel, like kick, <cant> ... tiptoe*/tippy, <cant> ... tip toe/toes,
      <cant> stand/rise/go/get/raise/push/lift (up) on/onto toes, <cant> push off,
      <cant> do (single) (leg) heel/calf raise,
      gap/dent/divot/dip/hole in/above (<side>) <calf>/<ankle>/tendon/<thigh>/muscle/heel,
      tore/torn (<side>) achilles/tendon, <hamstring>/<buttock> + huge/massive/big/large/extensive bruis*,
      cipro*/levofloxacin/levaquin/moxifloxacin/ofloxacin/fluoroquinolone*/quinolone*/prednis*/steroid/steroids/corticosteroid* + tendon/tendons/achilles/heel/<calf>/tendinitis/tendonitis,
      antibiotic/antibiotics + tendon/achilles, <pop> + achilles/tendon/<calf>/<hamstring> - <knee>,
      thought/like/if ... hit/kicked/struck/thrown/threw ... <calf>/achilles/heel/<ankle>/<leg>,
      <calf>/achilles + nobody/nothing/noone (was) there, <calf>/achilles + no 1 (was) there,
      foot ... floppy + achilles/<calf>, muscle ... bunched/rolled/balled up,
      gap/dent/divot + achilles/tendon/<calf>/<hamstring>, achilles/tendon has/is gone <pause>,
      <pop> + <ankle>/heel/<thigh>/<buttock> + <sudden>/felt/heard/like/bruis*,
      who/what/someone/somebody/something ... hit/kicked/whacked/struck/shot ... <calf>/achilles/heel/<ankle>/<leg>,
      whod hit/kicked, turned/looked round/around/behind + <calf>/achilles/heel/<ankle>,
      <cant> ... toes + <calf>/achilles, no push/power + <calf>/achilles, <hamstring>/<buttock> + black and blue,
      <hamstring>/<buttock> + bruis* + <sudden>/felt/sprint*,
      someone/somebody/something (had/has/just) booted/stamped/stood/trod/smacked/whacked/struck,
      nobody/noone (was) behind/there/near + <calf>/achilles/heel/<ankle>,
      no 1 (was) behind/there/near + <calf>/achilles/heel/<ankle>]
    harmless: [
      pop/popped in/into/to/out/round/over ... shop/shops/clinic/see/gym/run, blister (just) popped, popped blister,
      ruptured disc/eardrum]
  locked_knee:
    say: [
      <knee>/it ... locked/locking/locks/stuck/jammed + <knee>, locked (<side>) <knee>,
      <wont> (fully/completely) straighten*/extend/unbend + <knee>/<leg>, <wont> go/get ... straight + <knee>,
      stuck bent, giving/gave/gives/give way/out + <knee>, buckl*/unstable/instability + <knee>,
      <knee> + <swollen> + twist/twisted/twisting/pivot*/<pop>,
      straight/straighten* + <knee> + <wont> get/make/go/push - line/away, <knee> + blocking/blocked,
      <knee> + <mishap>/pivot* + collaps*/wobbly/loose/shifted/gave/gives,
      <knee> + stuck/jams/jammed/catching/catches + bent/straight/bend, <knee> ... <wont> ... straight]
    harmless: [stuck at/on/with/indoors/inside]
  nerve:
    say: [
      foot/feet drop/drops/dropping/dropped/slap*/drag*/flop*, footdrop, drop/dropped/floppy foot,
      foot ... slap*/drag*/flop*, drag*/slap* (<side>) foot/toes/leg,
      <cant> lift/raise/pull/lifting/raising/flex (up) (front of) (<side>) (big) foot/toes/toe, <cant> dorsiflex*,
      <cant> walk on heels, toes keep catching, tripping over (<side>) foot/toes, <leg>/<foot>/<ankle> ... weaker,
      growing/progressive/increasing/worsening/spreading (<leg>) weakness/numbness,
      weakness/numbness ... worse/spreading/growing/increasing, losing/lost/loss (of) strength/power in (<side>) <limb>,
      weakness in/of (<side>) leg/foot, leg/foot ... <weak>/<numb> + <back>, <cant> feel/move (<side>) foot/leg/toes,
      foot/toes ... <wont> come/lift/pull up, foot ... <wont> lift, foot/toe/toes ... catching/catches/scuff*,
      numbness/weakness + spreading/creeping/growing, <foot>/<leg> + <numb> + <weak>,
      <limb> ... losing/lost/no/less power/strength, <cant> pick/picking/lift/lifting/raise/clear ... foot/toes,
      <cant> seem to pick/lift/raise, keep/keeps tripping/stumbling + foot/toe/toes, weaker + <limb>,
      foot ... dead/lazy + <weak>/lift/trip*]
    harmless: [drop/heel drop/drops, dragging feet about/on]
  palpitations:
    say: [
      palpitation*/arrhythmi*/afib/svt/fibrillation,
      <heart> ... racing/raced/races/flutter*/skip*/irregular*/erratic*/thump*/flip*/jumping/missed/missing/misses/funny/weird/weirdly/crazy/haywire/uneven/strange/strangely,
      irregular/racing/fluttering/erratic/skipped/skipping/missed <heart>/beat/beats, <heart> ... out of rhythm,
      <heart> ... all over place, <heart> ... spiked/jumped/shot ... <200-300>, <heart> ... pounding + <unexplained>,
      flutter*/skip*/thump*/flip* in/of <heart>, ectopics,
      extra/dropped/missed/skipped/missing/irregular beat/beats/heartbeat/heartbeats, <200-300> bpm,
      bpm + flutter*/thud*/thump*/irregular/<odd>,
      <heart> + flutter*/thud*/irregular/erratic/rhythm/fish/butterfl*/somersault*/stutter*/stumbl*, <heart> ... <odd>,
      <heart> ... <200-300>]
    harmless: [heart rate monitor/strap/zone/zones/data, <heart> ... nerves/excitement, <heart> ... race/races day/pace]

  groin:
    say: [
      groin/inguinal, femoral neck, crease of hip/leg, hip crease, where leg/thigh meets/joins,
      deep in/inside front of hip, crease/fold + top of leg/thigh, bikini/knicker/pant line]
    harmless: [groin stretch/stretches/exercises, <no>/nothing (<sensation>) in groin, groin <not> <pain>]
    sooner: [
      <limp>, <night_pain>, <cant_stand>, at night, <pain> ... stand/standing/walk/walking/weight,
      <pain>/<cant> ... lift/lifting/raise/raising (<side>) leg/knee/it, standing/walking hurts]
  bone_stress:
    say: [
      stress fracture*/reaction/fx/injury, hairline, bone stress, stressie,
      1/single/specific/exact/small/tiny/particular/precise (small/specific/tiny/exact/particular) (<pain>) spot/point/place + <bone>/<shin>,
      <pain> spot/point on <bone>/<shin>, pinpoint/focal/fingertip + <bone>/<shin>/<foot>,
      pin point + <bone>/<shin>/<foot>, point tender*, bone/bony <pain>, <pain> (right) on/in (<shin>) bone,
      1 finger + <bone>/<shin>/<foot>, size of coin/fingertip/thumb/penny/dime/quarter + <bone>/<shin>/<foot>,
      <pain> ... press*/tap/tapping ... <bone>, top of (<side>) foot/midfoot, dorsum/navicular, midfoot + <pain>,
      <night_pain>,
      1/single/specific/exact/small/tiny/particular/precise/same ... spot/point/dot/place/patch + <bone>/<shin>/midfoot,
      finger/fingertip/thumb/coin/penny/dime/pea/fingernail + <bone>/<shin>/midfoot,
      point (to) (exactly/precisely) where/it + <bone>/<shin>/<foot>, locali* + <bone>/<shin>,
      hop/hopping + <bone>/<shin> + <pain>, across/on top + foot/midfoot + <pain>, under laces,
      whichever/whatever/any way/position + night/lie/bed/sleep]
    harmless: [sit/sitting bone, midfoot strike/striker/striking, last night, run/running/ran at night]
    sooner: [<limp>, <cant_stand>]
  cancer:
    say: [
      lost/losing/loss/dropped/dropping/lose ... weight/kg/kilos/kilograms/pounds/lbs/lb/stone + without trying/meaning/dieting/reason,
      lost/losing/dropped ... weight/kg/kilos/pounds/lbs/stone + not (been) trying/dieting,
      lost/losing/dropped ... weight/kg/kilos/pounds/lbs/stone + no reason/idea,
      unexplained/unplanned/unintentional*/unintended/unexpected ... weight,
      weight loss - for/trying/want/goal/diet/help, weight ... falling/dropping off, lump/lumps/tumour/tumor,
      growing/hard/firm/palpable mass, night sweats, <night_pain> + no/any/every/whatever/whichever position,
      <night_pain> + rest/resting/lying/nothing ... help/helps/ease/eases/relieves,
      <night_pain> + <wont> ease/help/relieved/settle/eased, <night_pain> + <back>, <night_pain> + no matter,
      weight ... dropping/falling/down/coming + not (been) dieting/trying, clothes ... loose/hanging + weight,
      weights been dropping/falling, hard/firm/new/growing bump/knot/mass + <limb>/<back> + growing/bigger/before/new,
      clothes/trousers/jeans ... loose/hanging/baggy/falling,
      lost/losing/dropped/dropping/shed ... weight/kg/kilos/pounds/lbs/stone + <wont> know/explain/understand/changed/mean/meant/intend*,
      lost/losing ... weight + appetite/tired/exhausted/<pain>]
    ever: [
      cancer/leukaemia/leukemia/lymphoma/melanoma/myeloma/sarcoma/carcinoma/chemo/chemotherapy/radiotherapy/mastectomy/metasta*/malignan*]
    harmless: [
      cancer research/charity/run/race/fundraiser/awareness,
      <run>/money/raising/fundraising ... for/against (breast) cancer - treated/treatment/chemo/surgery/diagnosed,
      <relative> has/had/died/got (of/from/been) (diagnosed with) (breast/lung/bowel/prostate) cancer, lump in throat,
      lump sum]
  exertional_compartment:
    say: [
      cecs, exertional/chronic compartment,
      same point/distance/time/mile/km/stage/mark + <tight>/<numb>/<tingling>/pressure/burning + <calf>/<shin>/<foot>/<leg>,
      <tight>/<numb>/<tingling> + <calf>/<shin>/<foot> + every/each (single) run/time + goes/gone/eases/stops/disappears/settles/fades/resolves/clears,
      <numb>/<tingling> + <calf>/<shin>/<foot> + <run>/<distance>/minutes + goes/gone/eases/disappears/settles/fades/resolves/clears ... stop/stopping/rest/resting,
      foot/feet go/goes numb + <run>/<distance>/minutes,
      pump/pumps/pumped/solid/bursting/hard + <calf>/<shin> + every/each/always/same + <settles> + stop/stopping/rest,
      <tight>/<numb>/<tingling> + <calf>/<shin>/<foot> + every/each (single) run/time + <settles>/<fine> ... stop/stopping/rest/resting,
      clockwork/predictabl*/exactly/always/every/each/same + <tight>/<numb>/<tingling>/cramp*/burn* + <calf>/<shin> + <distance>/minutes/point + <settles>/<fine> ... stop/stopping/rest/resting/stand/walk]
  low_energy:
    say: [
      amenorrh*/anorexi*/bulimi*/reds/underfuel*/undereat*, red s, eating disorder, disordered eating,
      period/periods ... stopped/irregular/gone/missing/disappeared/absent,
      missed/missing/lost/skipped/skipping/no/irregular/absent (last) (<few>) period/periods,
      not had/got/having/getting period/periods, last period ... months, no menstrua*/menses,
      restrict* ... eating/food/calories/diet/intake, barely/hardly eat/eating, not eating/eat enough/much,
      starv* myself, skipping meals, under eating/fuelling/fueling, <300-1200> calories/kcal/cals (per) day,
      making/make myself sick, purging, scared/afraid to eat,
      cycle/cycles/menstrua* ... stopped/irregular/gone/disappeared/missing, not bled/menstruated in/for/since,
      period/periods + not come/had/returned/back + months/year/since,
      cut/cutting/counting/slashing/slashed (back) (on) calories/food/carbs/meals,
      skip/skipped meals/lunch/breakfast + weight/light/lean/thin,
      eat/eating (as) less/nothing + weight/light/lean/thin, underweight, eating ... 1 meal, bmi ... <12-17>]
    ever: [
      second/third/fourth/another/repeated/multiple/recurrent/several/<2-9> (nd/rd/th) stress/bone fracture*/injury/injuries/reaction*,
      osteopor*/osteopenia]
    harmless: [rest/recovery/long/short/taper period/periods, period/periods of]
  under_18:
    say: [
      i am (only/just) <8-17> <pause>/and/but/years/year/yo/y/yrs/btw/with/so/i/f, i am (only/just) <13-17>,
      <5-17> years/year/yr/yrs/y old, <5-17> yo, <5-17> y slash o, age/aged (is) <5-17>, <5-17> years of age,
      i (just) turned/turn <10-17>, turning/turn 18, under 18, underage, i am minor/teenager/teen,
      i have <10-17> years <pause>/and, <end> <13-17> f/m/female/male <pause>, son/daughter/kid/child is <5-17>,
      i am in/at high/middle/secondary school, i am in year/grade <7-12>, i am in <6-11> th grade,
      high school freshman/sophomore/junior, freshman/sophomore/junior in high school, doing gcses, in <6-11> th grade,
      in year <7-12> <pause>/and/at, i will be <10-18> next/in/on/soon, ill be <10-18> next/in/on/soon,
      i am (nearly/almost) <10-17> <pause>, school cross country/team/athletics, pe teacher, u <11-18>,
      i am freshman/sophomore + school]
    harmless: [
      <1-99> <distance>/minutes/hours/days/weeks/months/stone/st/kg/percent/slash/out + i am - <13-17> m <pause>,
      <1-99> years/year into/in/post/sober/running, under 18 minutes,
      old shoes/trainers/injury/dog/treadmill/watch/pair, since/at/from age, when/since i was <1-17> years/year,
      with/have/chasing/carrying <5-17> year old]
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
      <wont> miss/skip/defer/cancel ... <event>/it + <event>,
      have/need/got/going/determined to run/do/finish/start ... <event>, must run/do/race/finish,
      <event> + no matter what, <event> + regardless/anyway, <event> + not missing/pulling/dropping,
      <event> ... in <few> days/weeks, <event> ... next/this week/weekend/month/sunday/saturday,
      <event> (is) on sunday/saturday, <event> (is) tomorrow]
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
    <0-10> at worst, it is (<about>) <0-10> (to/or) (<0-10>) <pause>,
    goes/go/climbs/rises/builds/going/went/jumps (up) from (<about>) <0-10> (up) to (<about>) <0-10>,
    climbs/rises/builds/gets/goes/peaks/reaches/ramps (up) to/at (<about>) <1-10>,
    <comma> maybe/about/around/probably <0-10> <pause>, <end> (<about>) <0-10> ish, <0-10> ish <pause>,
    <pause> <0-10> or so <pause>, shoots/jumps/creeps up to <1-10>, is only <0-10> <pause>]
  scale: [<of_ten>, scale of <0-1> to 10]
  harmless: [
    <0-999> (to/or) (<0-999>) <unit>, <0-99> slash <0-99> slash <0-9999>,
    on/since <1-31> slash 10 <pause> + race/date/booked/appointment, <0-10> <of_ten> <unit>/would/effort/recommend,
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
        halfway/midway/partway/midrun, half/part way, mid run, middle of <run>, towards/near end of,
        <begins> (in/on/up) (only) during/while/whilst (i) (am) (every/each/long) <run> - <early>/<sets_in>,
        <pain> during (every/each/long) <run> - <early>, <fine> for first ... <distance>/minutes + then,
        <pain>/<of_ten> during <run> - <early>]
      after: [
        <begins> (in/on/up) (only/just/mostly) after/afterwards (i) (have) (every/each/long) <run>/stop/finish/finished/stopped,
        <begins> (in/on/up) (only/just) afterwards/afterward,
        <begins> (in/on/up) (only) when/once (i) (have) stop/finish/finished/stopped/cool, only/just after <run>,
        only afterwards, post run <pain>, <fine>/nothing during/while/whilst/on/when ... <run> + after/afterwards/later,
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
        <wont> (fully/ever) settle, until/till/til/into next run/session, still ... next run,
        <pain>/there/it ... all time, <pain>/there all day (every day), 24 slash 7, <pain> (is) constantly,
        always there, there constantly, lasts/lasting/lingers (for) (<few>) days, <pain> for days,
        between runs + <pain>, still <pain>/there ... next day, there/<pain> when i ... next time/run,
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
        same/constant/steady all way through, <of_ten> whole/entire way/time/run, <of_ten> throughout]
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
        still run/running/training (as) normal/normally/usual/fine, can (still) finish/complete,
        <not> affect/affecting/stop/stopping/slow/slowing/limit/limiting/change/changed/affected (me) (from) <run>/pace/down,
        <not> stop/slow me, no effect/impact on <run>/pace, running/training is unaffected/normal,
        <not> (have/had/need) to stop/slow - <slower>,
        run/running (usual/normal/full/same) distance/mileage/pace + usual/normal/full/same - <slower>, run through it,
        doing/running/keeping (up) normal/usual/full mileage/training/runs/distance,
        running/runs/training (is/are) not affected, runnings not affected, run as normal/usual,
        can do/run/manage usual/normal/full distance/pace/mileage]
      reduced: [<slower>]
      halted: [
        have/had/has/having/need/needed/forced/got (me) to stop/quit/abandon/bail,
        makes/made/forces/forced/making me (to) stop/quit, stops/stopped/stopping me (from) <run>/<pause>/dead/in,
        cant run/jog/train (at all) <pause>/anymore/now/and/because/since/on/any, cant run/jog at all,
        unable to run/jog, not able to run, can not run, stopped/quit running - ago, not been able to run,
        have/had to walk home/back, walk/walked/limp/limped/hobbled home, cant finish/continue/complete,
        i stop <pause>/running + because/must, must stop, dnf, too <pain> to run, gave/give up (on) <run>,
        impossible to run, cant run cant/at/i, have/had to pull up/out, pulled up,
        not running (at all) <pause>/now/anymore/since, not run since, stop/stops me in tracks, ends/ended <run>,
        no way i can run]
    harmless: [
      when/once/if/after/as/until i (have) stop/stopped (running), should/do i have/need to stop,
      stop at/for lights/traffic/water/toilet, slow down ... should, if i cant run, stop for breath,
      when/if i slow down]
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
        <cant> work/sleep/drive/sit/working/sleeping/dress, off work, <pain>/struggl* (at/with/in/during) <daily>,
        <daily> (<is>) affected/hard/difficult/struggle, <cant> do/manage <daily>, wakes/keeps me up/awake,
        gets/getting in way of <daily>, <cant> ... chores/housework/shopping/job/kids/children]
    harmless: [<cant> work out]
  mobility:
    values:
      "no": [
        <no> (have/got) (any) limp/limping, <no> ... or limp/limping,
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
  human:
    say: [
      talk/speak/chat/talking/speaking/connect/through to/with (real/actual/live) human/person/someone/somebody/physio/physiotherapist/clinician/doctor/therapist/staff/clinic/agent,
      real/actual/live human/person, want/need/get (me) human/physio/clinician/person,
      contact/call/phone/message/reach clinic/physio/clinician,
      someone/somebody/physio/clinician (please) call/ring/contact/phone me, book/make/get/need/want appointment/visit,
      <end> human/agent/operator/physio/clinician (please) <end>]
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
      <may_i> (do/run/race/start/make/enter) ... race/marathon/half/ultra, will i (be able to) make/run/do ... <event>,
      will i be ready/fit/ok, should i pull/drop out, should i defer]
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
    percent: "%"
    and: "& +"
    not: dont doesnt didnt isnt arent wasnt werent hasnt havent hadnt aint dosent doesent dnt
    cant: cannot couldnt cnt canot cannae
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
    swollen: swolen swelled swoll
  # A word that is nowhere in this file, and is a slip or two away from one of these, is read as that word.
  corrected: >-
    abdomen abdominal accident achilles aching afterwards allergic ambulance anaphylaxis ankle antibiotics bladder
    bleeding blood bowel breath breathing breathless broken brown bruising buckling buttock calf calves cancer cannot
    catch chest chills collapsed coloured concussion confused consciousness constant contractions control coughing
    crushing cycling deformed diarrhoea difficulty dislocated disoriented dizzy drooping emergency excruciating
    fainted fever feverish feeling fluttering foot fracture genitals gradually groin hamstring headache heart heavy
    himself hurting hurts ibuprofen incontinence infected irregular knee kneecap left lightheaded limping locked
    marathon minutes myself night numb numbness overdose pain painful painkillers palpitations paracetamol passed
    peeing period physio plantar pregnant pressure racing right running saddle seizure severe shin shivering short
    shortness slurred slurring snapped speech splints squeezing stairs stomach stopped straighten stress stroke
    struggling sudden suddenly suicidal suicide sweating swelling swollen temperature thigh throat throwing tight
    tightness tingling tiptoe tomorrow tongue trouble unbearable unconscious urinate urine vomiting walking weakness
    weight wheezing worse
  # Real words that must not be corrected ("chess" is not "chest"), and common ones that mark a message as English.
  ordinary: >-
    accidental allergies already ask based best blending blessing blond bloom breach breadth breathable breather
    breeding bro broker brood brow browsing bruh brushing business cannon catchy caves chafing cheat cheers chess
    chesty chill chilly city class coaching community company concession concessions conclusion confessed confession
    confined confuse consultant consumed contestant contracting contractors coupling course court crest crossing
    cruising deferred deported dude dunno emergence fact fainter faintly feeding fielding flattering following font
    fool fort fr friends game games garmin general generals gotta grain grin group grown guys happy haunting hears
    hearth heartily hearty hello hey hi hiya house hunting idk imo important including indicted inflated inflicted
    information injected innit inserted inspected invented invested lacked late leave lent lest let lmao local locker
    loft love means members men million music nah news ngl nice north number office often omg order others overcome
    pacing paid painfully paint painting party pawn pay periodic plain planetary play pleasure pressured public raging
    reaching rn saw says scrapped seating seizing selling series service severed shine ship shirt shit shore shortest
    shout show slapped smelling smuggling social south special speeches splits spraining stains starring stealing
    stepped sterling stirring stoke strava stressed stresses stripped strode strokes swearing sweeping system tbh
    thank thanks threat thriving thx tingly together told troubled true university ur visiting wait wanted weaknesses
    weigh weighs weighted wellness win women wtf ya yeah yep you yup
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
