% The lexicon learner of Rayner, Hugosson and Hagert (1988), as §5.1.6 of Siskind's thesis describes it: parse a
% corpus with a fixed grammar, and let each word keep the category that its first parse gives it.
% The grammar is the thesis's G2, and the result on examples/corpora/rayner.tsv includes its Figure 5.1.

unknown(category(_Word), ['N', 'V', 'P', 'D']).

explain(Words) :- phrase(s, Words).

% Tables share the work of ambiguous parses, and their rules are the nodes of trees.
:- table s//0, np//0, vp//0, pp//0, n//0, v//0, p//0, d//0.

s --> np, vp.
np --> n ; d, n.
vp --> v, objects, adjuncts.
pp --> p, np.

objects --> [] ; np ; np, np.
adjuncts --> [] ; pp, adjuncts.

n --> word('N').
v --> word('V').
p --> word('P').
d --> word('D').

word(Category) --> [Word], { assume(category(Word), Category) }.
