# Seizures by name, what a witness sees of one, and the spells that are mistaken for one.

seizure:
  hides: yes
  system: nerves
  phrases:
    - (seizure|siezure|seizurre|sezure|sezuire|seizuer|seizre|sizure|seuzure|seisure|seazure|seizer|seziure|siezing)
    - (convulsion|convulse|convulsive|convuls|convul|convls|convlsion|convultion|covulsion|covulsing|convolsion)
    - status (epileptic|epilepticous|epilepticas|epilipticus)
    - (epileptic|febrile) fit
    - epileptic (attack|episode|spell)
    - (seizure|sz|convulsive) (like|) (activity|episode)
    - (seizure|sz|convulsion) like
    - (non febrile|nonfebrile|non convulsive|nonconvulsive) (seizure|sz|szs|convulsion|convuls)
    - (myoclonic|afebrile|breakthrough) (seizure|sz|szs)
  exact:
    - (sz|szs|sz's|szr|szing|seiz|seize|seizes|seized|seizing|epilepticus|ictal|jacksonian)
    - (had|has|having) (two|three|2|3|several|) (fit|fits)
    - (started|began) fitting
  misspelt: [seizure, seizures, convulsion]
  examples:
    had a siezure that evening: present
    began seizing in the car: present
    a non-febrile seizure: present
    no convulsions were seen: negated
    a febrile episode: none
    she had a fit at school: present
    he had a fit of coughing: none
    her jaw seized up: none
    placed on seizure precautions: none
febrile_seizure:
  hides: yes
  phrases: [(febrile|fever|febril|feberile|febral) (seizure|siezure|convulsion|convuls|convul|conv|sz|szs)]
  means: [febrile_seizure, seizure, fever]
  examples:
    a febrile convulsion at midnight: present, seizure present, fever present
    history of febrile seizures: historical
focal_seizure:
  label: Focal or absence seizure
  hides: yes
  phrases: [(petit|petite|petti) mal, (focal|partial|absence|complex partial) (seizure|sz|szs)]
  means: [focal_seizure, seizure]
  examples:
    a complex partial seizure: present, seizure present
    no focal seizures: negated
generalised_seizure:
  label: Generalised tonic-clonic seizure
  hides: yes
  phrases:
    - (grand|gran) (mal|mall|maul) (seizure|sz|convulsion|)
    - (grandmal|granmal) (seizure|sz|)
    - (tonic clonic|tonic/clonic|clonic tonic|clonic/tonic|tonicoclonic|tonic|clonic|atonic|gtc) (seizure|sz|szs|convulsion|convuls)
  exact: [gtcs]
  means: [seizure, tonic_clonic]
  examples:
    a grand mal lasting two minutes: seizure present, tonic_clonic present
    never had a tonic-clonic seizure: seizure negated
seizures_ceased:
  label: No further seizures, which implies one
  reaction: no
  hides: yes
  exact: [(no|without) (further|additional|subsequent|recurrent|other) (seizure|seizures|sz|szs|convulsions) (activity|)]
  examples:
    no further seizure activity: present
    no seizure activity: none
seizure_disorder:
  underlying: yes
  label: Epilepsy or seizure disorder
  system: nerves
  phrases: [epilepsy, epilepsia, epileptic, epilepsey, (dravet|lennox gastaut|west) syndrome]
  examples:
    later diagnosed with epilepsy: present
    her brother has epilepsy: other_person
infantile_spasms:
  hides: yes
  phrases: [(infantile|epileptic|salaam) spasm, hypsarrhythmia, hypsarrythmia, hypsarhythmia]
  examples:
    infantile spasms began a week later: present
    muscle spasms in the arm: none
postictal:
  label: Post-ictal state
  hides: yes
  phrases: [postictal, post ictal, postical, post ictus, todd's (paralysis|paresis|palsy)]
  examples:
    post-ictal for an hour: present
    no postictal phase: negated
came_round:
  label: Consciousness regained, which implies its loss
  reaction: no
  phrases: [(regain|resume|recover) (full|) (consciousness|conciousness)]
  examples:
    he regained consciousness in a minute: present
    he kept consciousness: none

tonic_clonic:
  label: Tonic, clonic or atonic movements
  hides: yes
  phrases:
    - (tonic clonic|tonic/clonic|clonic tonic|clonic/tonic|tonicoclonic|tonoclonic|tonic then clonic|tonic and clonic|tonic & clonic)
    - (tonic|clonic|atonic) (movement|activity|jerk|posturing|contraction|spasm|episode|motion|stiffening)
    - (rhythmic|rhythmical|rythmic) (jerk|shaking|twitch|movement)
    - (jerk|shaking|twitch|thrash) rhythmically
  exact: [clonic]
  examples:
    tonic-clonic movements of all limbs: present
    no tonic/clonic activity: negated
stiffening:
  label: Stiffening of the body
  hides: yes
  phrases:
    - (stiffen|opisthotonus|opisthotonos|opisthotonic)
    - (arch|arching of) back
    - back (was|) arch
  exact:
    - (rigid|posturing|tensed up|tensing up|stiff as board|stiff all over)
    - (became|becoming|went|going|got|turned|body|body was|body went|body became) (stiff|rigid|tonic)
    - (body stiffness|stiffness of body|stiffness of extremities|stiffness in extremities)
    - (arms and legs|arms & legs|limbs|extremities) (were|became|went|) stiff
  examples:
    her body went stiff: present
    he arched his back: present
    a stiff shoulder: none
jerking:
  label: Jerking or twitching
  phrases: [jerk, jerky]
  examples:
    arms and legs were jerking: present
    no twitching: negated
twitching:
  phrases: [twitch]
  means: [twitching, jerking]
  examples:
    his face twitched: present, jerking present
    his arms jerked: none
shaking:
  phrases: [shake, shook, shaky, tremble, flail, thrash]
  examples:
    she shook all over: present
    no tremors: negated
eyes_rolled:
  label: Eyes rolled back or fixed
  hides: yes
  phrases:
    - (eye|eyeball) (were|started|began|) (roll|deviate)
    - (roll|rolling of|rolling back of|rolling up of) (eye|eyeball)
    - eyes (were|became|) fixed
    - eyes (turned|turning|went) (back|up|upward)
    - deviation of eyes
  examples:
    his eyes rolled back: present
    no eye rolling: negated
staring:
  label: Staring spell
  phrases: [(staring|stare|starring) (spell|episode|off|blankly|into space), (blank|fixed|vacant) stare]
  exact: [staring]
  examples:
    had a staring spell: present
    no staring: negated
seizure_sign:
  label: Foaming at the mouth or a bitten tongue
  phrases: [(foam|froth) (at|from) mouth, (bit|bite|bitten) tongue, tongue (bite|biting)]
  examples:
    foaming at the mouth: present
    no tongue biting: negated
witnessed:
  label: Seen by a witness
  reaction: no
  phrases:
    - in front of (me|us|nurse|staff|mother|mom|doctor|pharmacist)
  exact: [witness, witnessed, witnesses, eyewitness]
  denied_by: [unwitnessed]
  examples:
    the nurse witnessed the episode: present
    an unwitnessed fall: negated
    a rash wit hives: none
anticonvulsant:
  label: Medicine against seizures
  hides: yes
  phrases:
    - (anticonvulsant|anti convulsant|anticonvulsive|antiepileptic|anti epileptic|antiseizure|anti seizure)
    - (phenobarbital|phenobarb|phenobarbitol|dilantin|phenytoin|fosphenytoin|keppra|levetiracetam|diastat)
  examples:
    loaded with phenobarbital: present
    no anticonvulsants: negated

nonepileptic_spell:
  label: Non-epileptic spell
  hides: yes
  phrases:
    - (pseudoseizure|pseudo seizure|breathholding|hypotonic hyporesponsive|shuddering attack)
    - (psychogenic|nonepileptic|non epileptic|dissociative) (seizure|spell|event|episode|attack)
  exact: [pnes, hhe, breath holding]
  examples:
    a breath-holding spell: present
    psychogenic seizures: present, seizure none
    not a pseudoseizure: negated
