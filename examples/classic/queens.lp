% # Queens
%
% Place n queens on an n by n board so that none attacks another.

#const n = 8.

% Each row R has its queen in one column C.
1 { queen(R,C) : C = 1..n } 1 :- R = 1..n.

% No two queens share a column or a diagonal.
:- queen(R1,C), queen(R2,C), R1 < R2.
:- queen(R1,C1), queen(R2,C2), R1 < R2, R2-R1 = |C2-C1|.

#show queen/2.
