square(X,Y,X*3+Y) :- X = 0..size-1, Y = 0..2.
jump(From,To) :- square(X,Y,From), square(U,V,To), |(X-U)*(Y-V)| = 2.

{ at(To,From) : jump(From,To) } = 1 :- square(_,_,To), To > 0.
:- square(_,_,From), 2 { at(To,From) }.

reached(0).
reached(To) :- reached(From), at(To,From).
:- square(_,_,Square), not reached(Square).

#show at/2.
