# The small words that give a sentence its shape.

has:
  role: has
  phrases:
    - (has|had|have|having)
    - (develop|develops|developed|developing|devel|devel.|dev|develope|devloped)
    - (experience|experiences|experienced|experiencing|exp|exp.|suffer|suffers|suffered|suffering) (from|)
    - (complain|complains|complained|complaining|complaint|complaints) of
    - (c/o|report|show|shows|showed|showing|reveal|reveals|revealed|exhibit|exhibits|exhibited|demonstrate|demonstrated|notice)
    - (receive|receives|received|recv|recvd|rec'd|get|need|needed|require|required|use|used|give|administer)
    - (come|comes|came) (down with|out in)
    - (ended|ends|wound) up with
    - (contracted|once had)
    - (had|has|got) both of
    - (with|had|has|having|developed|now) (recurrence|relapse) of
    - (break|broke|broken|breaking) out (in|with|into|)
    - ended up (with|having|getting)
  examples:
    no allergies and developed hives: urticaria present
    hives: none
event:
  role: event
  phrases:
    - (began|begin|begins|beginning|started|start|starts|starting) (to|)
    - (presented|presents|presenting|came in) (with|)
    - (appeared|appears|occurred|occured|occurs|occur|followed|ensued|erupted|spread|spreading|progressed|progressing|moved|moving|onset)
    - (relapse|recurrence|flare|flare up|exacerbation|worsening|return|reactivation|aggravation) of (previous|prior|pre existing|preexisting)
    - (with|had|has|developed) (recurrence|relapse) of (previous|prior|pre existing|preexisting)
    - (brought on|triggered|set off)
    - (given|gave|administered|treated|took|got|gets|diagnosed|dx|dx'd|woke|awoke|resulted|caused|causing|admits|endorses)
  examples:
    no fever, hives appeared at noon: urticaria present
    no fever or hives: none
is:
  role: is
  phrases:
    - (is|was|were|are|i am|be|been|being|became|become|becomes|becoming|getting|turned|turning|remained|looked|looks)
    - (seemed|seems|seem) (to|)
    - (feel|feels|felt|feeling) (like|as if|as though|) (it|they|)
  examples:
    lips were swollen: lip_swelling present
    swollen lips: none
and:
  role: and
  phrases: [and, "&", as well as, along with, plus]
  examples:
    lip and tongue swelling: lip_swelling present
    tongue swelling: none
or:
  role: or
  phrases: [or, nor, and/or, (or|nor) (noted|observed)]
  examples:
    no hives or wheezing: wheeze negated
    no cough or noted wheezing: wheeze negated
    no cough or fever, and noted wheezing: wheeze present
    no hives: none
but:
  role: but
  phrases:
    - (but|however|although|though|yet|except|apart from|aside from|other than|besides|whereas|while|just|only|still|instead|otherwise)
    - (so|therefore|thus|despite)
    - (similar to|same as|as with|unlike|like with|compared to)
    - (like|as|as with|same as|similar to) (last year|last time|in past)
    - (like|unlike|as|as with|as after|like with|like after|same as|similar to|compared to|compared with|than|than with|than after|in contrast to) (previous|prior|earlier) (dose|doses|shot|shots|vaccine|vaccines|vaccination|vaccinations|injection|injections)
  examples:
    no fever but hives: urticaria present
    no fever or hives: none
then:
  role: then
  phrases: [then, subsequently, suddenly, eventually]
  examples:
    hives on the chest then arms: urticaria generalised
    hives on the chest: none
because:
  role: because
  phrases: [because, because of, since, when, before, during, at time of, prior to, due to, secondary to]
  examples:
    no fever before the rash: rash present
    no fever or rash: none
who:
  role: who
  phrases: [who, which, whom]
  examples:
    a woman with a history of asthma who wheezed: wheeze present
    she wheezed: none
such_as:
  role: such_as
  phrases: [such as, including, e.g, e.g., eg, i.e, i.e., like, for example, namely]
  examples:
    no reaction such as hives: urticaria negated
    no hives: none
at:
  role: at
  phrases:
    - (of|in|at|to|over|around|across|along|near|under|behind|about|onto|into|from|inside|involving|covering|covered|down|surrounding|below|above|@)
  examples:
    swelling of the tongue: tongue_swelling present
    swollen tongue: none
on:
  role: on
  phrases: [on, upon]
  examples:
    hives on the neck: urticaria one_area
    hives: none
with:
  role: with
  phrases: [with, w/, c/, accompanied by, associated with]
  examples:
    face with swelling: face_swelling present
    swollen face: none
for:
  role: for
  phrases: [for, x, lasting, lasted, lasts]
  examples:
    no treatment for the hives: urticaria present
    no hives: none
filler:
  label: Words that are passed over
  role: filler
  phrases:
    - ('s|that|this|these|those|it|there|all|both|bilateral|bilaterally|left|right|lt|rt|l|r|upper|lower|inner|outer|top|bottom|front|posterior|anterior|side|sides|entire|whole|area|areas|region)
    - (initially|completely|totally|mild|mildly|moderate|moderately|severe|severely|slight|slightly|sl|marked|markedly|extreme|extremely|intense|significant|significantly|really|quite|somewhat|little|bit|bad|much|minor)
    - (approximately|approx|approx.|roughly|nearly|almost|acute|new|further|obvious|visible|audible|true|actual|associated|sudden)
    - (sensation|sensations|feelings) (of|)
    - (feeling of|kind of|sort of|in color|in colour)
    - (signs|sign|symptoms|s/s|s/sx|signs and symptoms|signs or symptoms|signs/symptoms) of
    - (dr|dr.|mr.|mrs.|ms.|st.|b.i.d.|t.i.d.|q.i.d.|p.o.|i.m.|i.v.|y.o.)
  examples:
    swelling of the left lower lip: lip_swelling present
    swollen lip: none
units:
  label: Units that no test is measured in
  role: unit
  phrases: [mg, ml, cc, mcg, cm, mm, inch, inches, liter, liters, lpm, lbs, kg, times]
  examples:
    pulse ox, 2 liters: oxygen_saturation none
    pulse ox 97: none
look_alikes:
  label: Phrases that hold a finding's word and mean something else
  role: ignore
  phrases:
    - (yellow|hay|typhoid|scarlet|rheumatic|dengue|q) fever
    - (whooping cough|cough syrup|cough medicine|cough drops|fever reducer|fever blister|fever blisters)
    - (saline|iv|heparin) flush
    - (red cross|red blood|red cell|red cells|red flag|red flags)
    - (pain reliever|pain medication|pain medicine|pain meds|pain killer|pain killers)
    - (went back|brought back|go back|back to|called back|call back|sat back)
    - (wind burn|windburn|wind burned|winds|wind)
    - (sobbing|sobbed|hiv|close to|close contact|closed head|close monitoring|close observation|position|palpation)
    - (epi info|epi link|nervous system|adrenaline rush|rush of adrenaline|general practitioner|general hospital|in general)
    - (local er|local ed|local hospital|local emergency|local pharmacy|local clinic|local health|local doctor|local urgent)
    - (web|vaccination clinic|testing|clinic) site
    - expired (vaccine|vaccines|dose|doses|lot|vial|product|diluent)
    - (lot|vial|product|diluent) (was|had|has|) expired
    - (on site|anaphylactoid purpura|anaphylactic purpura)
    - (anaphylaxis|anaphylactic) (kit|protocol|precautions|box|tray|standing order|standing orders)
  examples:
    hay fever: fever none
    high fever: none
