<script lang="ts">
  import type { Snippet } from 'svelte';
  import { resolve } from '$app/paths';
  import type { Contest } from '$lib/career/contest';
  import type { Guest } from '$lib/career/score-rows';
  import SafetyBanner from '$lib/features/backup/SafetyBanner.svelte';
  import AskName from '$lib/features/players/AskName.svelte';
  import Costliest from '$lib/features/review/Costliest.svelte';
  import Talk from '$lib/features/talk/Talk.svelte';
  import Signpost from './Signpost.svelte';
  import { app } from '$lib/session/app.svelte';
  import UpdateOffer from '$lib/session/UpdateOffer.svelte';
  import type { ContestGame } from '$lib/session/contest-game.svelte';
  import Icon from '$lib/ui/art/Icon.svelte';
  import Page from '$lib/ui/Page.svelte';
  import { followUp } from '$lib/ui/trail';
  import Awards from './Awards.svelte';
  import HandScoreboard from './HandScoreboard.svelte';
  import HandSummary from './HandSummary.svelte';

  export interface BetweenHandsOptions {
    /** The result of the whole contest, shown after its last hand. */
    ending?: Snippet;
    /** The page's title while `ending` shows. */
    endTitle?: string;
    /** The main buttons after the last hand. */
    afterLast: Snippet;
    /** Under the scoreboard. */
    below: Snippet<[Contest]>;
    onback?: () => void;
  }

  interface Props extends BetweenHandsOptions {
    game: ContestGame;
    contest: Contest;
    title: string;
    ranked?: boolean;
    guests?: readonly Guest[];
  }

  const {
    game,
    contest,
    title,
    ranked = false,
    guests,
    ending,
    endTitle,
    afterLast,
    below,
    onback,
  }: Props = $props();

  const count = $derived(contest.played.length);
  const over = $derived(count === game.handCount);
  const latest = $derived(contest.played[count - 1]);
  const showTotals = $derived(game.handCount > 1);
  /** With one hand, that hand is the result, and `ending` only adds to it. */
  const endsFirst = $derived(over && showTotals && !!ending);
</script>

<Page title={(over && endTitle) || title} {onback}>
  {#snippet corner()}
    <a class="icon-button" href={resolve('/')} aria-label="Home" onclick={followUp}>
      <Icon name="home" />
    </a>
  {/snippet}
  {#if endsFirst}{@render ending?.()}{/if}
  {#if over && showTotals}<Costliest played={contest.played} />{/if}
  <HandScoreboard {contest} {guests} {ranked} {showTotals} index={count - 1}>
    {#snippet children({ list, ...parts })}
      <HandSummary
        {...parts}
        {showTotals}
        hand={latest}
        announce={game.justFinished && !endsFirst}
      />
      {#if app.player.settings.talk}<Talk {contest} {guests} fresh={game.justFinished} />{/if}
      {#if over && !endsFirst}{@render ending?.()}{/if}
      <UpdateOffer />
      <AskName>
        {#snippet otherwise()}
          {#if !over || count === 1}<Signpost after={latest} {ranked} />{/if}
        {/snippet}
      </AskName>
      <section class="paper">
        <h2 class="centred">
          {showTotals ? `Hand ${count} of ${game.handCount}` : 'All the scores'}
        </h2>
        {@render list()}
      </section>
    {/snippet}
  </HandScoreboard>
  {@render below(contest)}
  {#if ranked && !over}<Awards rank={contest.rank} />{/if}
  {#if over}<SafetyBanner />{/if}
  {#snippet actions()}
    {#if over}
      {@render afterLast()}
    {:else}
      <button class="button primary" onclick={() => game.deal()}>Deal hand {count + 1}</button>
    {/if}
  {/snippet}
</Page>

<style>
  h2 {
    margin-top: -4px;
    font-size: 1.2rem;
  }
</style>
