% The only senior is away on day 2.
staff(s1,senior,3). staff(j1,junior,3). staff(j2,junior,3).
leave(s1,2).
#defined dislike/3.

%! expect: no answer
