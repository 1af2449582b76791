# The words around a test's value.

normal_range:
  label: Words that open a laboratory's own range
  role: reference
  phrases:
    - "(ref|ref.|reference|normal|nl) (range|ranges|interval|value|values) (for normal|) (:|=|of|is|) (<|>|<=|up to|) <number>"
    - "(ref|ref.|reference|uln|upper limit of normal) (:|=|is|) (<|>|<=|) <number>"
    - "(normal|nl) (:|=|is|) (<|<=|less than|under|below|up to) <number>"
    - "(ref|ref.|reference|normal) (range|value|level|) (is|,|) (below|under|less than|above|over|up to) <number>"
    - "(cut off|cutoff|age adjusted cutoff|upper limit|url|99th percentile|99th percentile for men|99th percentile for women|norm|normal level) (:|=|,|is|of|) (<|) <number>"
    - "(normal being|normally) (below|under|less than|<|) <number>"
    - "(lab's range|lab range|laboratory range) (:|of|) (<|) <number>"
    - "( range <number>"
    - "n (:|=|) < <number>"
    - "(where|when) (normal is|it should be) (under|below|less than|<|) <number>"
    - ( normal <number>
    - "( normal: <number>"
    - ( normal is <number>
    - ( nl <number>
    - (reference|ref) of (under|below|less than|<) <number>
    - anything (under|below|less than) <number>
  examples:
    troponin 12 (normal 0-34): troponin_raised negated
    troponin 0.03, reference range < 0.01: troponin_raised present
    troponin normal: none
multiples:
  label: Multiples of the upper limit of normal
  role: multiple
  phrases:
    - (x|times|fold) (of|above|over|higher than|) (uln|upper limit|upper limits|upper normal limit|upper reference limit|url)
    - (x|times|fold) (of|above|over|higher than|) (upper limit of|upper limits of|) (normal|nl) (limit|range|value|level|)
    - fold
    - times what (it|they) should be
  values:
    (twice|double) (uln|normal|normal limit|upper limit|upper limit of normal): 2
    triple (uln|normal|normal limit|upper limit|upper limit of normal): 3
    hundred times (uln|normal|upper limit|upper limit of normal|what it should be): 100
    thousand times (uln|normal|upper limit|upper limit of normal|what it should be): 1000
  examples:
    troponin was ten times the upper limit of normal: troponin_raised present
    troponin 0.4 x ULN: troponin_raised negated
    troponin x 2: none
stock_comment:
  label: A laboratory's note on what a value would mean
  role: warning
  phrases:
    - (>|>=|above|over|greater than) <number> (ng/ml|ng/l|pg/ml|ug/l|u/l|) (indicates|indicate|suggests|suggest|may indicate|may be seen in|is consistent with|are consistent with|is suggestive of|are suggestive of|is indicative of)
    - <number> (ng/ml|ng/l|) or (greater|higher|above) (indicates|suggests|is diagnostic of|is consistent with)
    - (values|results|levels) (are|may be) (seen in|associated with)
  examples:
    a value over 0.4 ng/mL indicates myocarditis: myocarditis hypothetical
    troponin was over 4, consistent with myocarditis: none
value_words:
  label: Words that are passed over between a test and its value
  role: filler
  phrases:
    - (peak|peaked|peaking|max|maximum|nadir|initial|repeat|repeated|recheck|rechecked|serial|trended|ranging|ranged|highest|lowest)
    - (<|>|<=|>=|</=|>/=|->|-->|greater than) <number>
  examples:
    troponin 0.01, repeat 2.3: troponin_raised present
    troponin <0.30: troponin_raised negated
    troponin 2.3: none
result_words:
  label: Words that lead from a test to its result
  role: is
  phrases:
    - "(;|,|) test result:"
    - "; result unstructured data: test result:"
    - (came|come|comes) back (as|at)
    - resulted (as|at)
  examples:
    "Test Name: platelet count; Result Unstructured Data: Test Result:23": thrombocytopenia present
    platelet count 23: none
ordered_and_shown:
  label: Words that give the result of a test that was ordered
  role: has
  phrases: [(ordered|requested) (and|which|that|) (showed|showing|revealed|revealing|confirmed|demonstrated)]
  examples:
    an MRI was ordered which showed a sinus thrombosis: proven_thrombosis present
    an MRI was ordered: none
not_tests:
  label: Phrases that hold a test's name and mean something else
  role: ignore
  phrases:
    - (platelet|platelets|plt) (transfusion|transfusions|infusion|infusions|volume|antibody|antibodies|aggregation|function|inhibitor|donor)
    - (unit|units|pack|packs|bag|bags|transfusion) (of|) platelets
    - (anti platelet|echo virus)
    - diastolic (blood pressure|bp|pressure)
    - (room|storage|fridge|refrigerator|freezer) (temp|temperature)
    - pulse (pressure|dose|steroids)
  examples:
    platelet transfusion 2: thrombocytopenia none
    diastolic BP 50: hypotension none
    platelets 20: none
