binned:
  nearest: stopped
  alone: stopped
  phrases: [binned]
  examples:
    Rash after Keflex. She binned it, and the rash faded.: Keflex suspect, Keflex positive dechallenge
traded:
  last: stopped
  next: substitute
  phrases: [traded for]
cupboard:
  role: plain
  field: concomitant
  phrases: [in cupboard]
