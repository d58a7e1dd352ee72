<script lang="ts">
  import type { ComponentProps, Snippet } from 'svelte';
  import { base } from '$app/paths';
  import RankLine from '$lib/features/contest/RankLine.svelte';
  import Icon from '$lib/ui/art/Icon.svelte';
  import { destinations, type Way } from './destinations';
  import Masthead from './Masthead.svelte';
  import Ways from './Ways.svelte';

  /** Home's arrangement. It reads nothing from the device, so it can be prerendered. */
  interface Props extends Partial<Pick<ComponentProps<typeof RankLine>, 'standing'>> {
    unfinished: readonly string[];
    daily?: Partial<Way>;
    news?: Snippet;
    switcher?: Snippet;
  }

  const { unfinished, standing, daily, news, switcher }: Props = $props();

  const PAGES = [
    { path: '/stats', label: 'Stats', icon: 'stats' },
    { path: '/help', label: 'Help', icon: 'help' },
    { path: '/settings', label: 'Settings', icon: 'settings' },
  ] as const;

  const { ways, others } = $derived(destinations(unfinished));
</script>

<!-- Whatever comes and goes is above the rank and the ways in, which are anchored to the bottom. -->
<main class="baize">
  <div class="above">
    <Masthead />
    <div class="news column">
      {@render news?.()}
      {#if standing}
        <a class="rank" href="{base}/stats?page=ranks">
          <RankLine {standing} />
        </a>
      {/if}
    </div>
  </div>
  <div class="games column">
    {#if others.length > 0}
      <nav class="others" aria-label="Games in progress">
        {#each others as { path, label } (path)}
          <a class="button" href={base + path}>
            <Icon name="play" size={16} /><span class={{ 'visually-hidden': others.length > 1 }}>
              Resume
            </span>
            {label}
          </a>
        {/each}
      </nav>
    {/if}
    <Ways ways={ways.map((way) => (way.id === 'daily' ? { ...way, ...daily } : way))} />
  </div>
  <div class="switcher">{@render switcher?.()}</div>

  <nav class="pages rail" aria-label="More">
    {#each PAGES as { path, label, icon } (path)}
      <a href={base + path}><Icon name={icon} />{label}</a>
    {/each}
  </nav>
</main>

<style>
  main {
    display: grid;
    grid-template: minmax(0, 1fr) auto auto / minmax(0, 1fr);
    height: 100dvh;
  }
  .above {
    display: grid;
    grid-template: 1fr auto / minmax(0, 1fr);
    overflow-y: auto;
  }
  .column {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: clamp(6px, 1.3dvh, 12px);
    width: min(100% - 24px, 28rem);
    margin-inline: auto;
  }
  .news {
    padding-top: 1.3dvh;
  }
  .rank {
    text-decoration: none;
  }
  .games {
    padding-block: 1.5dvh 2dvh;
  }
  .others {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    /* Two rows, and the top of a third to show that it scrolls. */
    max-height: 112px;
    overflow-y: auto;
  }
  .others a {
    position: relative;
    flex: 1 0 auto;
    gap: 5px;
    min-height: 44px;
    padding-inline: 10px;
    border-color: var(--brass-dark);
    outline-offset: -3px;
    color: var(--brass-light);
    font-size: 0.9rem;
  }
  .switcher {
    --well: rgb(8 22 38 / 85%);
    position: absolute;
    top: calc(var(--safe-top) + 6px);
    left: calc(var(--safe-left) + 6px);
    max-width: 45%;
  }
  .pages {
    display: flex;
    justify-content: center;
    padding: 3px var(--safe-right) max(3px, var(--safe-bottom)) var(--safe-left);
    border-top: 2px solid var(--brass-dark);
  }
  .pages a {
    display: grid;
    flex: 0 1 9rem;
    place-content: center;
    justify-items: center;
    min-height: 50px;
    font-size: 0.75rem;
    font-weight: 600;
    text-decoration: none;
  }
  @media (max-height: 640px) {
    /* A banner needs the rank's room. */
    .news:has(:global(.banner)) .rank {
      display: none;
    }
  }
  @media (orientation: landscape) and (max-height: 600px) {
    main {
      grid-template: minmax(0, 1fr) auto / minmax(0, 1fr) minmax(0, 1.15fr);
    }
    .above {
      padding: 0 0 12px var(--safe-left);
    }
    .games {
      align-self: end;
      padding: 0 var(--safe-right) 12px 0;
      --art-size: 34px;
    }
    .pages {
      grid-column: 1 / -1;
    }
  }
  /* With large text there is more than a screenful, so the whole page scrolls. */
  @media (max-width: 19em), (max-height: 19em) {
    main {
      grid-template-rows: 1fr auto;
      height: auto;
      min-height: 100dvh;
    }
    .others {
      max-height: none;
    }
    .switcher {
      position: static;
      order: 1;
      max-width: 100%;
      padding: 6px 12px;
    }
    .pages {
      order: 2;
    }
  }
</style>
