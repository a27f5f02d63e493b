% Both work every day, and both dislike the late shift. So it goes to the one who minds less.
staff(s1,senior,3). staff(j1,junior,3).
dislike(s1,late,3). dislike(j1,late,2).
#defined leave/2.

%! expect: cost 6
%! expect: 1 answer
%! expect: never work(s1,_,late)
