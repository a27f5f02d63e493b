cell(1..N,1..N) :- size(N).
mark(R,C,x) :- cell(R,C), not mark(R,C,o).
mark(R,C,o) :- cell(R,C), not mark(R,C,x).
:- given(R,C,M), not mark(R,C,M).
#show mark/3.
