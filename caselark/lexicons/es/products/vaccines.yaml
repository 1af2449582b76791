vaccine:
  phrases: [vacuna, vacunación]
influenza_vaccine:
  phrases: [vacuna (de|contra) gripe, vacuna antigripal]
covid_19_vaccine:
  phrases: [vacuna (de|contra|) (covid|covid 19), comirnaty, spikevax, vaxzevria]
mmr_vaccine:
  phrases: [(vacuna|) triple vírica]
pertussis_vaccine:
  phrases: [(vacuna|) (dtpa|dtp)]
tetanus_vaccine:
  phrases: [vacuna (antitetánica|del tétanos)]
hepatitis_b_vaccine:
  phrases: [vacuna (de|contra) hepatitis b, engerix]
hpv_vaccine:
  phrases: [vacuna (del|contra) (vph|papiloma), gardasil, cervarix]
pneumococcal_vaccine:
  phrases: [vacuna antineumocócica, prevenar]
zoster_vaccine:
  phrases: [vacuna (del|contra) herpes zóster, shingrix]
rotavirus_vaccine:
  phrases: [vacuna (del|contra) rotavirus, rotarix, rotateq]
yellow_fever_vaccine:
  phrases: [vacuna (de|contra) fiebre amarilla]
immunoglobulin:
  phrases: [inmunoglobulina]
