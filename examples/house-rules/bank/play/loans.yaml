steps:
  - {event: H.1}
  - {by: ENG, do: borrow_from_bank, amount: 150}
  - {by: ENG, do: borrow_from_bank, amount: 100}
