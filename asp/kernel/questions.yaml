says:
  two_answers(question, one, other): "the rules give two answers on {question}: {one}, and {other}"
  no_answer(question): "the rules do not settle {question}"
