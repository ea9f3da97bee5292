{ at(Root,Root*Root) } :- Root = 1..size.
:- #sum { Square : at(_,Square) } != size*(size+1)*(2*size+1)/12.

#show at/2.
