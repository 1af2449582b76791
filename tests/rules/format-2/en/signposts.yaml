shelved:
  nearest: stopped
  alone: stopped
  phrases: [shelved]
  examples:
    Rash after Keflex. She shelved it, and the rash faded.: Keflex suspect, Keflex positive dechallenge
traded:
  last: stopped
  next: substitute
  phrases: [traded for]
cupboard:
  role: plain
  field: concomitant
  phrases: [in cupboard]
