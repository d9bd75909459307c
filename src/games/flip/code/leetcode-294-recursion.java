// Flip Game II, by recursion. It is right, but takes exponential time.

class Solution {
    // Whether the player to move can force a win on the string s.
    private boolean wins(String s) {  // @call
        for (int i = 0; i + 1 < s.length(); i++) {
            if (!s.startsWith("++", i)) continue;
            String after = s.substring(0, i) + "--"
                    + s.substring(i + 2);
            if (!wins(after)) {  // @try
                return true;  // @win
            }
        }
        return false;  // @base @return
    }

    public boolean canWin(String start) {
        return wins(start);
    }
}
