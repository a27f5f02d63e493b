#include "guess.lp".
:- mark(R,C-1,M), mark(R,C,M), mark(R,C+1,M).
:- mark(R-1,C,M), mark(R,C,M), mark(R+1,C,M).
:- size(N), mark(R,_,M), #count{ C : mark(R,C,M) } > N/2.
:- size(N), mark(_,C,M), #count{ R : mark(R,C,M) } > N/2.
