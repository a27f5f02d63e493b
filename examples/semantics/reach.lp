edge(a,b). edge(b,c). edge(d,a).
reached(a).
reached(Y) :- reached(X), edge(X,Y).
