detached_skin:
  label: Detached skin in % of the body
  exact: [detachment, detached, denuded, denudation]
  scales:
    - {units: ["%", "% (of|) (bsa|tbsa|skin|body surface|body surface area|total body surface area)"], between: 1 to 100, needs_unit: yes}
    - {between: 3 to 100, whole: yes}  # "% of the body" is a site
  examples:
    epidermal detachment of 18%: 18
    ~12% denuded: 12
    detachment over 8% of the body: 8
skin_area:
  label: Skin that is involved, in % of the body
  exact: [bsa involved, bsa involvement]
  implied_by: ["% (of|) (bsa|tbsa|skin|body surface|body surface area|total body surface area)"]
  scales:
    - {units: ["%", "% (of|) (bsa|tbsa|skin|body surface|body surface area|total body surface area)"], between: 1 to 100, needs_unit: yes}
  examples:
    rash >60% BSA: 60
    an exanthem covering about 70% of the skin: 70
skin_biopsy:
  phrases: [(skin|punch) biopsy]
  also: [biopsy]

# Tests for the other causes of a rash with fever and eosinophilia
ana:
  label: Antinuclear antibody
  phrases: [(antinuclear|anti nuclear) antibody]
  exact: [ana]
blood_culture:
  phrases: [blood (culture|cx)]
mycoplasma_test:
  phrases: [mycoplasma (pneumoniae|) (serology|pcr|igm|titer|test|)]
chlamydia_test:
  phrases: [chlamydia (serology|pcr|igm|titer|test)]
