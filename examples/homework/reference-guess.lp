% The lecturer's solution to part 1 of task.md.
index(1..N) :- size(N).

%! means: the cell in row {R}, column {C} has exactly one mark
1 { mark(R,C,o); mark(R,C,x) } 1 :- index(R), index(C).
%! means: the given mark in row {R}, column {C} stays
:- given(R,C,M), not mark(R,C,M).

#show mark/3.
