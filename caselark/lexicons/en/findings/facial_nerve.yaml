# Facial weakness, the signs that place it in the nerve, and its known causes.

bells_palsy:
  lasting: yes
  label: Bell's palsy
  hides: yes
  exact:
    - (bell's|bell|bells'|bell'|belles|belle's|bel's|ball's|belly's) (palsy|palsey|palsies|pasly|palsie|paulsy|pals|plasy|palsay|palzy|pausy|paralysis)
    - bell's (again|since|on left|on right) (palsy|)
    - (bellspalsy|belspalsy|idiopathic facial palsy|idiopathic facial paralysis)
  examples:
    diagnosed with Bell's palsy: present
    bells palsey on the left: present
    history of Bell's palsy: historical
    a sound like ringing bells: none
facial_nerve_palsy:
  hides: yes
  exact:
    - facial (diplegia|diparesis|hemiparesis)
    - (facialis|hemifacial|bifacial|fascial) (nerve|) (palsy|paralysis|paresis)
    - (7th|seventh|vii|viith) (cranial|) nerve (palsy|palsies|paralysis|paresis|weakness|neuropathy|neuritis)
    - (cranial nerve|cn) (7|vii|seven) (palsy|paralysis|paresis|weakness|deficit)
    - (palsy|paralysis|paresis|weakness|neuropathy) of (left|right|l|r|lt|rt|) (7th nerve|7th cranial nerve|seventh cranial nerve|cn vii)
    - facial nerve (weakness|inflammation|damage|disorder|dysfunction|problem|problems|involvement)
    - (facial neuritis|prosopoplegia)
    - (palsy|palsies|paralysis|paresis) of (left|right|l|r|lt|rt|) vii cranial nerve
    - house brackmann
  sign: paralysis
  sites: [face]
  examples:
    left facial nerve palsy: present
    the right side of her face was paralyzed: present
    facial nerve paralysis: present
    no facial paralysis: negated
drooping:
  needs_site: yes
  phrases: [droop, droopy, droopiness, sag, lopsided, asymmetry, asymmetric, assymetry, asymetry, crooked]
  exact: [distorted, (drawn|pulled|twisted) to (one side|side|left|right)]
  examples:
    his face was drooping: facial_droop present
    drooping shoulders: facial_droop none
immobile:
  label: Not moving
  reaction: no
  hides: yes
  needs_site: yes
  exact:
    - (unable to|inability to|could not|couldn't|cannot|can't|not able to) move
    - (would not|wouldn't|won't|will not|does not|doesn't|did not) move
    - (no|loss of|lost|lack of) (muscle|) (movement|mobility|control) (in|on|of) (muscles|)
    - (went|gone|hangs|hung) slack
    - (frozen|immobile|motionless)
  examples:
    no movement on the right side of my face: facial_droop present
    my lips would not move: facial_droop present
    could not move the arm: facial_droop none
facial_droop:
  label: Drooping or weak face
  hides: yes
  phrases:
    - (facial|face|hemifacial|bifacial) (muscle|) (weakness|drop)
    - (crooked|uneven|lopsided|asymmetric|droopy) smile
  exact:
    - smile (was|is|) (crooked|uneven|lopsided|asymmetric|asymmetrical|drooped|droopy|dropped)
    - weakness (of|in|on|to|) (left|right|lt|rt|one|) (side of|side|) face
    - (face|facial muscles) (is|was|were|felt|became) weak
    - face (was not|is not|not) (move|moving)
    - (unable to|could not|couldn't|cannot|can't) move half of face
    - (face|mouth) (was|is|) (drawn|twisted|twisting|flaccid)
    - (facial ptosis|drop face|dropped face)
    - facial (numbness|pain|tingling) (and|&) weakness
    - flattening of (left|right|l|r|lt|rt|) nasolabial fold
    - face (has|had|) (dropped|fallen|drops)
    - mouth (pulls|pulling|deviates|deviated) to (one side|left|right)
    - (loss of|flattened|flat|effaced) (left|right|l|r|lt|rt|) nasolabial fold
    - (only|) (smile|smiles|smiling) on one side
    - (face|side of face) (quit|stopped) (working|moving)
    - (mouth|corner of mouth|face) (hangs|hung|hanging|is hanging|was hanging) (down|)
    - smile (went|became) (crooked|lopsided)
    - (side|half) of face (fell|dropped|went limp|went dead|quit working|stopped working|gave out)
  denied_by: [face symmetric]
  sign: [drooping, paralysis, immobile]
  sites: [face, mouth, lip]
  examples:
    right facial droop: present
    drooping of the left corner of the mouth: present
    the left side of her mouth was drooping: present
    weakness on the left side of the face: present
    no facial weakness: negated
    unable to move the left side of her face: present
    she could not move half of her face: present
    his face would not move: present
    mouth pulled to the left: present
    facial flushing, weakness and chills: none
    half of his face went limp: present
cannot_close:
  hides: yes
  needs_site: yes
  exact:
    - (unable to|inability to|could not|couldn't|cannot|can't|not able to) (fully|completely|) (close|shut)
    - (difficulty|trouble) closing
  examples:
    unable to fully close the right eyelid: cannot_close_eye present
    could not close his hand: cannot_close_eye none
cannot_close_eye:
  label: Unable to close an eye
  hides: yes
  phrases: [lagophthalmos, incomplete eye closure]
  exact:
    - (unable to|inability to|could not|couldn't|cannot|can't) (blink|wink)
    - (eye|eyes|eyelid) (would not|wouldn't|won't|will not|does not|doesn't|did not) (close|shut|blink)
    - (eye|eyelid) (stopped blinking|not closing|not blinking)
    - eye on (that|same) side (would not|wouldn't|won't|will not|does not|doesn't) (close|shut|blink)
    - (tape|taping|taped) (left|right|l|r|lt|rt|) (eye|eyelid) (shut|closed)
    - (eye|eyelid) (stays|stayed|remains|stuck) open
  sign: cannot_close
  sites: [eye]
  examples:
    she could not close her left eye: present
    she closed her eyes: none
cannot_smile:
  label: Unable to smile or whistle
  hides: yes
  exact: [(unable to|inability to|could not|couldn't|cannot|can't) (smile|whistle|pucker)]
  examples:
    he was unable to smile: present
    he was able to smile: none
forehead_weakness:
  label: Weak forehead or brow
  hides: yes
  exact:
    - (unable to|inability to|could not|couldn't|cannot|can't|not able to) (raise|lift|move|elevate) (left|right|l|r|lt|rt|) (eyebrow|eyebrows|brow|eye brow)
    - (unable to|inability to|could not|couldn't|cannot|can't|not able to) (wrinkle|furrow|raise|flex|crease) (left side of|right side of|that side of|left|right|) (forehead|brow)
    - (difficulty|trouble|weakness) (raising|lifting|wrinkling) (left|right|l|r|lt|rt|) (eyebrow|eyebrows|brow|forehead)
    - (or|and|nor) (raise|lift|wrinkle) (left|right|l|r|lt|rt|) (eyebrow|brow|forehead)
    - (loss of|no|absent|decreased|reduced|diminished|weak) (left|right|l|r|lt|rt|) (sided|) (forehead|eyebrow|brow) (wrinkles|wrinkling|movement|creases|raise|elevation)
    - (involving|including|includes|involves|extending to) (left|right|l|r|lt|rt|) (forehead|eyebrow|brow)
    - (forehead|frontalis) (involved|was involved|involvement|weakness)
    - (eyebrow|brow|forehead) (would not|wouldn't|won't|does not|doesn't|did not) (raise|lift|wrinkle)
    - (brow ptosis|drooping eyebrow|eyebrow droop|eyebrow drooping)
    - lower motor neuron (type|pattern)
  denied_by: [forehead (was|) (spared|sparing), (sparing|sparing of) forehead]
  examples:
    cannot raise the right eyebrow: present
    could not close her eye or raise her eyebrow: present
    decreased eyebrow raise on the left: present
    the forehead was spared: negated
still_forehead:
  label: A forehead that does not move
  hides: yes
  exact:
    - (unable to|inability to|could not|couldn't|cannot|can't|not able to) move (left side of|right side of|that side of|left|right|) forehead
    - (eyebrow|brow|forehead) (would not|wouldn't|won't|does not|doesn't|did not) move
  means: [forehead_weakness, facial_droop]
  examples:
    her forehead would not move: forehead_weakness present, facial_droop present
    her forehead was spared: facial_droop none
peripheral_facial_palsy:
  hides: yes
  exact: [(peripheral|lower motor neuron|lmn) (left|right|l|r|lt|rt|) (facial|facialis|facial nerve|7th nerve|seventh nerve) (palsy|paralysis|paresis|weakness)]
  means: [facial_nerve_palsy]
  examples:
    a peripheral facial palsy: facial_nerve_palsy present, forehead_weakness none
    peripheral edema: facial_nerve_palsy none
recovery:
  label: Partial or full recovery
  reaction: no
  hides: yes
  exact:
    - (full|complete|partial|steady|gradual|slow|good) (recovery|resolution|improvement)
    - (fully|completely|partly|partially|gradually|slowly|mostly) (recovered|recovering|resolved|improved|improving)
    - (movement|function) (has|is|) (returned|returning)
  examples:
    made a full recovery: present
    has not fully recovered: negated
palsy_recovered:
  label: Facial palsy that has eased
  reaction: no
  hides: yes
  exact: [(bell's palsy|facial palsy|facial paralysis|facial droop|facial weakness) (has|is|was|) (resolved|resolving|improved|improving)]
  means: [facial_nerve_palsy, recovery]
  examples:
    the facial palsy has resolved: facial_nerve_palsy present, recovery present
    the facial palsy is unchanged: recovery none
lasting_palsy:
  label: Facial palsy that has not eased
  reaction: no
  phrases: [permanent (facial|) (paralysis|palsy|droop), never regained (facial|) (movement|function)]
  examples:
    left with permanent facial paralysis: present, facial_nerve_palsy present
    a brief facial paralysis: none

facial_palsy_cause:
  label: Known cause of facial palsy
  hides: yes
  phrases:
    - (ramsay|ramsey) hunt
    - (zoster oticus|cholesteatoma|neurosarcoidosis|parotid tumor|parotid mass|temporal bone fracture)
  exact: [mastoiditis]
  examples:
    Ramsay Hunt syndrome: present
    no mastoiditis: negated
lyme_positive:
  label: Positive Lyme test
  test: lyme_test
  results: [abnormal, raised]
  examples:
    Lyme titer was positive: present
    Lyme serology normal: negated
blood_work_abnormal:
  test: blood_work
  results: [abnormal]
  examples:
    blood work was abnormal: present
    blood work was normal: negated
