/** The game's own words, each explained to someone who knows only solitaire. */
export const GLOSSARY = {
  sourdough:
    'The Sourdough is a master player, who plays your deal seeing only what you could see.',
  skill: 'Skill is your score with the luck of the cards taken out. It takes many hands to settle.',
  luck: 'Luck is how much better or worse than usual the cards fell for you, in points.',
  nuggets: 'Nuggets are the gold that you win in matches. Gather them to rise in rank.',
  pass: 'A pass is one trip through the deck. Turning the deck over starts the next.',
  par: 'What the Sourdough, a master player, scored with the same deal.',
  vegas:
    'Vegas scoring plays for pretend money: a deal costs $50, each card up pays $5, and a win pays $500 in all.',
};

export type TermId = keyof typeof GLOSSARY;
