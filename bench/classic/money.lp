letter(s,1; e,2; n,3; d,4; m,5; o,6; r,7; y,8).
column(1,d,e,y; 2,n,r,e; 3,e,o,n; 4,s,m,o).

{ digit(L,0..size-1) } = 1 :- letter(L,_).
:- D = 0..size-1, 2 { digit(L,D) }.
:- digit((s;m),0).

carry(0,0).
total(I,X+Y+C) :- column(I,A,B,_), digit(A,X), digit(B,Y), carry(I-1,C).
carry(I,T/size) :- total(I,T).
:- column(I,_,_,L), total(I,T), not digit(L,T\size).
:- carry(4,C), not digit(m,C).

at(I,D) :- letter(L,I), digit(L,D).

#show at/2.
