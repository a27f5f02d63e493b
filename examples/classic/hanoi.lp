% # Towers of Hanoi
%
% Plan the moves that take a tower from peg a to peg c, one disc at a time, and
% never put a disc on a smaller one. Disc 1 is the smallest.

#const discs = 3.

peg(a;b;c).
disc(1..discs).
step(1..2**discs-1).

% At the start, all discs are on peg a.
on(D,a,0) :- disc(D).

% Each step T moves one disc D to a peg P.
{ move(D,P,T) : disc(D), peg(P) } = 1 :- step(T).
moved(D,T) :- move(D,_,T).

% A move has its effect, and what is not moved stays where it is.
on(D,P,T) :- move(D,P,T).
on(D,P,T) :- on(D,P,T-1), step(T), not moved(D,T).

% A disc smaller than D is on peg P, so D can neither leave P nor go there.
covered(D+1,P,T) :- on(D,P,T), disc(D+1).
covered(D+1,P,T) :- covered(D,P,T), disc(D+1).
:- moved(D,T), on(D,P,T-1), covered(D,P,T-1).
:- move(D,P,T), covered(D,P,T-1).

% At the end, all discs are on peg c.
:- disc(D), not on(D,c,2**discs-1).

#show move/3.
