% # Graph colouring
%
% Give each node one of k colours so that the ends of each edge differ. The graph
% is given as `edge/2`, as in petersen.lp.

#const k = 3.

node(X;Y) :- edge(X,Y).

%! means colour(X,C): node {X} has colour {C}

%! means: node {X} has exactly one colour
{ colour(X,1..k) } = 1 :- node(X).

%! means: the neighbours {X} and {Y} differ in colour
:- edge(X,Y), colour(X,C), colour(Y,C).

#show colour/2.
