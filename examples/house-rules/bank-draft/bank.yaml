events:
  H.1: {title: The Bank of England, example: "{since: 38, loan: 100}"}

facts:
  bank_loan:
    path: events/H.1/loan
    type: number
    label: the sum that ENG has borrowed from the Bank

actions:
  borrow_from_bank(by):
    slots: {amount: number}
    phases: [income]
    wording: "{by} borrows {amount}d from the Bank"
    help: Take the loan that the Bank of England offers.
    clauses: [H.1.income.1]

says:
  bank_in_civil_war: ENG is in a civil war
  bank_lacks_trust: the stability of ENG is below 0
