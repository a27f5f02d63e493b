% # Crossing the river
%
% A farmer takes a wolf, a goat and a cabbage over a river, in a boat with room
% for one of them. Left alone, the wolf eats the goat, and the goat the cabbage.
% The plan may have any length: the solver adds a step until there is one.

#include <incmode>.

cargo(wolf;goat;cabbage).
eats(wolf,goat; goat,cabbage).
across(left,right; right,left).

% At the start, all are on the left bank.
at(farmer,left,0).
at(C,left,0) :- cargo(C).

#program step(t).

% The farmer crosses in each step, with at most one thing from the same bank.
at(farmer,To,t) :- at(farmer,From,t-1), across(From,To).
{ carry(C,t) : cargo(C) } 1.
:- carry(C,t), at(farmer,Bank,t-1), not at(C,Bank,t-1).

% What is carried arrives, and the rest stays where it is.
at(C,Bank,t) :- carry(C,t), at(farmer,Bank,t).
at(C,Bank,t) :- at(C,Bank,t-1), cargo(C), not carry(C,t).

% Nothing is left alone with what it eats.
:- eats(A,B), at(A,Bank,t), at(B,Bank,t), not at(farmer,Bank,t).

#program check(t).

% In the last step, all cargo is on the right bank.
:- query(t), cargo(C), not at(C,right,t).

#show carry/2.
