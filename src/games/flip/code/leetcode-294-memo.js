// Flip Game II, by recursion with a memo. It still takes exponential time.

function canWin(start) {
    const memo = new Map();

    // Whether the player to move can force a win on the string s.
    function wins(s) {  // @call
        if (memo.has(s)) return memo.get(s);  // @hit
        for (let i = 0; i + 1 < s.length; i++) {
            if (!s.startsWith("++", i)) continue;
            const after = s.slice(0, i) + "--" + s.slice(i + 2);
            if (!wins(after)) {  // @try
                memo.set(s, true);  // @win
                return true;  // @win
            }
        }
        memo.set(s, false);  // @base @return
        return false;  // @base @return
    }

    return wins(start);
}
