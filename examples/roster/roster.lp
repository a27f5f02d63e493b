% A roster for three days, from three spreadsheets. docs/guides/spreadsheets.md shows how to run it.

%! means staff(N,G,M): {N} is {G} staff, and works at most {M} shifts
%! means leave(N,D): {N} is away on day {D}
%! means dislike(N,S,P): each {S} shift of {N} costs {P}
%! means work(N,D,S): {N} works the {S} shift of day {D}

day(1..3).
shift(early; late).

%! means: one person works the {S} shift of day {D}
1 { work(N,D,S) : staff(N,_,_) } 1 :- day(D), shift(S).

%! means: {N} works at most one shift on day {D}
:- work(N,D,early), work(N,D,late).

%! means: a senior works on day {D}
:- day(D), #count { N : work(N,D,_), staff(N,senior,_) } = 0.

%! means: {N} does not work while away on day {D}
:- leave(N,D), work(N,D,_).

%! means: {N} works on at most {M} days
:- staff(N,_,M), #count { D : work(N,D,_) } > M.

%! means: {N} dislikes the {S} shift of day {D}
:~ work(N,D,S), dislike(N,S,P). [P,N,D]

#show work/3.
