# The body as a whole, injuries, and faults of treatment.

adverse_reaction:
  vague: yes
  phrases: [(adverse|side|unwanted|undesirable) (drug|) (effect|event|reaction),
    (bad|untoward|paradoxical|idiosyncratic) (reaction|effect)]
  exact: [adr]
toxicity:
  vague: yes
  phrases: [toxicity, poisoning, intoxication, toxic (effect|reaction|level),
    (supratherapeutic|toxic) (level|concentration), toxidrome]
overdose: {vague: yes, phrases: [overdose, overdosage, took too (many|much)], exact: [over dose]}
inflammation: {vague: yes, phrases: [inflammation]}
injury: {vague: yes, phrases: [injury], exact: [trauma]}
hypothermia: {phrases: [hypothermia, hypothermic]}
weight_gain:
  phrases: [weight gain, (gained|gaining|put on|putting on|increased|increase in) weight,
    weight increase, (gained|put on) <number> (pounds|lbs|kg|kilos)]
weight_loss:
  phrases: [weight loss, (lost|losing|loss of|decreased) weight, weight decrease,
    lost <number> (pounds|lbs|kg|kilos)]
fluid_retention: {phrases: [fluid retention]}
withdrawal_syndrome:
  phrases: [withdrawal syndrome, withdrawal symptom, discontinuation (syndrome|symptom),
    withdrawal (reaction|effect), abstinence syndrome,
    (opioid|opiate|alcohol|benzodiazepine) withdrawal]
  exact: [withdrawals]
injection_site_reaction:
  phrases: [injection site reaction, injection site (pain|swelling|redness)]
feeling_unwell: {phrases: [general (deterioration|decline)], exact: [unwell]}
chronic_fatigue_syndrome:
  phrases: [chronic fatigue syndrome, me / cfs, post exertional malaise]
  exact: [cfs]
  means: [chronic_fatigue_syndrome, fatigue]
multiorgan_failure:
  phrases: [(multiorgan|multi organ|multiple organ) (system|) (failure|dysfunction) (syndrome|),
    (multisystem organ|multi system organ|organ) (system|) (failure|dysfunction) (syndrome|)]
necrosis: {phrases: [necrosis]}
fibrosis: {phrases: [fibrosis]}
extravasation: {phrases: [extravasation]}
falls:
  phrases: [(had|suffered|sustained|mechanical|frequent|recurrent|repeated|accidental) fall,
    fell (down|over|to floor|to ground|on floor|backwards|off chair)]
heat_illness: {phrases: [heat illness, heatstroke, heat (exhaustion|intolerance)]}
cold_intolerance: {phrases: [cold intolerance, (sensitivity|sensitive) to cold, cold sensitivity]}
lack_of_effect:
  phrases: [lack of (efficacy|effect|effectiveness),
    (drug|vaccine|vaccination|treatment|therapeutic) failure, drug ineffective,
    loss of (efficacy|response), tachyphylaxis]
medication_error:
  phrases: [medication error, (dosing|dispensing|prescribing|administration) error]
hangover: {phrases: [hangover, hungover]}
laceration: {phrases: [laceration], exact: [abrasion, abrasions]}
atrophy: {phrases: [atrophy]}
stenosis: {phrases: [stenosis, stricture]}
calcification: {exact: [calcification, calcifications]}
seroma: {phrases: [seroma]}
frailty: {phrases: [frailty, debility, deconditioning]}
bedridden: {exact: [bedridden, bedbound]}
