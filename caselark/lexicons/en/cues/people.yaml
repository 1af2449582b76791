patient:
  role: patient
  phrases: [patient, patients, pt, pt., pts, he, she, i, we, they, client, subject, child, resident, employee, vaccinee, student, you]
  examples:
    his brother had a cold and he had hives: urticaria present
    hives: none
relative:
  role: relative
  phrases:
    - (patient's|pt's|subject's|child's|) (mother|father|mom|dad|parents|parent|husband|wife|spouse|partner)
    - (patient's|pt's|subject's) (son|daughter)
    - (patient's|pt's|subject's|child's|my|) (sister in law|brother in law|brother|brothers|sister|sisters|sibling|siblings|twin|cousin|aunt|uncle|niece|nephew|grandmother|grandfather|grandparent)
    - (patient's|pt's|my|) (coworker|coworkers|co worker|co workers|colleague|colleagues|friend|friends|roommate|classmate|classmates|neighbor|neighbour|boyfriend|girlfriend) (of mine|of hers|of his|of ours|)
    - (family|household) (member|members)
    - (members of family|relatives|others|someone else|somebody else|everyone else)
    - (know|knew|knows) (of|) (someone|somebody|people|man|woman|girl|boy)
    - (friend's|coworker's|neighbor's|neighbour's|sister's|brother's) (son|daughter|baby|child|husband|wife|mother|father)
    - (cousins|aunts|uncles|nieces|nephews|grandparents|grandma|grandpa|stepfather|stepmother|father in law|mother in law|boss|teammate|acquaintance)
    - (woman|man|person|lady|girl|boy|someone|somebody) (next to me|beside me|ahead of me|behind me|in next chair|in line|at work|at church|at school)
  examples:
    her brother had hives: urticaria other_person
    mother gave Benadryl for hives: urticaria present
    my son had hives: none
    the man next to me had a seizure: seizure other_person
    her husband was treated for myocarditis: myocarditis other_person
my_relative:
  label: A relative whom the writer reports for
  role: my_relative
  phrases:
    - (my|our) (son|daughter|child|baby|wife|husband|spouse|partner|mother|father|mom|dad|grandson|granddaughter)
    - (son|daughter|grandson|granddaughter)
    - (old|elderly) (mother|father|wife|husband|grandmother|grandfather)
  examples:
    my son developed hives: urticaria present
    my son also had hives: urticaria other_person
    his brother had hives: none
nursed:
  label: A child that the patient breastfeeds
  role: nursed
  phrases: [(my|her|patient's|pt's|vaccinee's|mother's) (breastfed|breast fed|nursing|breastfeeding|breast feeding) (baby|infant|child|son|daughter|newborn|toddler),
    (baby|infant|child) (that|whom|) (i am|i was|she is|she was) (breastfeeding|breast feeding|nursing)]
  examples:
    her breastfed infant came out in a rash: rash other_person
    her breastfed infant had a seizure after his shots: seizure present
    a breastfed infant had a seizure: none
not_vaccinated:
  role: also
  phrases: [who (was|is|has|had) not (been|) vaccinated]
  examples:
    my son, who was not vaccinated, had hives: urticaria other_person
    my son, who was vaccinated, had hives: none
family_history:
  label: Words after which the findings are somebody else's
  role: family_history
  phrases:
    - (family|familial|paternal|maternal|fam) (medical|) (history|hx|h/o) (of|includes|included|significant for|positive for|)
    - (fh|fhx|fmh)
    - (other|another) (patient|patients|child|children|resident|residents|people|person|student|students|kids|employee|employees)
  examples:
    family history of hives: urticaria other_person
    history of hives: none
in_relative:
  role: in_relative
  phrases:
    - in (patient's|) (family|father|mother|brother|sister|sibling|siblings|grandmother|grandfather|aunt|uncle|cousin)
    - (runs|run) in family
    - in other (people|patients|women|men|children|recipients|vaccinees)
  examples:
    hives run in the family: urticaria other_person
    hives in the morning: none
also:
  role: also
  phrases: [also, too, likewise]
  examples:
    his mother also fainted: syncope other_person
    he fainted: none
reports:
  role: reports
  phrases:
    - (found|reports|reported|reporting|states|stated|says|said|called|calls|noticed|notices|notes|describes|described|claims|thinks|thought) (that|)
    - (mother|mom|father|dad|parent|parents|wife|husband) (c/o|complains of|complained of|report|notice|had noticed|has noticed|had called|had reported|had concerns|has concerns)
    - (per|concerning|regarding|according to|told)
  examples:
    mother reports fever: fever present
    mother had fever: none
