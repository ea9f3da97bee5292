% A theory to start from: an utterance is a noun and a verb, in an order that is to be learned.
% A theory only says what may be chosen. Every learner runs it unchanged. See docs/prolog.md in the package.

% The unknowns are what a learner must find. One with no list of values may be any meaning.
parameter(order, ['noun-first', 'verb-first']).
unknown(category(_Word), ['N', 'V']).
unknown(meaning(_Word)).

% Fails if the word already has another category or meaning.
entry(Word, Category, Meaning) :-
    assume(category(Word), Category),
    assume(meaning(Word), Meaning).

% `ambling why` reports the reason that ensure is given.
ordered(Noun, Verb, Words) :-
    ensure(Words = [First, Second], 'an utterance has two words'),
    value_of(order, Order),
    ( Order = 'noun-first' -> [Noun, Verb] = [First, Second] ; [Noun, Verb] = [Second, First] ).

% The noun means a part of the whole, such as ann, and the verb means the rest, such as SLEEP(?0).
sentence(Noun, Verb, Meaning) :-
    fracture(Meaning, Part, Rest),
    entry(Noun, 'N', Part),
    entry(Verb, 'V', Rest).

% For `ambling learn`.
explain(Words, Meanings) :-
    ordered(Noun, Verb, Words),
    member(Meaning, Meanings),
    sentence(Noun, Verb, Meaning).

% For `ambling parse` and `ambling generate`. Both are optional.
interpret(Words, Meaning) :-
    ordered(Noun, Verb, Words),
    value_of(meaning(Noun), Part),
    value_of(meaning(Verb), Rest),
    link(Rest, Part, Meaning),
    sentence(Noun, Verb, Meaning).

express(Meaning, Words) :-
    given_word(Noun),
    given_word(Verb),
    sentence(Noun, Verb, Meaning),
    ordered(Noun, Verb, Words).
