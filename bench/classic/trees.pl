solve(Size, Tree) :- tree(0, Size, Tree).

tree(I, J, I) :- J - I =:= 1, !.
tree(I, J, t(L, R)) :- A is I + 1, B is J - 1, between(A, B, K), tree(I, K, L), tree(K, J, R).

numbers(Tree, [First, Last]) :- depth(Tree, 1, First), depth(Tree, 2, Last).

depth(Leaf, _, 0) :- integer(Leaf), !.
depth(Node, Side, Depth) :- arg(Side, Node, Child), depth(Child, Side, Below), Depth is Below + 1.
