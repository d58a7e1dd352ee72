<script lang="ts">
  // Stands in for a part of a page or sheet that is loading. Whatever that part is about to push
  // aside is hidden meanwhile, since a button that moves under a finger loses the tap.
</script>

<i class="pending" hidden></i>

<style>
  :global(.stack > .pending ~ *),
  :global(.sheet:has(.pending)) {
    visibility: hidden;
  }
</style>
