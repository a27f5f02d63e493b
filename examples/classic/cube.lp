% The corners and edges of a cube: the top, the bottom, and the sides.
% It has six Hamiltonian cycles, each in two directions.

link(1,2). link(2,3). link(3,4). link(4,1).
link(5,6). link(6,7). link(7,8). link(8,5).
link(1,5). link(2,6). link(3,7). link(4,8).

edge(X,Y; Y,X) :- link(X,Y).
