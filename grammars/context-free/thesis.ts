/** The context-free grammars of Siskind's thesis, as grammar files. */
export const thesisGrammars = {
  maimra: `# Maimra (Siskind 1992, §4.1; Siskind 1990, Figure 5). ^ marks the head.
S    -> NP VP^
SBAR -> [COMP] S^
NP   -> [DET] N^ (SBAR | NP | VP | PP)*
VP   -> [AUX] V^ (SBAR | NP | VP | PP)*
PP   -> P^ (SBAR | NP | VP | PP)*
AUX  -> DO | BE | (MODAL | TO | [MODAL | TO] HAVE) [BE]

words: N V P
meaningless: DET COMP DO BE MODAL TO HAVE
`,
  g1: `# G1 (Siskind 1992, §3.2). No head is marked, so any child may be the head.
S  -> NP VP
NP -> [D] N
VP -> V [NP [NP]]

words: N V D
`,
  g2: `# G2 (Siskind 1992, §3.3). No head is marked, so any child may be the head.
S  -> NP VP
NP -> [D] N
VP -> V [NP [NP]] PP*
PP -> P NP

words: N V P D
`,
} as const;
