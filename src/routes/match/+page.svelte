<script lang="ts">
  import { beforeNavigate } from '$app/navigation';
  import { resolve } from '$app/paths';
  import ContestScreen from '$lib/features/contest/ContestScreen.svelte';
  import GameGate from '$lib/session/GameGate.svelte';
  import AnyPromotion from '$lib/features/match/AnyPromotion.svelte';
  import { MatchGame } from '$lib/features/match/match-game.svelte';
  import { app } from '$lib/session/app.svelte';
  import ChallengeButton from '$lib/features/friends/ChallengeButton.svelte';
  import Icon from '$lib/ui/art/Icon.svelte';
  import { followFromOverlay } from '$lib/ui/overlays';
  import Pending from '$lib/ui/Pending.svelte';

  const game = new MatchGame(app);

  // A reload keeps the result on screen; going home puts it away.
  beforeNavigate(({ to }) => {
    if (to?.route.id === '/' && !game.hand) void game.putAway();
  });
</script>

{#snippet practice()}
  <a class="button" href={resolve('/practice')} onclick={followFromOverlay}>
    <Icon name="cards" />Play a Practice hand
  </a>
{/snippet}

<GameGate {game} title="Match">
  <ContestScreen
    {game}
    title="Match"
    endTitle="Match {game.finishedMatch?.number} result"
    matchRules
    ranked
    menu={practice}
  >
    {#snippet lobby()}
      {#await import('$lib/features/match/MatchLobby.svelte') then { default: MatchLobby }}
        <MatchLobby ondeal={() => game.deal()} />
      {/await}
    {/snippet}
    {#snippet ending()}
      {#await import('$lib/features/match/MatchEnd.svelte')}<Pending />{:then { default: MatchEnd }}
        {#if game.finishedMatch}<MatchEnd match={game.finishedMatch} />{/if}
      {/await}
    {/snippet}
    {#snippet below(contest)}<ChallengeButton {contest} />{@render practice()}{/snippet}
    {#snippet afterLast()}
      <button class="button primary" onclick={() => game.deal()}>Deal a new match</button>
    {/snippet}
  </ContestScreen>
  {#if !game.finishedMatch}<AnyPromotion />{/if}
</GameGate>
