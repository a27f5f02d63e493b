% # Queens
%
% Place n queens on an n by n board so that none attacks another.

#const n = 8.

%! means queen(R,C): a queen stands in row {R}, column {C}

%! means: row {R} has exactly one queen
1 { queen(R,C) : C = 1..n } 1 :- R = 1..n.

%! means: column {C} has at most one queen
:- queen(R1,C), queen(R2,C), R1 < R2.

%! means: no two queens share a diagonal
:- queen(R1,C1), queen(R2,C2), R1 < R2, R2-R1 = |C2-C1|.

#show queen/2.
