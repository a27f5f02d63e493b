% A nonogram whose clues are read off a random picture.
#const seed = 1.
rnd(I,X*X\32717*X\32717) :- I = 1..900, X = (I*7919+seed*10007)\32717.
#const n=22. i(1..n). on(R,C) :- i(R), i(C), rnd(R*n+C,V), V\100<48.
h(r(R),C) :- on(R,C). h(c(C),R) :- on(R,C). b(L,P) :- h(L,P), not h(L,P-1).
blk(L,K,N) :- b(L,P), K=#count{Q : b(L,Q), Q<=P}, E=#min{Q : Q=P..n+1, not h(L,Q)}, N=E-P.
1 { s(L,K,1..n-N+1) } 1 :- blk(L,K,N). :- s(L,K,P), blk(L,K,N), s(L,K+1,Q), Q<=P+N.
f(L,P..P+N-1) :- s(L,K,P), blk(L,K,N). :- f(r(R),C), not f(c(C),R). :- f(c(C),R), not f(r(R),C). #show s/3.
