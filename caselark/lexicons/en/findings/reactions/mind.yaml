# Mood, thought, sleep and behaviour.

psychiatric_disorder:
  system: mind
  vague: yes
  phrases: [(psychiatric|mental|behavioral|behavioural) (symptom|disorder|disturbance),
    (psychiatric|mental|psychological|neuropsychiatric) (illness|problem|effect|event|disease),
    neuropsychiatric (symptom|disorder),
    (abnormal|bizarre|strange|odd|erratic) (behavior|behaviour),
    (behavioral|behavioural) (problem|issue)]
depression:
  underlying: yes
  system: mind
  phrases: [depression, (depressive|major depressive) (disorder|episode|symptom|illness),
    (low|depressed) mood, dysthymia, (felt|feel|feeling|became) (depressed|sad)]
  exact: [hopelessness, mdd]
insomnia:
  system: mind
  phrases: [insomnia, sleeplessness, sleepless,
    (could not|couldn't|cannot|can't|unable to|inability to) (get to|fall|stay|) (sleep|asleep),
    (difficulty|trouble|problems) (sleeping|falling asleep|staying asleep),
    (poor|disturbed|interrupted|lack of|loss of|restless) sleep,
    sleep (disturbance|disorder|problem|loss|difficulty), (not|barely|hardly) (sleeping|slept),
    (awake|up) all night, poor (quality sleep|sleep quality)]
delirium:
  system: mind
  means: [delirium, altered_mind]
  phrases: [delirium, disorientation]
  exact: [confusion]
psychosis:
  system: mind
  phrases: [psychosis, psychotic, psychotic (episode|disorder|symptom|break|reaction)]
  examples:
    admitted with psychosis: present
    no psychosis: negated
hallucination:
  system: mind
  means: [hallucination, altered_mind]
  phrases: [hallucination, (hearing|heard) voices, seeing things]
mania: {system: mind, phrases: [mania, manic, hypomania, hypomanic]}
bipolar_disorder:
  underlying: yes
  system: mind
  phrases: [bipolar disorder, bipolar (affective|i|ii) disorder, manic (depression|depressive)]
  exact: [bipolar]
schizophrenia: {underlying: yes, system: mind, phrases: [schizophrenia, schizophrenic]}
memory_loss:
  system: mind
  phrases: [memory loss, amnesia, (memory|cognitive) (impairment|deficit|dysfunction),
    (loss of|poor|impaired) (short term|) memory,
    memory (problem|lapse|issue|difficulty|disturbance),
    cognitive (decline|disorder|problem|disturbance|slowing|difficulty|issue), mental impairment]
  exact: [forgetful, forgetfulness]
dementia:
  underlying: yes
  system: mind
  phrases: [dementia, alzheimer's disease, alzheimer's, lewy body (dementia|disease)]
suicidal_thoughts:
  system: mind
  phrases: [suicidal thoughts, suicidal ideation, suicide attempt, suicide, suicidality,
    suicidal (behavior|behaviour|tendency|intent), attempted suicide,
    (wanted|want) to (die|kill myself), thoughts of (suicide|killing myself)]
self_harm:
  system: mind
  phrases: [self harm, self (injury|mutilation|injurious behavior|injurious behaviour)]
homicidal_thoughts:
  system: mind
  phrases: [homicidal thoughts, homicidal ideation]
  exact: [homicidal]
brain_fog:
  system: mind
  phrases: [brain fog, foggy, fogginess, mental (fog|fogginess|slowing),
    (fuzzy|cloudy) (head|thinking), (difficulty|trouble) thinking,
    (could not|couldn't|cannot|can't|unable to|inability to) think (straight|clearly)]
  exact: [spacey, spacy]
nightmares:
  system: mind
  phrases: [nightmares, (vivid|abnormal|bad|strange|weird|disturbing) dreams, night terror]
sleepwalking:
  system: mind
  phrases: [sleepwalking, sleep walking, somnambulism, parasomnia, sleep (driving|eating)]
