% The clues break no rule, but leave the last cell of the first row without a digit.
#const dim = 2. [override]
initial(1,1,1). initial(1,2,2). initial(1,3,3).
initial(3,4,4).

%! expect: no answer
