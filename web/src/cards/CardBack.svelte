<!-- @component The back of a card, as wide as its parent. -->
<script lang="ts"></script>

<span></span>

<style>
  span {
    display: block;
    aspect-ratio: 5 / 7;
    container-type: inline-size;
  }
  span::before {
    content: "";
    display: block;
    height: 140cqw;
    border: max(1.5px, 5cqw) solid #f6efdd;
    border-radius: 9cqw;
    background: var(--back);
    box-shadow: 0 1px 3px #0006;
  }
</style>
