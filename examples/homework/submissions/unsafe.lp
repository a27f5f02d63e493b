cell(1..N,1..N) :- size(N).
mark(R,C,x) :- cell(R,C), not mark(R,C,o).
mark(R,C,o) :- cell(R,C), not mark(R,C,x).
:- given(R,C,M), not mark(R,C,M).
:- mark(R,C-1,M), mark(R,C,M), mark(R,C+1,M).
:- mark(R-1,C,M), mark(R,C,M), mark(R+1,C,M).
:- mark(R,_,M), #count{ C : mark(R,C,M) } > N/2.
:- size(N), mark(_,C,M), #count{ R : mark(R,C,M) } > N/2.
#show mark/3.
