false_endings:
  label: Words that end like a product or a disease, and are neither
  role: ignore
  phrases:
    - (diagnosis|diagnoses|misdiagnosis|prognosis|apoptosis|mitosis|anastomosis|symbiosis|osmosis|metamorphosis|phagocytosis|purposes)
    - (sympathy|empathy|homeopathy|osteopathy|nostalgia|academia|diploma|oklahoma|anesthesia|anaesthesia)
    - (proposes|exposes|imposes|supposes|predisposes|composes|discloses|chooses|hydrolysis|proteolysis|thrombolysis|glycolysis)
    - (souvenir|cholesterol|sterol|electric shock|pain relief)
    - tumor necrosis factor
  examples:
    the prognosis is good: other_disease none
    she has tendinitis: none
