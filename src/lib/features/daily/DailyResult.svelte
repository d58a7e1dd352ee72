<script lang="ts">
  import { base } from '$app/paths';
  import { type DailyMatch } from '$lib/daily/daily';
  import type { Day } from '$lib/daily/days';
  import { streakOfResult } from '$lib/daily/streak';
  import HandByHand from '$lib/features/contest/HandByHand.svelte';
  import { share } from '$lib/session/sharing';
  import { app } from '$lib/session/app.svelte';
  import { loadMarks, dailyPath } from './daily-marks';
  import Icon from '$lib/ui/art/Icon.svelte';
  import FinalStandings from '$lib/features/contest/FinalStandings.svelte';
  import Pending from '$lib/ui/Pending.svelte';
  import { matchText } from './result-words';

  const { day, match }: { day: Day; match: DailyMatch } = $props();

  const streaking = loadMarks(app).then((marks) => streakOfResult(marks, day, match.begunAt));
</script>

{#await streaking}<Pending />{:then streak}
  {const text = $derived(matchText(day, match, streak))}
  <section class="paper stack" aria-label="The end of the match">
    <FinalStandings played={match.played} playerName={app.player.name} prize="the day" />
    <HandByHand contest={match} />
    <p class="result">{text}</p>
    <button
      class="button"
      onclick={() => share({ text, url: location.origin + base + dailyPath(day) })}
    >
      <Icon name="share" />Share this result
    </button>
  </section>
{/await}

<style>
  .result {
    padding: 10px;
    border: 1px dashed var(--line);
    border-radius: 10px;
    font-size: 0.9rem;
    text-align: center;
    white-space: pre-line;
  }
</style>
