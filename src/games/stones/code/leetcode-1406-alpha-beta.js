// Stone Game III, by alpha-beta search. It is right, but takes exponential time.

function stoneGameIII(row) {
    const n = row.length;

    // How far ahead the player to move can finish, from stone i on.
    // Only a lead between alpha and beta is exact.
    function lead(i, alpha, beta) {  // @call
        if (i === n) return 0;  // @base
        let best = -Infinity;
        let taken = 0;
        for (let k = 1; k <= 3 && i + k <= n; k++) {
            taken += row[i + k - 1];
            const reply = lead(i + k, taken - beta, taken - alpha);
            best = Math.max(best, taken - reply);  // @try
            alpha = Math.max(alpha, best);
            if (alpha >= beta) break;  // @cutoff
        }
        return best;  // @return
    }

    const result = lead(0, -Infinity, Infinity);
    if (result === 0) return "Tie";
    return result > 0 ? "Alice" : "Bob";
}
