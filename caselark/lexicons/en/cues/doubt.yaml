possible:
  role: possible
  phrases:
    - (possible|probable|poss|poss.|prob|questionable|presumed|presumptive|likely|potential|apparent)
    - (possibly|probably|maybe|perhaps|thought to be)
    - (r/o|rule out|ro|to exclude|suspect|suspicion of|suspicion for|suspicious for|concern for|concerned about|worried about|concerning for|question of|possibility of|query)
    - (may|might|could) (have|be|have been|have had|represent)
    - (cannot|can't|could not|couldn't|can not|unable to) (rule out|exclude)
    - (evaluate|evaluated|evaluation|workup|work up|assess) for
    - (working|admitting|admission|initial|provisional|preliminary|tentative|presumptive) (diagnosis|diagnoses|dx|impression) (of|)
    - (initially|originally|first|at first) (thought|believed|felt|assumed|suspected) (to be|to have|it was|this was|he had|she had|i had)
    - (initially|originally|first|at first|provisionally) (diagnosed|treated|labelled|labeled|managed|reported) (as|for)
    - (initially|originally|first|at first) called
    - (initially|originally|provisionally) diagnosed with
    - (diagnosed|treated|labelled|labeled|managed) (initially|at first|empirically|presumptively) (as|for)
    - (was|is|) either
    - consider
    - (is|are|was|were|am) considering
    - (did not|does not|do not|didn't|doesn't|have not|has not|had not|haven't|hasn't) (yet|) (rule out|exclude)
    - (they|doctor|doctors|er|we) (thought|suspected|believed) (that|) (i|he|she|it|this) (had|was|might have|might be)
    - (nobody|no one) (has|had|) (yet|) (ruled out|excluded)
    - (thought|believed|presumed|felt) to have
    - (they|doctor|doctors|er|we) (first|initially|) thought of
    - (worried|concerned) (that|) (it|this) (was|might be|could be)
  examples:
    possible anaphylaxis: anaphylaxis uncertain
    hives, possibly related to the shot: none
    nobody has ruled out pericarditis: pericarditis uncertain
unsure:
  role: unsure
  phrases:
    - (unknown|unclear|uncertain|unsure|undetermined) (if|whether|as to whether|whether or not)
    - (not|wasn't|isn't|weren't|aren't) (sure|certain|clear|known|reported|specified|stated) (if|whether|whether or not)
    - (doesn't|does not|don't|do not|didn't|did not|cannot|can't|could not|couldn't) (know|recall|remember|say|tell|decide|determine) (yet|for sure|) (if|whether)
    - (wonder|wonders|wondered|wondering|questioned|questions|asked|concerned|hard to know|hard to tell) (if|whether)
    - (not|aren't|isn't) (sure|certain|clear|known) yet (if|whether)
    - not yet (sure|certain|clear|known) (if|whether)
  examples:
    unknown if she had a fever: fever uncertain
    fever of unknown cause: none
suspected:
  role: suspected
  phrases:
    - (suspected|questioned)
    - (was|were) (also|initially) (considered|suspected)
    - (cannot|can't|could not|couldn't|can not|has not) (be|been) (ruled out|excluded)
    - not (ruled out|excluded|confirmed)
    - (was never|never|has not|have not|had not|hasn't|haven't) (ruled out|excluded)
    - (has not|hasn't|have not|had not|not|cannot|can't|could not|couldn't|can not) (yet|) (be|been|) (yet|definitively|definitely|completely|entirely|fully|totally|formally) (ruled out|excluded)
    - (has not|hasn't|have not|had not|cannot|can't|could not) yet (be|been) (ruled out|excluded)
    - (still|) (is yet|has yet|needs|need|needed|remains|has|had|is) to be (ruled out|excluded)
    - (must|should) be (ruled out|excluded|considered)
    - (is|was) being (ruled out|excluded|considered)
    - (is|was|remains|seems) (still|) (possible|probable|likely|possibility)
    - (is|was|remains) (in|on) differential
    - (is|was|remains) (high|low|also|still) (in|on) differential
    - (is|was|remains) (under consideration|among possibilities|one possibility|consideration)
    - (was|is) (queried|initial concern|initial suspicion|working diagnosis|initial impression|first thought)
  examples:
    anaphylaxis cannot be excluded: anaphylaxis uncertain
    anaphylaxis was excluded: none
all_suspected:
  role: all_suspected
  phrases:
    - (are|were|remain) (all|both) (possible|possibilities|considered|being considered|suspected)
    - (are|were|remain) (all|both|) (in|on) differential
    - (are|were|remain) (all|both|) (among possibilities|under consideration|on table|being entertained|entertained)
    - (are|were) being (considered|ruled out|excluded|investigated)
  examples:
    pericarditis and myocarditis are both possible: pericarditis uncertain
    pericarditis and myocarditis are both present: none
    myocarditis and pneumonia are among the possibilities: myocarditis uncertain
doubt_about_cause:
  label: Doubt about the cause, and not about the finding
  role: but
  phrases: [(possibly|probably|likely|maybe|may be|might be|could be|not) (related|due|caused|secondary|from)]
  examples:
    hives, probably due to the vaccine: urticaria present
    probably hives: none
