solve(N, [A, B, C]) :- between(1, N, A), between(A, N, B), between(B, N, C), A * A + B * B =:= C * C.
