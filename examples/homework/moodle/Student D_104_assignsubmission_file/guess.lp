{ mark(R,C,o); mark(R,C,x) } = 1 :- size(N), R = 1..N, C = 1..N.
mark(R,C,M) :- given(R,C,M).
#show mark/3.
