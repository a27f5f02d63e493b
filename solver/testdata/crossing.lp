% Two routes between opposite sides of a grid must cross, so there is no answer.
#const side = 7.
cell((1..side,1..side)).
beside((X,Y),(U,V)) :- cell((X,Y)), cell((U,V)), |X-U|+|Y-V| = 1.
ends(1,(1,side/2),(side,side/2)). ends(2,(side/2,1),(side/2,side)).
{ use(K,C) : ends(K,_,_) } 1 :- cell(C).
reach(K,C) :- ends(K,C,_), use(K,C).
reach(K,D) :- reach(K,C), beside(C,D), use(K,D).
:- ends(K,_,C), not reach(K,C).
