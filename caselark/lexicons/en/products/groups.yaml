# Groups of drugs that share a risk, for case definitions to name.

serotonergic:
  general: yes
  phrases: [(serotonergic|serotoninergic) (drug|drugs|agent|agents|medication|medications)]
qt_prolonging:
  general: yes
  phrases: [(qt|qtc) prolonging (drug|drugs|agent|agents|medication|medications)]
