% A robot with two hands carries balls between rooms.
#const seed = 2.
rnd(I,X*X\32717*X\32717) :- I = 1..100, X = (I*7919+seed*10007)\32717.
#const n=7. #const h=22. #const r=4.
ball(1..n). room(0..r-1). hand(l;rr). t(1..h).
at(B,V\r,0) :- ball(B), rnd(B,V). goal(B,(V+1+V/7\(r-1))\r) :- ball(B), rnd(B,V). rob(0,0).
{ go(R,T) : room(R); pick(B,H,T) : ball(B), hand(H); drop(B,H,T) : ball(B), hand(H) } 1 :- t(T).
rob(R,T) :- go(R,T). rob(R,T) :- rob(R,T-1), t(T), not go(_,T).
:- pick(B,_,T), rob(R,T-1), not at(B,R,T-1). :- pick(_,H,T), has(H,_,T-1). :- drop(B,H,T), not has(H,B,T-1).
has(H,B,T) :- pick(B,H,T). has(H,B,T) :- has(H,B,T-1), t(T), not drop(B,H,T).
at(B,R,T) :- drop(B,_,T), rob(R,T). at(B,R,T) :- at(B,R,T-1), t(T), not pick(B,_,T).
:- goal(B,R), not at(B,R,h). #show go/2.
