/** The game's own words, each explained to someone who knows only solitaire. */
export const GLOSSARY = {
  skill: 'Skill is your score with the luck of the cards taken out. It takes many hands to settle.',
  luck: 'Luck is how much better or worse than usual the cards fell for you, in points.',
  nuggets: 'Nuggets are the gold that you win in matches. Gather them to rise in rank.',
};

export type TermId = keyof typeof GLOSSARY;
