solve(Columns, Path) :- Left is 3 * Columns - 1, tour(Left, Columns, 0, 0, [0], Path).

tour(0, _, _, _, Path, Path) :- !.
tour(Left, Columns, X, Y, Visited, Path) :-
    jump(DX, DY),
    Column is X + DX, Column >= 0, Column < Columns,
    Row is Y + DY, Row >= 0, Row < 3,
    Square is Column * 3 + Row,
    \+ memberchk(Square, Visited),
    Fewer is Left - 1,
    tour(Fewer, Columns, Column, Row, [Square|Visited], Path).

jump(1, 2). jump(2, 1). jump(2, -1). jump(1, -2). jump(-1, -2). jump(-2, -1). jump(-2, 1). jump(-1, 2).

numbers(Path, Origins) :-
    length(Path, Squares),
    findall(From, (between(1, Squares, To), append(_, [To, From|_], Path)), Origins).
