{ at(Row,1..size) } = 1 :- Row = 1..size.
{ at(1..size,Column) } = 1 :- Column = 1..size.
:- D = 2..2*size, 2 { at(Row,D-Row) }.
:- D = 1-size..size-1, 2 { at(Row,Row-D) }.

#show at/2.
