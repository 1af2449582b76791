# Several findings in one phrase, so that one denial reaches them all.

hepatitis_b_and_c:
  hides: yes
  phrases: ["(hepatitis|hep) (,|/|) b (,|and|/|or|, and) c"]
  denied_by:
    - "(hepatitis|hep) (,|) b (,|and|/|, and) c (and e|and hiv|) (serologies|serology|tests|panel|screen) (were|was|) negative"
    - "(hepatitis|hep) (,|/|) b (,|/) c (and e|, and e|and hiv|, and hiv) (were|were all|:|) (negative|nonreactive)"
    - "negative (hepatitis|hep) (,|/|) b (,|and|/|or|, and) c"
  means: [hepatitis_b, hepatitis_c]
  examples:
    Hepatitis B and C serologies negative: hepatitis_b negated, hepatitis_c negated, hepatitis none
    Hepatitis A, B and C were negative: hepatitis_b negated, hepatitis_c negated
    no hepatitis B or C: hepatitis_b negated, hepatitis_c negated
    has hepatitis B and C: hepatitis_b present, hepatitis_c present
    Hepatitis B and C serologies were sent: hepatitis_c none
