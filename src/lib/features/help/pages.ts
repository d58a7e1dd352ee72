import type { Component } from 'svelte';
import Challenges from './pages/Challenges.svelte';
import Classic from './pages/Classic.svelte';
import Clubs from './pages/Clubs.svelte';
import Coach from './pages/Coach.svelte';
import Daily from './pages/Daily.svelte';
import Glossary from './pages/Glossary.svelte';
import History from './pages/History.svelte';
import House from './pages/House.svelte';
import HowToPlay from './pages/HowToPlay.svelte';
import Matches from './pages/Matches.svelte';
import PayGo from './pages/PayGo.svelte';
import Practice from './pages/Practice.svelte';
import Questions from './pages/Questions.svelte';
import Replay from './pages/Replay.svelte';
import Solitaire from './pages/Solitaire.svelte';
import Stats from './pages/Stats.svelte';
import Tactics from './pages/Tactics.svelte';
import type { TopicId } from './topics';

export const PAGES: Record<TopicId, Component> = {
  'how-to-play': HowToPlay,
  solitaire: Solitaire,
  paygo: PayGo,
  glossary: Glossary,
  practice: Practice,
  matches: Matches,
  daily: Daily,
  challenges: Challenges,
  clubs: Clubs,
  classic: Classic,
  tactics: Tactics,
  house: House,
  replay: Replay,
  assay: Coach,
  stats: Stats,
  questions: Questions,
  history: History,
};
