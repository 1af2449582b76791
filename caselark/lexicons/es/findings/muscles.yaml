rhabdomyolysis:
  phrases: [rabdomiólisis, mionecrosis]
  examples: {rabdomiólisis por estatinas: present, sin rabdomiólisis: negated}
muscle_injury:
  phrases: [(toxicidad|daño) muscular]
  examples: {toxicidad muscular: present, sin daño muscular: negated}
myopathy:
  phrases: [miopatía, miopático]
  examples: {ingresó por miopatía: present, sin miopatía: negated}
myoglobinuria:
  phrases: [mioglobinuria]
  examples: {con mioglobinuria: present, sin mioglobinuria: negated}
dark_urine:
  phrases: [coluria, orina (oscura|colúrica|color coñac|color coca cola)]
  examples: {orina oscura: present, sin coluria: negated}
very_high_ck:
  phrases: [(ck|cpk) de (varios|decenas de) miles]
  examples: {CPK de varios miles: present, CPK normal: none}
