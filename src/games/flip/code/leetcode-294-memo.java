// Flip Game II, by recursion with a memo. It still takes exponential time.

import java.util.HashMap;
import java.util.Map;

class Solution {
    private final Map<String, Boolean> memo = new HashMap<>();

    // Whether the player to move can force a win on the string s.
    private boolean wins(String s) {  // @call
        if (memo.containsKey(s)) return memo.get(s);  // @hit
        for (int i = 0; i + 1 < s.length(); i++) {
            if (!s.startsWith("++", i)) continue;
            String after = s.substring(0, i) + "--"
                    + s.substring(i + 2);
            if (!wins(after)) {  // @try
                memo.put(s, true);  // @win
                return true;  // @win
            }
        }
        memo.put(s, false);  // @base @return
        return false;  // @base @return
    }

    public boolean canWin(String start) {
        return wins(start);
    }
}
