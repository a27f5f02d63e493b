% args: -q
% The sliding puzzle with eight tiles. Tile 0 is the gap.
#include <incmode>.
cell(0..8).
next(C,D) :- cell(C), cell(D), |C/3-D/3| + |C\3-D\3| = 1.
start(0,7;1,2;2,4;3,5;4,0;5,6;6,8;7,3;8,1).
at(T,C,0) :- start(C,T).

#program step(t).
{ slide(D,t) : next(C,D) } = 1 :- at(0,C,t-1).
at(0,D,t) :- slide(D,t).
at(T,C,t) :- slide(D,t), at(T,D,t-1), at(0,C,t-1), next(C,D), T > 0.
at(T,C,t) :- at(T,C,t-1), not slide(C,t), T > 0.
:- slide(D,t), at(0,D,t-2).
:- cell(C), #count { T : at(T,C,t) } > 1.

#program check(t).
:- query(t), cell(C), not at(C,C,t).
#show slide/2.
