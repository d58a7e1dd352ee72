// What a scoreboard loads, together, once it shows.
export { default as Costliest } from './Costliest.svelte';
export { default as HandCoach } from './HandCoach.svelte';
export { default as HandStory } from './HandStory.svelte';
export { default as RowReplays } from './RowReplays.svelte';
