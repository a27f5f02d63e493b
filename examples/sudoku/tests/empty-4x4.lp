% Without clues, the answers are all the grids of a size.
#const dim = 2. [override]
#defined initial/3.

%! expect: 288 answers
