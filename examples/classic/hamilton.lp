% # Hamiltonian cycle
%
% Find a round trip that visits each node once. The directed graph is given as
% `edge/2` and has a node 1, as in cube.lp.

node(X;Y) :- edge(X,Y).

% The trip leaves each node once, and enters it once.
{ next(X,Y) : edge(X,Y) } = 1 :- node(X).
{ next(X,Y) : edge(X,Y) } = 1 :- node(Y).

% That still allows several separate cycles. The nodes of a cycle that misses
% node 1 could only be reached from each other, which no stable model accepts.
reached(Y) :- next(1,Y).
reached(Y) :- reached(X), next(X,Y).
:- node(X), not reached(X).

#show next/2.
