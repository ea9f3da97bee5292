/** Words that HTML, a spreadsheet or LaTeX would take for something else. */
export const oddWords = ["</script><b>", "=1+1", "$x_1%", "<!--&amp'onclick='x"];

/** A corpus in which each is a word and, quoted, a part of a meaning. Davra has models of it. */
export const oddCorpus = oddWords
  .map((word) =>
    JSON.stringify({ utterance: `${word} ran`, meanings: [`RUN('${word.replaceAll("'", "\\'")}')`] }),
  )
  .join("\n");
