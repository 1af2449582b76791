zorp_class: {general: yes, vaccine: yes, phrases: [zorp shots], examples: {had zorp shots: present}}
zorpium: {ambiguous: yes, phrases: [zorpium]}
zorpex: {member_of: zorp_class, atc: J07, phrases: [zorpex], examples: {took zorpex: present}}