mood_swings:
  system: mind
  phrases: [mood swings, mood (change|disorder|disturbance|alteration|lability),
    (emotional|affective) (lability|instability), moodiness, moody]
  exact: [tearful]
euphoria: {system: mind, phrases: [euphoria, euphoric]}
apathy: {system: mind, phrases: [apathy, apathetic, lack of motivation, abulia]}
depersonalization:
  system: mind
  phrases: [depersonalization, depersonalisation, derealization, derealisation,
    dissociative (symptom|state|disorder)]
catatonia: {system: mind, phrases: [catatonia, catatonic]}
obsessive_compulsive_disorder:
  underlying: yes
  system: mind
  phrases: [obsessive compulsive disorder, obsessive compulsive (symptom|behavior|behaviour|),
    obsessive thoughts, intrusive thoughts]
  exact: [ocd]
impulse_control_disorder:
  system: mind
  phrases: [impulse control disorder, compulsive (shopping|eating|behavior|behaviour|buying)]
  exact: [impulsivity]
traumatic_stress:
  system: mind
  phrases: [(post traumatic|posttraumatic) stress (disorder|)]
  exact: [ptsd]
phobia: {system: mind, phrases: [phobia, agoraphobia, claustrophobia, fear of needles]}
eating_disorder: {system: mind, phrases: [eating disorder]}
personality_disorder:
  underlying: yes
  system: mind
  phrases: [personality disorder, borderline personality (disorder|)]
attention_deficit:
  underlying: yes
  system: mind
  phrases: [attention deficit (hyperactivity|) (disorder|)]
  exact: [adhd, hyperactivity]
autism:
  underlying: yes
  system: mind
  phrases: [autism, autistic, autism spectrum disorder, (asperger's|asperger) (syndrome|),
    pervasive developmental (disorder|delay)]
  exact: [pdd]
addiction:
  underlying: yes
  system: mind
  phrases: [addiction,
    (drug|substance|opioid|opiate) (dependence|dependency|abuse|misuse|addiction|use disorder),
    (cocaine|heroin|benzodiazepine|nicotine|physical) (dependence|dependency|abuse),
    (cocaine|heroin|benzodiazepine|nicotine|physical) (misuse|addiction|use disorder)]
alcoholism:
  underlying: yes
  system: mind
  phrases: [alcohol (abuse|dependence|use disorder|misuse), (heavy|binge) drinking]
  exact: [alcoholism]
delusions: {system: mind, phrases: [delusions, delusion, delusional]}
paranoia: {system: mind, phrases: [paranoia, paranoid]}
dysphoria: {system: mind, phrases: [dysphoria]}
anhedonia: {system: mind, phrases: [anhedonia]}
disinhibition: {system: mind, phrases: [disinhibition]}
social_withdrawal: {system: mind, phrases: [social withdrawal, socially withdrawn]}
emotional_blunting: {system: mind, phrases: [emotional blunting, flat affect, blunted affect]}
poor_concentration:
  system: mind
  phrases: [(difficulty|trouble|problems) (concentrating|focusing),
    (poor|impaired|decreased|lack of|loss of) (concentration|focus|attention),
    (could not|couldn't|cannot|can't|unable to|inability to) (concentrate|focus), inattention,
    disturbance in attention]
gambling:
  system: mind
  phrases: [(pathological|pathologic|compulsive) gambling]
  exact: [gambling]
hypersexuality: {system: mind, phrases: [hypersexuality, increased libido]}
trichotillomania: {system: mind, phrases: [trichotillomania]}
bulimia: {system: mind, phrases: [bulimia (nervosa|), binge eating]}
anorexia_nervosa: {system: mind, phrases: [anorexia nervosa]}
adjustment_disorder: {system: mind, phrases: [adjustment disorder]}
somatization: {system: mind, phrases: [somatoform disorder], exact: [somatization, somatisation]}
schizoaffective_disorder: {underlying: yes, system: mind, phrases: [schizoaffective (disorder|)]}
pressured_speech:
  system: mind
  phrases: [pressured speech, logorrhea, logorrhoea, racing thoughts, flight of ideas]
