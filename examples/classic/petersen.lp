% The Petersen graph: a pentagon, a five-pointed star, and spokes between them.
% It needs three colours, and has no Hamiltonian cycle.

link(1,2). link(2,3). link(3,4). link(4,5). link(5,1).
link(6,8). link(8,10). link(10,7). link(7,9). link(9,6).
link(1,6). link(2,7). link(3,8). link(4,9). link(5,10).

edge(X,Y; Y,X) :- link(X,Y).
