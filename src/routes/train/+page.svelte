<script lang="ts">
  import { page } from '$app/state';
  import TrainScreen from '$lib/features/train/TrainScreen.svelte';

  const { search } = $derived(page.url);
</script>

{#key search}<TrainScreen {search} />{/key}
