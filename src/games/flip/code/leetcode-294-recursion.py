# Flip Game II, by recursion. It is right, but takes exponential time.


class Solution:
    def canWin(self, start: str) -> bool:
        # Whether the player to move can force a win on the string s.
        def wins(s: str) -> bool:  # @call
            for i in range(len(s) - 1):
                if s[i:i + 2] == "++":
                    after = s[:i] + "--" + s[i + 2:]
                    if not wins(after):  # @try
                        return True  # @win
            return False  # @base @return

        return wins(start)
