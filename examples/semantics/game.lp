move(a,b). move(b,c). move(d,e). move(e,d).
win(X) :- move(X,Y), not win(Y).
