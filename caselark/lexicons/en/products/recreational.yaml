# Drugs of abuse.

recreational_drug:
  general: yes
  phrases: [(recreational|illicit|illegal|street|party) drug(s|), drugs of abuse]
alcohol: {ambiguous: yes, phrases: [alcohol, ethanol, etoh]}
cocaine:
  atc: N01BC01
  member_of: [recreational_drug, serotonergic]
  phrases: [cocaine, crack cocaine]
heroin: {member_of: [recreational_drug, opioid], phrases: [heroin, diamorphine, diacetylmorphine]}
cannabis:
  member_of: recreational_drug
  phrases: [cannabis, marijuana, marihuana, hashish, tetrahydrocannabinol, cannabinoid,
    cannabinoids, thc]
synthetic_cannabinoid:
  member_of: recreational_drug
  phrases: [synthetic cannabinoid, synthetic (cannabinoids|cannabis|marijuana)]
methamphetamine:
  atc: N06BA03
  member_of: [recreational_drug, serotonergic]
  phrases: [methamphetamine, metamfetamine, methamphetamines, crystal meth]
mdma:
  member_of: [recreational_drug, serotonergic]
  phrases: [ecstasy, "(3,4|) methylenedioxymethamphetamine", mdma]
lsd: {member_of: [recreational_drug, serotonergic], phrases: [lysergic acid diethylamide, lsd]}
psilocybin: {member_of: [recreational_drug, serotonergic], phrases: [psilocybin, magic mushrooms]}
phencyclidine: {member_of: recreational_drug, phrases: [phencyclidine, angel dust]}
ghb:
  member_of: recreational_drug
  phrases: [gamma (hydroxybutyrate|hydroxybutyric acid|butyrolactone), ghb]
mephedrone:
  member_of: [recreational_drug, serotonergic]
  phrases: [mephedrone, bath salts, (synthetic|) cathinone(s|)]
kratom: {member_of: recreational_drug, phrases: [kratom, mitragynine]}
khat: {member_of: recreational_drug, phrases: [khat]}
ayahuasca: {member_of: [recreational_drug, serotonergic], phrases: [ayahuasca]}
ibogaine: {member_of: [recreational_drug, qt_prolonging], phrases: [ibogaine]}
amyl_nitrite: {member_of: recreational_drug, phrases: [amyl nitrite, poppers]}
xylazine: {member_of: recreational_drug, phrases: [xylazine]}
opium: {member_of: [recreational_drug, opioid], phrases: [opium]}
