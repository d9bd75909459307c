# Game of Nim, by the xor of its heaps, in O(h) time for h heaps.


class Solution:
    def nimGame(self, heaps: list[int]) -> bool:
        # A heap of n can become any smaller heap,  @open @try
        # so its Grundy value g(n) is n itself.  @store @period
        total = 0  # @sum-start
        for size in heaps:
            total ^= size  # @sum-term
        return total != 0  # @answer
