% # Graph colouring
%
% Give each node one of k colours so that the ends of each edge differ. The graph
% is given as `edge/2`, as in petersen.lp.

#const k = 3.

node(X;Y) :- edge(X,Y).

{ colour(X,1..k) } = 1 :- node(X).
:- edge(X,Y), colour(X,C), colour(Y,C).

#show colour/2.
