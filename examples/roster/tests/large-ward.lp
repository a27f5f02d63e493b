% Twelve people and no wishes: the rosters are too many to record, but each must keep the rules.
staff(s1,senior,1). staff(s2,senior,3). staff(s3,senior,3). staff(s4,senior,3).
staff(j1,junior,0). staff((j2;j3;j4;j5;j6;j7;j8),junior,2).
leave(s2,3).
#defined dislike/3.

% One person works each shift, and no more than one in a day.
%! expect: always work(_,1,early), work(_,3,late)
%! expect: never work(s1,1,early), work(s2,1,early)
%! expect: never work(s2,1,early), work(s2,1,late)

% A day needs a senior, and one is enough.
%! expect: never work(j2,2,early), work(j3,2,late)
%! expect: sometimes work(j2,2,early), work(s1,2,late)

% Leave takes only its own day.
%! expect: never work(s2,3,_)
%! expect: sometimes work(s2,2,_)

% A contract may be used up, but not passed.
%! expect: never work(j1,_,_)
%! expect: never work(s1,1,_), work(s1,2,_)
%! expect: sometimes work(j2,1,_), work(j2,2,_)
