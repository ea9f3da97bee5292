{ at(Region,1..4) } = 1 :- Region = 1..size.
:- at(Region,Colour), at(Region-(1;3;4),Colour).

#show at/2.
