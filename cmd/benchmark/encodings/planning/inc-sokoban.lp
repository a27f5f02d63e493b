% args: -q
% A keeper pushes three crates onto their marks, one step at a time.
#include <incmode>.
wall(3,2;3,3;5,4;2,5).
floor((X,Y)) :- X = 1..6, Y = 1..6, not wall(X,Y).
way(0,1;0,-1;1,0;-1,0).
next((X,Y),(DX,DY),(X+DX,Y+DY)) :- floor((X,Y)), way(DX,DY), floor((X+DX,Y+DY)).
keeper((1,1),0).
crate((2,3),0; (4,4),0; (4,2),0).
mark((1,6);(6,6);(6,1)).

#program step(t).
{ go((DX,DY),t) : way(DX,DY) } = 1.
keeper(D,t) :- keeper(C,t-1), go(W,t), next(C,W,D).
:- not keeper(_,t).
:- #count { C : keeper(C,t) } > 1.
crate(D,t) :- crate(C,t-1), keeper(C,t), go(W,t), next(C,W,D).
crate(C,t) :- crate(C,t-1), not keeper(C,t).
:- crate(C,t-1), keeper(C,t), go(W,t), not next(C,W,_).
:- crate(C,t-1), keeper(C,t), go(W,t), next(C,W,D), crate(D,t-1).

#program check(t).
:- query(t), mark(C), not crate(C,t).
#show go/2.
