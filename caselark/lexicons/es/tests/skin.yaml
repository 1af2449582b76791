detached_skin:
  exact: [despegamiento]
  scales:
    - {units: ["%", "% (de|) (sc|sct|piel|superficie corporal)"], between: 1 to 100, needs_unit: yes}
  examples: {despegamiento cutáneo del 45% de SC: 45}
skin_area:
  exact: [superficie afectada]
  implied_by: ["% (de|) (sc|sct|piel|superficie corporal)"]
  scales:
    - {units: ["%", "% (de|) (sc|sct|piel|superficie corporal)"], between: 1 to 100, needs_unit: yes}
  examples: {ampollas en el 20% de la piel: 20}
skin_biopsy:
  phrases: [biopsia (cutánea|de piel)]
ana:
  phrases: [anticuerpos antinucleares]
  exact: [ana]
blood_culture:
  phrases: [hemocultivo]
mycoplasma_test:
  phrases: [(serología de|pcr de|) (mycoplasma|micoplasma)]
chlamydia_test:
  phrases: [(serología|pcr) de (chlamydia|clamidia)]
