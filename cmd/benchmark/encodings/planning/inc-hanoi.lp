% args: -q
% The towers of Hanoi on four pegs, in as few moves as possible.
#include <incmode>.
#const discs = 7.
disc(1..discs). peg(1..4).
on(D,1,0) :- disc(D).

#program step(t).
{ move(D,P,t) : disc(D), peg(P) } = 1.
moved(D,t) :- move(D,_,t).
on(D,P,t) :- move(D,P,t).
on(D,P,t) :- on(D,P,t-1), not moved(D,t).
covered(D+1,P,t) :- on(D,P,t-1), disc(D+1).
covered(D+1,P,t) :- covered(D,P,t), disc(D+1).
:- moved(D,t), on(D,P,t-1), covered(D,P,t).
:- move(D,P,t), covered(D,P,t).
:- move(D,P,t), on(D,P,t-1).
:- disc(D), not 1 { on(D,P,t) : peg(P) } 1.

#program check(t).
:- query(t), disc(D), not on(D,4,t).
#show move/3.
