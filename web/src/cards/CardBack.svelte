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
    background:
      radial-gradient(
        circle,
        #f2c66d 5cqw,
        #8f2632 5.5cqw 12cqw,
        #f2c66d 12.5cqw 14cqw,
        #0000 14.5cqw
      ),
      repeating-linear-gradient(55deg, #fff2 0 1.5cqw, #0000 0 11cqw),
      repeating-linear-gradient(-55deg, #fff2 0 1.5cqw, #0000 0 11cqw), #8f2632;
    box-shadow: 0 1px 3px #0006;
  }
</style>
