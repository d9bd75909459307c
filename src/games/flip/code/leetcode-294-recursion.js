// Flip Game II, by recursion. It is right, but takes exponential time.

function canWin(start) {
    // Whether the player to move can force a win on the string s.
    function wins(s) {  // @call
        for (let i = 0; i + 1 < s.length; i++) {
            if (!s.startsWith("++", i)) continue;
            const after = s.slice(0, i) + "--" + s.slice(i + 2);
            if (!wins(after)) {  // @try
                return true;  // @win
            }
        }
        return false;  // @base @return
    }

    return wins(start);
}
