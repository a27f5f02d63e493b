% # Hamiltonian cycle
%
% Find a round trip that visits each node once. The directed graph is given as
% `edge/2` and has a node 1, as in cube.lp.

node(X;Y) :- edge(X,Y).

%! means next(X,Y): the trip goes from {X} to {Y}
%! means reached(X): the trip reaches {X}

%! means: the trip leaves {X} once
{ next(X,Y) : edge(X,Y) } = 1 :- node(X).
%! means: the trip enters {Y} once
{ next(X,Y) : edge(X,Y) } = 1 :- node(Y).

% That still allows several separate cycles. The nodes of a cycle that misses
% node 1 could only be reached from each other, which no stable model accepts.
reached(Y) :- next(1,Y).
reached(Y) :- reached(X), next(X,Y).
%! means: the trip must reach {X}
:- node(X), not reached(X).

#show next/2.
